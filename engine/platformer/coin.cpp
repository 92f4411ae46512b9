#include "platformer/coin.h"

#include "platformer/sine.h"

#include <QRandomGenerator>

#include <numbers>

namespace tilecade {

constexpr double fullTurn = 2 * std::numbers::pi;

Coin::Coin(Vector cell, std::optional<double> phase)
    : Actor(cell + offsetInCell, boxSize),
      spring(phase ? *phase : QRandomGenerator::global()->bounded(fullTurn)), m_base(pos)
{}

double Coin::phaseOfCell(Vector cell)
{
    return fullTurn * (static_cast<int>(7 * cell.x + 13 * cell.y) % 16) / 16;
}

Vector Coin::getSpringVector() const
{
    return {0, portableSine(spring) * springDist};
}

Vector Coin::getNextPosition(double time)
{
    updateSpring(time);
    return m_base + getSpringVector();
}

} // namespace tilecade
