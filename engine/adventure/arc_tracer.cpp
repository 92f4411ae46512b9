#include "adventure/arc_tracer.h"

#include "adventure/symbols.h"
#include "adventure/tiles.h"
#include "platformer/coin.h"

namespace tilecade::adventure {
namespace {

// A stomp needs no arcs of its own: the monster walks on a floor, and a jump from that floor goes higher.
static_assert(std::ranges::all_of(forms, [](const Form& form) {
    return toUnits(monsterSize.y) + riseFrom(feel::stompBounce) <= Abilities(form).jumpHeight;
}));
// The part of a box that a band's flights share must not be empty, or it would pass through walls.
static_assert(std::ranges::all_of(forms, [](const Form& form) {
    const int fastestRise = std::max(Abilities(form, {.jump = true}).jumpSpeed, fastestThrow);
    return std::max(fastestRise + 2 * feel::gravity, feel::fastestFall) + bandHeight <
           Abilities::crouchedHeight;
}));

/// The fewest ticks in which a fall from rest gets further than this.
constexpr int ticksToDrop(int depth)
{
    int ticks = 0;
    while (dropIn(ticks) <= depth)
        ++ticks;
    return ticks;
}

constexpr int bandOf(int y)
{
    constexpr int bandsPerCell = unitsPerCell / bandHeight;
    return cellOf(y - 1) * bandsPerCell + (y - 1 - cellOf(y - 1) * unitsPerCell) / bandHeight;
}

constexpr Heights heightsOfBand(int band)
{
    return {band * bandHeight + 1, (band + 1) * bandHeight};
}

/// The most that anyone moves sideways in a tick.
constexpr int longestStep = [] {
    int fastest = 0;
    for (const Form& form : forms)
        fastest = std::max(fastest, Abilities(form, {.speed = true}).runSpeed);
    return fastest + feel::cornerSlide;
}();

} // namespace

Box itemBox(Symbol symbol, QPoint cell, int width)
{
    if (symbol == platformer::coin)
        return Box::of(Vector(cell) + Coin::offsetInCell, Coin::boxSize);
    if (tileOf(symbol).onPress)
        return Box::standingIn(cell, feel::plateSize);
    // An exit wants the middle of the box.
    const int inset = tileOf(symbol).isExit ? width / 2 - 1 : 0;
    return {cell.x() * unitsPerCell + inset, cell.y() * unitsPerCell, unitsPerCell - 2 * inset, unitsPerCell};
}

void Silhouette::add(Heights heights, const XRanges& places, int width)
{
    auto filled = m_filledByBand.lower_bound(bandOf(heights.top));
    for (int band = bandOf(heights.top); band <= bandOf(heights.bottom); ++band, ++filled) {
        if (filled == m_filledByBand.end() || filled->first != band)
            filled = m_filledByBand.try_emplace(filled, band);
        for (const XRange range : places)
            filled->second.add({range.low, range.high + width - 1});
    }
}

std::vector<Launch> Silhouette::launchesFor(const Abilities& rider, const Terrain& terrain) const
{
    std::vector<Launch> launches;
    for (const auto& [band, filled] : m_filledByBand) {
        const Heights feet = heightsOfBand(band);
        // Nobody lives below the level, and turns taken there would sink for ever.
        if (feet.top > terrain.rows.height() * unitsPerCell)
            break;
        XRanges reached = filled;
        // In steps, so that it stops at walls. In the first tick the carrier still moves the rider.
        const auto widen = [&](int left, int right) {
            reached.widen(left, right);
            terrain.removeWalls(reached, rider.width, feet.bottom - Abilities::crouchedHeight, feet.top);
        };
        widen(rider.width - 1, 0);
        widen(longestStep, longestStep);
        if (terrain.drift > 0)
            widen(terrain.drift, terrain.drift);
        for (int tick = 0; tick < feel::graceTicks; ++tick)
            widen(rider.runSpeed, rider.runSpeed);
        if (!reached.isEmpty())
            launches.push_back({{feet.top, feet.bottom + dropIn(feel::graceTicks)}, reached});
    }
    return launches;
}

ArcTracer::ArcTracer(const Terrain& terrain, bool hasPartner)
    : m_terrain(&terrain), m_hasPartner(hasPartner), m_touched(terrain.rows.size()),
      m_itemsTouched(terrain.rows.size()), m_itemsTouchedRising(terrain.rows.size())
{}

ArcEnds ArcTracer::fromFloor(const Abilities& player, int row, XRange places, Silhouette* silhouette)
{
    const int floor = row * unitsPerCell;
    std::vector<Launch> launches{{{floor, floor}, XRanges(places)}};
    launches.front().places.widen(m_terrain->drift, m_terrain->drift);
    for (int tick = 1; tick <= feel::graceTicks; ++tick) {
        XRanges further = launches.back().places;
        further.widen(player.runSpeed, player.runSpeed);
        const int feet = floor + dropIn(tick);
        m_terrain->removeWalls(further, player.width, feet - Abilities::crouchedHeight, feet);
        launches.push_back({{feet, feet}, further});
    }
    return trace(player, launches, player.jumpHeight, floor, silhouette);
}

ArcEnds ArcTracer::jumping(const Abilities& player, std::span<const Launch> launches, Silhouette* silhouette)
{
    if (launches.empty())
        return {};
    return trace(player, launches, player.jumpHeight, launches.back().feet.bottom, silhouette);
}

ArcEnds ArcTracer::falling(const Abilities& player, const Launch& launch, Silhouette* silhouette)
{
    return trace(player, {&launch, 1}, 0, launch.feet.bottom, silhouette);
}

ArcEnds ArcTracer::fromSpawn(const Abilities& player, QPoint cell, Silhouette* silhouette)
{
    const Box box = Box::standingIn(cell, {toCells(player.width), crouchHeight});
    return falling(player, {{box.bottom(), box.bottom()}, XRanges({box.x, box.x})}, silhouette);
}

ArcEnds ArcTracer::fromLauncher(const Abilities& player, ArcEnds::Trigger trigger, Silhouette* silhouette)
{
    const Launcher& launcher = m_terrain->launchers[trigger.launcher];
    const Box& area = launcher.trigger;
    Launch launch{{area.y, area.bottom() - 1}, XRanges({area.x - player.width + 1, area.right() - 1})};
    const auto thrown = [&](int height, int aboveHighestStart) {
        Abilities flying = player;
        flying.jumpHeight = height;
        flying.jumpSpeed = speedToRise(height) + feel::gravity;
        return trace(flying, {&launch, 1}, aboveHighestStart, launch.feet.bottom, silhouette);
    };
    switch (launcher.kind) {
    case Launcher::Kind::Spring:
        return thrown(riseFrom(fastestThrow),
                      riseFrom(fastestThrow) - toUnits(feel::springSize.y) + bandHeight / 16);
    case Launcher::Kind::Flyer: return thrown(riseFrom(feel::stompBounce), riseFrom(feel::stompBounce));
    case Launcher::Kind::Lift: {
        Silhouette track;
        track.add(launch.feet, XRanges({area.x, area.x}), area.width);
        return jumping(player, track.launchesFor(player, *m_terrain), silhouette);
    }
    case Launcher::Kind::Teleporter: break;
    }
    const Box box = Box::standingIn(launcher.destination, {toCells(player.width), crouchHeight});
    launch = {{box.bottom(), box.bottom()}, XRanges({box.x, box.x})};
    return trigger.rise > 0 ? thrown(trigger.rise, trigger.rise) : falling(player, launch, silhouette);
}

ArcEnds ArcTracer::trace(const Abilities& player, std::span<const Launch> launches, int jumpHeight,
                         int lowestApex, Silhouette* silhouette)
{
    m_player = player;
    m_rises = jumpHeight > 0;
    m_silhouette = silhouette;
    // A band of apexes also ends where one more launch gets that high, unless the launches are bands too.
    auto unused = launches.begin();
    auto first = launches.begin();
    for (int top = unused->feet.top - jumpHeight; top <= lowestApex && !shouldStop();) {
        int bottom = std::min(heightsOfBand(bandOf(top)).bottom, lowestApex);
        for (; unused != launches.end() && unused->feet.top - jumpHeight <= bottom; ++unused) {
            if (unused->feet.top - jumpHeight > top && unused->feet.top == unused->feet.bottom) {
                bottom = unused->feet.top - jumpHeight - 1;
                break;
            }
        }
        while (first != unused && first->feet.bottom < top)
            ++first;
        if (first != unused) {
            rise({top, bottom}, {first, unused});
            fall({top, bottom});
        }
        top = bottom + 1;
    }
    for (ArcEnds::Touch& touch : m_ends.touches) {
        touch.isOnlyFalling = jumpHeight == 0 || !m_itemsTouchedRising.has(touch.cell);
        m_itemsTouched.remove(touch.cell);
        m_itemsTouchedRising.remove(touch.cell);
    }
    return std::exchange(m_ends, {});
}

// A flight that is n ticks from its apex is between dropIn(n - 1) and dropIn(n) below it.
void ArcTracer::rise(Heights apex, std::span<const Launch> launches)
{
    m_places.clear();
    const int lowest = launches.back().feet.bottom;
    const int longest = std::min(lowest - apex.top, m_player.jumpHeight);
    for (int ticks = ticksToDrop(longest); ticks >= 0; --ticks) {
        const Heights feet{apex.top + dropIn(ticks - 1), std::min(apex.bottom + dropIn(ticks), lowest)};
        m_places.widen(m_player.runSpeed, m_player.runSpeed);
        slideRoundCorners(feet);
        for (const Launch& launch : launches) {
            if (launch.feet.top <= feet.bottom && launch.feet.bottom >= feet.top)
                m_places.add(launch.places);
        }
        passThrough(feet, apex, Phase::Rising);
    }
}

void ArcTracer::fall(Heights apex)
{
    int depth = 0;
    for (int ticks = 0; !m_places.isEmpty(); ++ticks) {
        const int step = std::min(ticks * feel::gravity, m_player.slowestFall);
        const Heights feet{apex.top + depth, apex.bottom + depth + step};
        if (ticks > 0) {
            m_places.widen(m_player.runSpeed, m_player.runSpeed);
            passThrough(feet, apex, Phase::Falling);
        }
        if (const int row = cellOf(feet.bottom); row * unitsPerCell >= feet.top) {
            land(row);
            if (feet.top + step > row * unitsPerCell)
                stopAtPlatforms(row);
        }
        if (feet.top > m_terrain->rows.height() * unitsPerCell && !m_places.isEmpty()) {
            m_ends.mayDie = true;
            return;
        }
        depth += step;
    }
}

void ArcTracer::slideRoundCorners(Heights feet)
{
    const int firstRow = cellOf(feet.top - m_player.height - m_player.jumpSpeed);
    const int lastRow = cellOf(feet.bottom - Abilities::crouchedHeight);
    const auto isRoofed = [&](int column) {
        for (int row = firstRow; row <= lastRow; ++row) {
            if (m_terrain->floors.has({column, row}) && !m_terrain->platforms.has({column, row}) &&
                !m_terrain->solid.has({column, row + 1}))
                return true;
        }
        return m_hasPartner;
    };
    m_places.grow([&](XRange range) {
        const int left = cellOf(range.low + m_player.width - 1);
        if (const int flush = left * unitsPerCell - m_player.width;
            range.low - flush <= feel::cornerSlide && isRoofed(left))
            range.low = flush;
        const int right = cellOf(range.high);
        if (const int flush = (right + 1) * unitsPerCell;
            flush - range.high <= feel::cornerSlide && isRoofed(right))
            range.high = flush;
        return range;
    });
}

void ArcTracer::passThrough(Heights feet, Heights apex, Phase phase)
{
    const int coreTop = feet.bottom - Abilities::crouchedHeight;
    m_terrain->removeWalls(m_places, m_player.width, coreTop, feet.top);
    if (m_places.isEmpty())
        return;
    const int coreRow = cellOf(feet.top - 1);
    touch(feet, coreRow, phase);
    if (!m_terrain->launchers.isEmpty())
        trigger(feet, phase);
    if (m_silhouette)
        addToSilhouette(feet, coreRow);

    // Lava kills only at the end of a tick, so a move may cut its corner, and the last one still takes
    // things.
    const int slack = m_player.runSpeed + (phase == Phase::Rising ? feel::cornerSlide : 0);
    m_scratch = m_places;
    if (!m_terrain->removeDeadly(m_scratch, m_player.width, coreTop, feet.top, slack))
        return;
    for (const XRange safe : m_scratch)
        m_places.remove(safe);
    touch(phase == Phase::Rising ? Heights{std::max(apex.top, feet.top - m_player.jumpSpeed), feet.bottom}
                                 : Heights{feet.top, feet.bottom + feel::fastestFall},
          coreRow, phase);
    std::swap(m_places, m_scratch);
}

void ArcTracer::land(int row)
{
    if (m_places.isEmpty())
        return;
    auto landing = std::ranges::lower_bound(m_ends.landings, row, {}, &ArcEnds::Landing::row);
    if (landing == m_ends.landings.end() || landing->row != row)
        landing = m_ends.landings.insert(landing, {row, {}});
    landing->places.add(m_places);
}

/// Every flight of the band has now passed the row's top, some of them a few ticks ago.
void ArcTracer::stopAtPlatforms(int row)
{
    m_scratch = m_places;
    if (!Terrain::removeRuns(m_scratch, m_terrain->platforms, row, m_player.width, 0))
        return;
    const int since = ticksToDrop(bandHeight) * m_player.runSpeed;
    m_scratch.widen(since, since);
    XRanges stopped = m_places;
    for (const XRange beside : m_scratch)
        stopped.remove(beside);
    for (const XRange range : stopped)
        m_places.remove(range);
}

/// Goes up and down each column from a row that the box is surely in, as far as walls allow.
void ArcTracer::touch(Heights feet, int coreRow, Phase phase)
{
    const int lastRow = m_terrain->rows.height() - 1;
    const int top = feet.top - m_player.height;
    for (const XRange range : m_places) {
        const Box swept{range.low, top, range.high - range.low + m_player.width, feet.bottom - top};
        const QRect cells = swept.cells();
        for (int index = cells.left() / CellBits::perWord; index <= cells.right() / CellBits::perWord;
             ++index) {
            const quint64 columns = CellBits::maskOf(index, cells.left(), cells.right());
            quint64 open = columns;
            for (int row = std::min(coreRow, lastRow); row >= std::max(cells.top(), 0); --row)
                touchWord(row, index, open &= ~m_terrain->solid.word(row, index), swept, phase);
            open = columns;
            for (int row = coreRow + 1; row <= std::min(cells.bottom(), lastRow); ++row)
                touchWord(row, index, open &= ~m_terrain->solid.word(row, index), swept, phase);
        }
    }
}

void ArcTracer::touchWord(int row, int index, quint64 cells, const Box& swept, Phase phase)
{
    m_touched.word(row, index) |= cells;
    m_ends.mayDie = m_ends.mayDie || (cells & m_terrain->dangerous.word(row, index)) != 0;
    const CellBits& known = phase == Phase::Rising ? m_itemsTouchedRising : m_itemsTouched;
    for (cells &= m_terrain->items.word(row, index) & ~known.word(row, index); cells != 0;
         cells &= cells - 1) {
        const QPoint cell(index * CellBits::perWord + std::countr_zero(cells), row);
        if (!swept.overlaps(itemBox(m_terrain->rows.at(cell), cell, m_player.width)))
            continue;
        if (!m_itemsTouched.has(cell))
            m_ends.touches.push_back({cell, true});
        m_itemsTouched.insert(cell);
        if (phase == Phase::Rising)
            m_itemsTouchedRising.insert(cell);
    }
}

void ArcTracer::trigger(Heights feet, Phase phase)
{
    for (const XRange range : m_places) {
        const Box soles{range.low, feet.top, range.high - range.low + m_player.width,
                        feet.bottom - feet.top + 1};
        m_terrain->launchers.forEachActingOn(soles, [&](int launcher) {
            const bool keepsRise = m_rises && phase == Phase::Rising &&
                                   m_terrain->launchers[launcher].kind == Launcher::Kind::Teleporter;
            const ArcEnds::Trigger found{launcher, keepsRise ? m_player.jumpHeight : 0};
            if (std::find(m_ends.triggers.rbegin(), m_ends.triggers.rend(), found) == m_ends.triggers.rend())
                m_ends.triggers.push_back(found);
        });
    }
}

void ArcTracer::addToSilhouette(Heights feet, int coreRow)
{
    const Heights body{feet.top - m_player.height, feet.top};
    m_scratch = m_places;
    for (int row = coreRow; row >= std::max(cellOf(body.top), 0); --row) {
        Terrain::removeRuns(m_scratch, m_terrain->solid, row, m_player.width, 0);
        const Heights inRow{std::max(body.top, row * unitsPerCell),
                            std::min(body.bottom, (row + 1) * unitsPerCell - 1)};
        if (inRow.top <= inRow.bottom && !m_scratch.isEmpty())
            m_silhouette->add(inRow, m_scratch, m_player.width);
    }
}

} // namespace tilecade::adventure
