#include "adventure/piece_states.h"

#include "adventure/adventurer.h"
#include "adventure/piece_layout.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {
namespace {

// The lengths of the animations.
constexpr int springTicks = 24;
constexpr int blockFallTicks = 24;
constexpr int blockReturnTicks = 24;
constexpr int unlockTicks = 20;
constexpr double leverSwingPerTick = 0.125;

constexpr int crumbleTicks = feel::crumbleShakeTicks + feel::crumbleGoneTicks;

double shareOf(int ticks, int all)
{
    return std::clamp(static_cast<double>(ticks) / all, 0.0, 1.0);
}

} // namespace

bool Springs::release(int player, QPoint cell, int tick)
{
    Throw& last = m_lastThrows.at(player);
    if (last.tick > 0 && last.cell == cell && tick < last.tick + feel::springRestTicks)
        return false;
    last = {cell, tick};
    return true;
}

void Springs::addTo(Checksum& sum) const
{
    for (const Throw& last : m_lastThrows) {
        if (last.tick > 0)
            sum << last.tick << last.cell.x() << last.cell.y();
    }
}

double Springs::progress(QPoint cell) const
{
    for (const Throw& last : m_lastThrows) {
        if (last.tick > 0 && last.cell == cell && m_tick - last.tick < springTicks)
            return shareOf(m_tick - last.tick + 1, springTicks);
    }
    return 0;
}

std::optional<int> CrumblingBlocks::ageOf(QPoint cell) const
{
    const auto block = std::ranges::find(m_blocks, cell, &Block::cell);
    return block == m_blocks.end() ? std::nullopt : std::optional(m_tick - block->trodAt);
}

bool CrumblingBlocks::shake(QPoint cell, int tick)
{
    if (ageOf(cell))
        return false;
    m_blocks.push_back({cell, tick});
    return true;
}

void CrumblingBlocks::endTick(const TickEnd& end)
{
    m_tick = end.tick;
    std::erase_if(m_blocks, [&](const Block& block) {
        return m_tick - block.trodAt >= crumbleTicks &&
               std::ranges::none_of(end.party, [&](const Adventurer& one) {
                   return one.isAlive() && one.body.box().cells().contains(block.cell);
               });
    });
}

void CrumblingBlocks::addTo(Checksum& sum) const
{
    for (const Block& block : m_blocks)
        sum << block.cell.x() << block.cell.y() << block.trodAt;
}

bool CrumblingBlocks::isOpen(QPoint cell) const
{
    return ageOf(cell).value_or(0) >= feel::crumbleShakeTicks;
}

double CrumblingBlocks::progress(QPoint cell) const
{
    const std::optional<int> age = ageOf(cell);
    if (!age)
        return 0;
    return fallsAt * shareOf(*age + 1, feel::crumbleShakeTicks + 1) +
           (goneAt - fallsAt) * shareOf(*age - feel::crumbleShakeTicks, blockFallTicks) +
           (1 - goneAt) * shareOf(*age - crumbleTicks + blockReturnTicks, blockReturnTicks);
}

std::optional<QPoint> Teleporters::destinationOf(int player, QPoint cell) const
{
    if (!m_layout || m_arrivals.at(player).contains(cell))
        return std::nullopt;
    return m_layout->teleporters.partnerOf(cell);
}

void Teleporters::endTick(const TickEnd& end)
{
    for (size_t player = 0; player < end.party.size(); ++player) {
        if (QRect& cells = m_arrivals.at(player); !cells.isEmpty())
            cells &= end.party[player].body.box().cells();
    }
}

void Teleporters::addTo(Checksum& sum) const
{
    for (int player = 0; player < mostAdventurers; ++player) {
        if (const QRect& cells = m_arrivals.at(player); !cells.isEmpty())
            sum << player << cells.left() << cells.top() << cells.right() << cells.bottom();
    }
}

void Locks::takeKey(Symbol key)
{
    m_keys |= 1U << keys.find(key);
}

bool Locks::hasKey(Symbol key) const
{
    return (m_keys >> keys.find(key) & 1) != 0;
}

bool Locks::unlock(Symbol lock, QPoint cell, int tick)
{
    if (!m_layout || !hasKey(keys[locks.find(lock)]) || isOpen(cell))
        return false;
    const int group = m_layout->locks.groupOf(cell);
    m_openings.insert(std::ranges::lower_bound(m_openings, group, {}, &Opening::group), {group, tick});
    m_openingsMark << group;
    return true;
}

std::optional<int> Locks::openedAt(QPoint cell) const
{
    if (m_openings.empty())
        return std::nullopt;
    const int group = m_layout->locks.groupOf(cell);
    const auto opening = std::ranges::lower_bound(m_openings, group, {}, &Opening::group);
    return opening != m_openings.end() && opening->group == group ? std::optional(opening->tick)
                                                                  : std::nullopt;
}

void Locks::addTo(Checksum& sum) const
{
    if (m_keys != 0)
        sum << m_keys << m_openingsMark.value();
}

double Locks::progress(QPoint cell) const
{
    const std::optional<int> tick = openedAt(cell);
    return tick ? shareOf(m_tick - *tick + 1, unlockTicks) : 0;
}

bool Levers::touch(int player)
{
    const int bit = 1 << player;
    const bool isNew = ((m_touching | m_touchingBefore) & bit) == 0;
    m_touching |= bit;
    if (isNew)
        m_isSwitched = !m_isSwitched;
    return isNew;
}

void Levers::endTick(const TickEnd& /*end*/)
{
    m_touchingBefore = std::exchange(m_touching, 0);
    m_swing = std::clamp(m_swing + (m_isSwitched ? leverSwingPerTick : -leverSwingPerTick), 0.0, 1.0);
}

void Levers::addTo(Checksum& sum) const
{
    if (m_isSwitched || m_touchingBefore != 0)
        sum << m_isSwitched << m_touchingBefore;
}

std::optional<QPoint> Signs::signNear(const Adventurer& reader) const
{
    constexpr int reach = feel::signReach;
    const QPoint feet = reader.body.box().feet();
    std::optional<QPoint> nearest;
    m_layout->signs.forEachIn(QRect(feet, feet).adjusted(-reach, -reach, reach, reach), [&](int index) {
        const QPoint cell = m_layout->signs[index];
        if (m_layout->signTexts.contains(cell) &&
            (!nearest || (cell - feet).manhattanLength() < (*nearest - feet).manhattanLength()))
            nearest = cell;
    });
    return nearest;
}

void Signs::endTick(const TickEnd& end)
{
    if (!m_layout || m_layout->signTexts.isEmpty())
        return;
    for (int player = 0; player < std::ssize(end.party); ++player) {
        const Adventurer& reader = end.party[player];
        const std::optional<QPoint> cell = reader.isOnField() ? signNear(reader) : std::nullopt;
        if (cell && progress(*cell) == 0)
            end.events.push_back({EventType::Notice, middleOf(*cell), sign, player});
        m_read.at(player) = cell;
    }
}

double Signs::progress(QPoint cell) const
{
    return std::ranges::count(m_read, std::optional(cell)) > 0 ? 1 : 0;
}

QList<Caption> Signs::captions() const
{
    // Above the heads of those who read it.
    constexpr Vector offset(0.5, -1.1);
    QList<Caption> all;
    for (const std::optional<QPoint>& cell : m_read) {
        if (cell && (all.isEmpty() || cell != m_read.front()))
            all.append({Vector(*cell) + offset, m_layout->signTexts.value(*cell).left(longestSignText)});
    }
    return all;
}

} // namespace tilecade::adventure
