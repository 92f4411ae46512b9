#pragma once

#include "panels/card_button.h"
#include "panels/finding_list.h"

class QLabel;
class QPushButton;

namespace tilecade {

class DifficultyLabel;

/// Shows one finding.
class FindingCard : public CardButton {
    Q_OBJECT

public:
    explicit FindingCard(Finding::Style style);

    const Finding& finding() const { return m_finding; }
    /// It must have the card's style.
    void setFinding(const Finding& finding);
    /// The card and its button, as far as Tab stops at them.
    QList<QWidget*> tabStops();

signals:
    /// The mouse or the focus came or went.
    void pointedAt(bool isPointedAt);

protected:
    bool event(QEvent* event) override;

private:
    QPixmap iconOf(const Finding& finding) const;

    Finding m_finding;
    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_offer;
    DifficultyLabel* m_difficulty;
    QPushButton* m_makeEasier;
};

} // namespace tilecade
