#pragma once

#include "analysis/insight.h"

#include <QPointer>
#include <QScrollArea>

class QVBoxLayout;

namespace tilecade {

class FindingCard;

/// A card for each thing that is known about the current level. Pointing at one shows it on the canvas.
class FindingsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FindingsPanel(Insight& insight, QWidget* parent = nullptr);
    ~FindingsPanel() override;

private:
    /// Cards that stay keep their widgets, and so the mouse and the focus.
    void refresh();
    void arrange(const QList<FindingCard*>& cards);
    void followPointer(FindingCard* card, bool isPointedAt);
    void showPointedAt();

    Insight* m_insight;
    QVBoxLayout* m_column;
    QList<FindingCard*> m_cards;
    QPointer<FindingCard> m_pointedAt;
    bool m_showsNoJudgement = false;
    bool m_isRefreshing = false;
};

} // namespace tilecade
