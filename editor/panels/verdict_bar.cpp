#include "panels/verdict_bar.h"

#include "ui/widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tilecade {

VerdictBar::VerdictBar(const Document& document, const Analyzer& analyzer, QWidget* parent)
    : QFrame(parent), m_document(&document), m_analyzer(&analyzer), m_layout(new QHBoxLayout(this)),
      m_icon(plainLabel()), m_headline(plainLabel({}, "strong")), m_detail(elidingLabel("muted"))
{
    setObjectName("verdictBar");
    m_headline->setObjectName("verdict");
    m_detail->setObjectName("verdictDetail");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_headline);
    words->addWidget(m_detail);
    m_layout->setContentsMargins(12, 6, 10, 6);
    m_layout->setSpacing(8);
    m_layout->addWidget(m_icon);
    m_layout->addLayout(words, 1);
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
    if (!judgement->proof)
        return judgement->solution.reason;
    const QString time = formatTicks(judgement->proof->ticks());
    if (judgement->proof->players() > 1)
        return tr("Proven for two, in %1").arg(time);
    if (m_document->kind() && m_document->kind()->mostPlayers > 1)
        return tr("Proven for one player, in %1").arg(time);
    return tr("Proven by a run of %1").arg(time);
}

void VerdictBar::refresh()
{
    const Judgement* judgement = m_analyzer->judgement(m_document->currentIndex());
    const QString headline = headlineFor(judgement);
    const QString detail = detailFor(judgement);
    if (headline == m_headline->text() && detail == m_detail->text())
        return;
    m_icon->setPixmap(iconFor(judgement).pixmap(QSize(30, 30), devicePixelRatioF()));
    m_headline->setText(headline);
    m_detail->setText(detail);
    setToolTip(plainToolTip(detail));
}

} // namespace tilecade
