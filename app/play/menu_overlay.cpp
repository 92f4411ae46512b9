#include "play/menu_overlay.h"

#include "input/key_position.h"
#include "storage/key_bindings.h"
#include "ui/widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace tilecade {

MenuOverlay::MenuOverlay(QWidget* parent)
    : QWidget(parent), m_card(new QFrame), m_title(plainLabel({}, "title")), m_text(plainLabel({}, "muted")),
      m_detailsPlace(new QVBoxLayout), m_choices(new QVBoxLayout), m_minorChoices(new QHBoxLayout)
{
    setObjectName("menuOverlay");
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::ClickFocus); // Or a click beside the buttons would give the keys to the game.
    m_title->setObjectName("menuTitle");
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(true);
    m_text->setObjectName("menuText");
    m_text->setAlignment(Qt::AlignCenter);
    m_text->setWordWrap(true);
    m_choices->setSpacing(5);
    m_minorChoices->setSpacing(5);
    m_card->setProperty("role", "card");
    auto* inside = new QVBoxLayout(m_card);
    inside->setContentsMargins(28, 16, 28, 22);
    inside->addWidget(m_title);
    inside->addWidget(m_text);
    inside->addSpacing(6);
    inside->addLayout(m_detailsPlace);
    inside->addLayout(m_choices);
    inside->addLayout(m_minorChoices);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(m_card);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    layout->addLayout(row);
    layout->addStretch();
    hide();
}

void MenuOverlay::open(const QString& title, const QString& text, const QList<Item>& items)
{
    openResult(title, text, nullptr, items);
}

QPushButton* MenuOverlay::createButton(const Item& item)
{
    const bool isMinor = m_details && item.isMinor;
    QPushButton* button = iconButton({}, item.text, isMinor ? "minor" : m_details ? "result" : "menu");
    button->setObjectName(item.name);
    button->installEventFilter(this);
    if (item.key != Qt::Key_unknown && !isMinor) {
        button->setProperty("hasKey", true);
        auto* keyRow = new QHBoxLayout(button);
        keyRow->setContentsMargins(0, 0, m_details ? 8 : 14, 0);
        keyRow->addWidget(plainLabel(KeyBindings::nameOf(item.key), "key"), 0,
                          Qt::AlignRight | Qt::AlignVCenter);
    }
    connect(button, &QPushButton::clicked, this, item.run);
    (isMinor ? m_minorChoices : m_choices)->addWidget(button);
    button->show(); // The layout would wait, and a window that is being activated would pass it over.
    return button;
}

void MenuOverlay::openResult(const QString& title, const QString& text, QWidget* details,
                             const QList<Item>& items)
{
    const QList<QPushButton*> old = std::exchange(m_buttons, {});
    delete std::exchange(m_details, details);
    if (details)
        m_detailsPlace->addWidget(details);
    m_card->setFixedWidth(details ? 880 : 420);
    m_choices->setDirection(details ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_title->setText(title);
    m_text->setText(text);
    m_items = items;
    m_hasFreshKey = false;
    for (const Item& item : items)
        m_buttons.append(createButton(item));
    show();
    m_buttons.first()->setFocus();
    for (QPushButton* button : old) { // One of them may be in the middle of its click.
        button->setObjectName({});
        button->hide();
        button->deleteLater();
    }
}

bool MenuOverlay::hasItem(const char* name) const
{
    return isVisible() && findChild<QPushButton*>(name);
}

void MenuOverlay::focusItem(const char* name)
{
    if (auto* button = findChild<QPushButton*>(name))
        button->setFocus();
}

bool MenuOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease)
        m_lastReleaseTime = static_cast<QKeyEvent*>(event)->timestamp();
    if (event->type() != QEvent::KeyPress)
        return false;
    // A key that is still held from the game must not move the focus.
    const auto* press = static_cast<QKeyEvent*>(event);
    // X11 repeats by a release and a press at one time, which Qt does not always mark.
    const bool isRepeat =
        press->isAutoRepeat() || (m_lastReleaseTime != 0 && press->timestamp() == m_lastReleaseTime);
    m_hasFreshKey = m_hasFreshKey || !isRepeat;
    return !m_hasFreshKey || (m_details && press->key() == Qt::Key_Space);
}

void MenuOverlay::focusInEvent(QFocusEvent* /*event*/)
{
    m_buttons.first()->setFocus();
}

bool MenuOverlay::focusNextPrevChild(bool next)
{
    const qsizetype current = std::max<qsizetype>(0, m_buttons.indexOf(focusWidget()));
    m_buttons[(current + (next ? 1 : m_buttons.size() - 1)) % m_buttons.size()]->setFocus();
    return true;
}

void MenuOverlay::keyPressEvent(QKeyEvent* event)
{
    const Qt::Key key = keyByPosition(*event);
    if (key == Qt::Key_W || key == Qt::Key_S)
        focusNextPrevChild(key == Qt::Key_S);
    if (event->isAutoRepeat() || key == Qt::Key_unknown)
        return;
    const auto found = std::ranges::find(std::as_const(m_items), key, &Item::key);
    if (found != m_items.cend() || key == Qt::Key_Escape)
        m_buttons[found != m_items.cend() ? found - m_items.cbegin() : 0]->click();
}

} // namespace tilecade
