#include "panels/findings_panel.h"

#include "panels/finding_card.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace tilecade {

FindingsPanel::FindingsPanel(Insight& insight, QWidget* parent)
    : QScrollArea(parent), m_insight(&insight), m_column(new QVBoxLayout)
{
    setAccessibleName(tr("Findings"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(170);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored,
                           QSizePolicy::Preferred); // A long word must not widen the cards.
    content->setLayout(m_column);
    m_column->setContentsMargins(8, 4, 8, 8);
    m_column->setSpacing(4);
    m_column->addStretch(1);
    setWidget(content);
    connect(&insight.spotlight, &Spotlight::changed, this, &FindingsPanel::refresh);
    connect(&insight.easing, &EasingSearch::changed, this, &FindingsPanel::refresh);
    refresh();
}

FindingsPanel::~FindingsPanel()
{
    m_insight->spotlight.disconnect(this);
    for (FindingCard* card : std::as_const(m_cards))
        card->disconnect(this);
    m_insight->spotlight.pointAt({});
}

void FindingsPanel::refresh()
{
    // Every cell of a stroke comes here.
    const bool hasNoJudgement = !m_insight->spotlight.judgement();
    if (m_isRefreshing || (std::exchange(m_showsNoJudgement, hasNoJudgement) && hasNoJudgement))
        return;
    {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        QList<FindingCard*> cards;
        for (const Finding& finding : FindingList::of(*m_insight)) {
            const auto kept = std::ranges::find(m_cards, finding.key, &QObject::objectName);
            FindingCard* card = kept != m_cards.end() ? *kept : new FindingCard(finding.style);
            if (kept == m_cards.end()) {
                card->setParent(widget());
                connect(card, &FindingCard::pointedAt, this,
                        [this, card](bool isOn) { followPointer(card, isOn); });
            }
            card->setFinding(finding);
            cards.append(card);
        }
        if (cards != m_cards)
            arrange(cards);
        QWidget* previous = this;
        for (FindingCard* card : std::as_const(m_cards)) {
            for (QWidget* stop : card->tabStops())
                setTabOrder(std::exchange(previous, stop), stop);
        }
    }
    showPointedAt();
}

void FindingsPanel::arrange(const QList<FindingCard*>& cards)
{
    for (FindingCard* old : std::exchange(m_cards, cards)) {
        m_column->removeWidget(old);
        if (cards.contains(old))
            continue;
        if (old->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            setFocus(); // Or it would go to whichever card comes next.
        old->hide();
        old->setObjectName({});
        old->deleteLater(); // It may be in the middle of its click.
    }
    for (int index = 0; index < cards.size(); ++index) {
        m_column->insertWidget(index, cards[index]);
        cards[index]->show();
    }
}

void FindingsPanel::followPointer(FindingCard* card, bool isPointedAt)
{
    if (isPointedAt)
        m_pointedAt = card;
    else if (m_pointedAt == card)
        m_pointedAt = nullptr;
    if (isPointedAt && card->hasFocus() && !card->underMouse())
        ensureWidgetVisible(card, 0, 8);
    if (!m_isRefreshing)
        showPointedAt();
}

void FindingsPanel::showPointedAt()
{
    const bool isListed = m_cards.contains(m_pointedAt.data());
    m_insight->spotlight.pointAt(isListed ? m_pointedAt->finding().highlight : Highlight());
}

} // namespace tilecade
