#include "sokoban_game.h"

#include <core/checksum.h>

using namespace tilecade;

namespace sokoban {
namespace {

/// A button that is held for this long starts to repeat.
constexpr int repeatDelayTicks = 15;

} // namespace

Warehouse::Warehouse(const SymbolGrid& rows) : m_floor(rows), m_crates(rows.size())
{
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        if (symbol == keeper)
            m_keeper = cell;
        if (symbol == storedCrate)
            m_floor.set(cell, goal);
        if (symbol == crate || symbol == storedCrate)
            toggleCrate(cell);
    });
}

void Warehouse::advance(const Inputs& inputs)
{
    m_stepTicksLeft = std::max(m_stepTicksLeft - 1, 0);
    m_ticksUntilRepeat = std::max(m_ticksUntilRepeat - 1, 0);
    if (m_ending.passTick())
        return;
    const Buttons pressed = inputs[0] & ~m_held;
    m_held = inputs[0];
    for (const Facing way : allFacings) {
        const bool isPressed = pressed.testFlag(buttonOf(way));
        if (isPressed || (m_held == buttonOf(way) && m_ticksUntilRepeat == 0)) {
            m_ticksUntilRepeat = isPressed ? repeatDelayTicks : stepTicks;
            walk(way);
            return;
        }
    }
}

void Warehouse::walk(Facing way)
{
    const QPoint next = m_keeper + stepOf(way);
    const QPoint beyond = next + stepOf(way);
    m_facing = way;
    m_stepTicksLeft = 0;
    if (isWall(next) || (hasCrate(next) && (isWall(beyond) || hasCrate(beyond))))
        return;
    m_keeper = next;
    m_stepTicksLeft = stepTicks;
    ++m_steps;
    m_isPushing = hasCrate(next);
    if (m_isPushing)
        push(next, beyond);
}

void Warehouse::push(QPoint from, QPoint to)
{
    toggleCrate(from);
    toggleCrate(to);
    const bool isStored = m_floor.at(to) == goal;
    announce(isStored ? EventType::Pickup : EventType::Place, middleOf(to), isStored ? storedCrate : crate);
    if (m_cratesLeft == 0) {
        m_ending.begin(Status::Won);
        announce(EventType::Win, middleOf(m_keeper));
    } else if (!isStored && isCorner(to)) {
        m_ending.begin(Status::Lost);
        announce(EventType::Death, middleOf(to), crate);
    }
}

void Warehouse::toggleCrate(QPoint cell)
{
    const bool arrives = !hasCrate(cell);
    m_crates.set(cell, arrives ? crate : emptySymbol);
    m_cratesKey ^= (Checksum() << cell.x() << cell.y()).value();
    if (m_floor.at(cell) != goal)
        m_cratesLeft += arrives ? 1 : -1;
}

bool Warehouse::isCorner(QPoint cell) const
{
    const auto hasWall = [&](Facing side) { return isWall(cell + stepOf(side)); };
    return (hasWall(Facing::Left) || hasWall(Facing::Right)) &&
           (hasWall(Facing::Up) || hasWall(Facing::Down));
}

quint64 Warehouse::arrangement() const
{
    return (Checksum() << m_cratesKey << m_keeper.x() << m_keeper.y()).value();
}

quint64 Warehouse::checksum() const
{
    return (Checksum() << arrangement() << m_steps << m_held.toInt() << m_ticksUntilRepeat << status())
        .value();
}

Sprite Warehouse::sliding(Symbol symbol, QPoint cell) const
{
    const Vector stepPerTick = Vector(stepOf(m_facing)) * (1.0 / stepTicks);
    const Vector corner = Vector(cell) - stepPerTick * std::max(m_stepTicksLeft - 1, 0);
    return {.symbol = symbol,
            .box = {corner.toPointF(), QSizeF(1, 1)},
            .motion = m_stepTicksLeft > 0 ? stepPerTick : Vector(),
            .facing = m_facing};
}

Sprite Warehouse::avatar(int /*player*/) const
{
    return sliding(keeper, m_keeper);
}

void Warehouse::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    const QRect cells = area.toAlignedRect().adjusted(-1, -1, 1, 1) & m_floor.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QPoint cell(x, y);
            if (!hasCrate(cell))
                continue;
            const Symbol symbol = m_floor.at(cell) == goal ? storedCrate : crate;
            const bool isPushed = m_isPushing && cell == m_keeper + stepOf(m_facing);
            sprites.push_back(isPushed ? sliding(symbol, cell) : Sprite{symbol, QRectF(x, y, 1, 1), {}});
        }
    }
    sprites.push_back(avatar(0));
}

QList<Counter> Warehouse::counters() const
{
    return {{.symbol = crate, .label = {"left"}, .value = m_cratesLeft, .sentence = {"%n left"}}};
}

QJsonObject Warehouse::details() const
{
    return {{"x", m_keeper.x()}, {"y", m_keeper.y()}, {"crates", m_cratesLeft}, {"steps", m_steps}};
}

} // namespace sokoban
