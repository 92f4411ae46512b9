#include "panels/difficulty_label.h"

#include "ui/difficulty_tag.h"

#include <QPainter>

namespace tilecade {

DifficultyLabel::DifficultyLabel()
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void DifficultyLabel::setDifficulty(std::optional<Difficulty> difficulty)
{
    if (std::exchange(m_difficulty, difficulty) == difficulty)
        return;
    setText(difficulty ? difficultyTitle(*difficulty) : QString());
    setVisible(difficulty.has_value());
}

QSize DifficultyLabel::sizeHint() const
{
    return difficultyTagSize(m_difficulty.value_or(Difficulty::Easy), font());
}

void DifficultyLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_difficulty)
        paintDifficultyTag(painter, {}, *m_difficulty, font());
}

} // namespace tilecade
