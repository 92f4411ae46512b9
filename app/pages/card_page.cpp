#include "pages/card_page.h"

#include "ui/actions.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

CardPage::CardPage(ThemeLibrary& themes, QWidget* parent)
    : SceneryPage(themes, parent), m_title(plainLabel({}, "title")), m_subtitle(plainLabel({}, "muted")),
      m_columns(new QHBoxLayout), m_buttons(new QHBoxLayout), m_leave(iconButton("home", tr("Level list")))
{
    m_title->setObjectName("cardTitle");
    m_subtitle->setObjectName("cardSubtitle");
    m_columns->setSpacing(36);
    connect(m_leave, &QPushButton::clicked, this, &CardPage::leaveRequested);
    addCommand(*this, {"closeCard", {}, Qt::Key_Escape}, [this] { emit leaveRequested(); });
    auto* bottom = new QHBoxLayout;
    bottom->addLayout(m_buttons);
    bottom->addStretch();
    bottom->addWidget(m_leave);

    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setFixedWidth(880);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(32, 16, 32, 22);
    inside->addWidget(m_title);
    inside->addWidget(m_subtitle);
    inside->addSpacing(8);
    inside->addLayout(m_columns);
    inside->addSpacing(10);
    inside->addLayout(bottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card, 0, Qt::AlignCenter);
}

void CardPage::setHeading(const QString& title, const QString& subtitle)
{
    m_title->setText(title.left(60));
    m_subtitle->setText(subtitle.simplified().left(130));
}

QPushButton* CardPage::addButton(const char* name, const QString& text, const char* role)
{
    QPushButton* button = iconButton({}, text, role);
    button->setObjectName(name);
    m_buttons->addWidget(button);
    return button;
}

void CardPage::nameWayOut(const QString& text)
{
    m_leave->setText(text);
    m_leave->setIcon({});
}

} // namespace tilecade
