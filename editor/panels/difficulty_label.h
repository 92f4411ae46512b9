#pragma once

#include "contract/findings.h"

#include <QLabel>

namespace tilecade {

/// A difficulty's tag. It is hidden while it has none.
class DifficultyLabel : public QLabel {
public:
    DifficultyLabel();

    void setDifficulty(std::optional<Difficulty> difficulty);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Difficulty> m_difficulty;
};

} // namespace tilecade
