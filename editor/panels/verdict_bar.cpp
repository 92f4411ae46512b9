#include "panels/verdict_bar.h"

#include "panels/card_button.h"
#include "panels/difficulty_label.h"
#include "ui/widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tilecade {

VerdictBar::VerdictBar(const Document& document, const Analyzer& analyzer, QWidget* parent)
    : QFrame(parent), m_document(&document), m_analyzer(&analyzer), m_layout(new QHBoxLayout(this)),
      m_badge(new CardButton), m_difficulty(new DifficultyLabel), m_warning(plainLabel({}, "trapTag")),
      m_icon(plainLabel()), m_headline(plainLabel({}, "strong")), m_detail(elidingLabel("muted"))
{
    setObjectName("verdictBar");
    m_headline->setObjectName("verdict");
    m_detail->setObjectName("verdictDetail");
    m_difficulty->setObjectName("difficulty");
    m_warning->setObjectName("verdictWarning");
    m_badge->setObjectName("badge");
    m_badge->setClickable(true);
    m_badge->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_headline->setMinimumHeight(
        m_difficulty->sizeHint().height()); // The canvas must not move when a tag comes.
    m_warning->setFixedHeight(m_difficulty->sizeHint().height());
    QLabel* chevron = plainLabel();
    chevron->setObjectName("chevron");
    chevron->setPixmap(namedIcon("chevron").pixmap(QSize(16, 16), devicePixelRatioF()));
    auto* firstLine = new QHBoxLayout;
    firstLine->setSpacing(7);
    for (QLabel* part : std::initializer_list<QLabel*>{m_headline, m_difficulty, m_warning, chevron})
        firstLine->addWidget(part);
    firstLine->addStretch(1);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addLayout(firstLine);
    words->addWidget(m_detail);
    auto* badge = new QHBoxLayout(m_badge);
    badge->setContentsMargins(8, 3, 6, 3);
    badge->setSpacing(8);
    badge->addWidget(m_icon);
    badge->addLayout(words, 1);
    m_layout->setContentsMargins(4, 3, 10, 3);
    m_layout->setSpacing(8);
    m_layout->addWidget(m_badge, 1);
    connect(m_badge, &QAbstractButton::clicked, this, &VerdictBar::badgeClicked);
    connect(&analyzer, &Analyzer::judgementsChanged, this, &VerdictBar::refresh);
    refresh();
}

QIcon VerdictBar::iconFor(const Judgement* judgement)
{
    if (!judgement)
        return namedIcon("pending");
    const Verdict verdict = judgement->solution.verdict;
    return namedIcon(verdict == Verdict::Winnable     ? "winnable"
                     : verdict == Verdict::Unwinnable ? "error"
                                                      : "unknown");
}

QString VerdictBar::headlineFor(const Judgement* judgement)
{
    if (!judgement)
        return tr("Checking…");
    switch (judgement->solution.verdict) {
    case Verdict::Winnable:
        return judgement->solution.otherRoutes.isEmpty() ? tr("Can be won") : tr("Two can win");
    case Verdict::Unwinnable: return tr("Cannot be won");
    case Verdict::Unknown: return tr("Not proven");
    }
    return {};
}

void VerdictBar::addButton(QAction& action, const char* role)
{
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setToolButtonStyle(role ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setProperty("role", role ? role : "framed");
    button->setFocusPolicy(Qt::NoFocus);
    m_layout->addWidget(button);
    connect(&action, &QAction::visibleChanged, button,
            [button, &action] { button->setVisible(action.isVisible()); });
}

QString VerdictBar::detailFor(const Judgement* judgement) const
{
    if (!judgement)
        return tr("Looking for a way to win");
    if (!judgement->isWinnable())
        return judgement->blockers ? judgement->blockers->sentence : judgement->solution.reason;
    if (judgement->ownWin)
        return tr("Proven by your own win, in %1").arg(formatTicks(judgement->ownWin->ticks()));
    const QString time =
        formatTicks(judgement->gentlest ? judgement->gentlest->route.ticks() : judgement->proof().ticks());
    if (judgement->proof().players() > 1)
        return tr("Proven for two, in %1").arg(time);
    if (m_document->kind() && m_document->kind()->mostPlayers > 1)
        return tr("Proven for one player, in %1").arg(time);
    return tr("Proven by a run of %1").arg(time);
}

QString VerdictBar::warningFor(const Judgement* judgement)
{
    if (!judgement || judgement->trapGroups.isEmpty())
        return {};
    return tr("%n trap(s)", nullptr, static_cast<int>(judgement->trapGroups.size()));
}

// In a narrow window the badge needs the room more than the buttons' words do.
void VerdictBar::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int narrowestWithWords = 680;
    constexpr int narrowestWithChevron = 520;
    findChild<QLabel*>("chevron")->setVisible(width() >= narrowestWithChevron);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        if (button->toolButtonStyle() != Qt::ToolButtonTextOnly)
            button->setToolButtonStyle(width() < narrowestWithWords ? Qt::ToolButtonIconOnly
                                                                    : Qt::ToolButtonTextBesideIcon);
    }
}

void VerdictBar::refresh()
{
    const Judgement* judgement = m_analyzer->judgement(m_document->currentIndex());
    const QString headline = headlineFor(judgement);
    const QString detail = detailFor(judgement);
    m_difficulty->setDifficulty(judgement ? judgement->difficulty() : std::nullopt);
    m_warning->setText(warningFor(judgement));
    m_warning->setVisible(!m_warning->text().isEmpty());
    if (headline == m_headline->text() && detail == m_detail->text())
        return;
    m_icon->setPixmap(iconFor(judgement).pixmap(QSize(30, 30), devicePixelRatioF()));
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_badge->setAccessibleName(headline);
    m_badge->setAccessibleDescription(detail);
    m_badge->setToolTip(plainToolTip(detail));
}

} // namespace tilecade
