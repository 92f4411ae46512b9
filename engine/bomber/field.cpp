#include "bomber/field.h"

#include <algorithm>

namespace tilecade::bomber {

Field::Field(const SymbolGrid& rows) : m_tiles(rows.size()), m_terrain(rows.size()), m_door(rows.find(door))
{
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        if (symbol != wall && symbol != earth && symbol != door && !isBonus(symbol))
            return;
        m_tiles[cell].ground = symbol == wall ? Ground::Wall : Ground::Earth;
        m_tiles[cell].item = isBonus(symbol) || cell == m_door ? symbol : emptySymbol;
        m_terrain.set(cell, symbol == wall ? wall : earth);
    });
}

void Field::placeBomb(QPoint cell, int power, int owner)
{
    m_tiles[cell].hasBomb = true;
    m_bombs.push_back({cell, power, owner, m_now + fuseTicks});
}

void Field::placeRemoteBomb(QPoint cell, int power, int owner)
{
    m_tiles[cell].hasBomb = true;
    m_bombs.push_back({cell, power, owner, m_now + remoteFuseTicks, m_now + armingTicks});
}

const Bomb* Field::remoteBombOf(int owner) const
{
    const auto found = std::ranges::find_if(
        m_bombs, [owner](const Bomb& placed) { return placed.owner == owner && placed.armedAt; });
    return found == m_bombs.end() ? nullptr : &*found;
}

void Field::trigger(int owner)
{
    for (Bomb& placed : m_bombs) {
        if (placed.owner == owner && placed.armedAt)
            placed.explodesAt = m_now + 1;
    }
}

bool Field::kick(QPoint cell, Facing way, const IsOccupied& isOccupied)
{
    const auto kicked = std::ranges::find(m_bombs, cell, &Bomb::cell);
    return kicked != m_bombs.end() && slide(*kicked, way, isOccupied);
}

void Field::slideBombs(const IsOccupied& isOccupied)
{
    for (Bomb& placed : m_bombs) {
        if (placed.slide && m_now >= placed.slidAt + slideStepTicks &&
            !slide(placed, *placed.slide, isOccupied))
            placed.slide.reset();
    }
}

bool Field::slide(Bomb& sliding, Facing way, const IsOccupied& isOccupied)
{
    const QPoint next = sliding.cell + stepOf(way);
    if (!isWalkable(next) || isOccupied(next))
        return false;
    m_tiles[sliding.cell].hasBomb = false;
    m_tiles[next].hasBomb = true;
    sliding.cell = next;
    sliding.slide = way;
    sliding.slidAt = m_now;
    if (flameAt(next))
        sliding.explodesAt = m_now + 1;
    return true;
}

std::vector<QPoint> Field::dropWalls()
{
    if (!m_suddenDeath)
        return {};
    std::vector<QPoint> cells = m_suddenDeath->cellsDue(m_now - 1, m_now);
    std::erase_if(cells, [this](QPoint cell) { return isWall(cell); });
    for (const QPoint cell : cells) {
        m_tiles[cell] = {Ground::Wall, false, emptySymbol, {}};
        m_terrain.set(cell, wall);
        std::erase_if(m_bombs, [cell](const Bomb& placed) { return placed.cell == cell; });
    }
    return cells;
}

template <typename Test>
void Field::setOff(Explosion& explosion, Test isDue)
{
    for (auto placed = m_bombs.begin(); placed != m_bombs.end();) {
        if (isDue(*placed)) {
            m_tiles[placed->cell].hasBomb = false;
            explosion.bombs.push_back(*placed);
            placed = m_bombs.erase(placed);
        } else {
            ++placed;
        }
    }
}

Explosion Field::advanceTo(int tick)
{
    m_now = tick;
    Explosion explosion;
    setOff(explosion, [tick](const Bomb& placed) { return placed.explodesAt <= tick; });
    for (size_t next = 0; next < explosion.bombs.size(); ++next) { // The list grows with the chain.
        const Bomb source = explosion.bombs[next];
        ignite(source.cell, source.owner, explosion);
        traceBlast(source.cell, source.power, [&](QPoint cell, Facing way) {
            ignite(cell, source.owner, explosion);
            m_tiles[cell].flame.joins.insert(opposite(way));
            m_tiles[cell - stepOf(way)].flame.joins.insert(way);
        });
    }
    // Only now, so that earth stops every blast of a chain and shields what it covered.
    for (const QPoint cell : explosion.burning) {
        if (isEarth(cell)) {
            m_tiles[cell].ground = Ground::Floor;
            m_terrain.set(cell, emptySymbol);
            explosion.crumbled.push_back(cell);
        }
    }
    return explosion;
}

void Field::ignite(QPoint cell, int owner, Explosion& explosion)
{
    Tile& tile = m_tiles[cell];
    if (tile.flame.endsAt != m_now + flameTicks)
        tile.flame = {m_now + flameTicks, static_cast<quint8>(owner), {}, isEarth(cell)};
    explosion.burning.push_back(cell);
    explosion.hitsDoor = explosion.hitsDoor || uncoveredAt(cell) == door;
    if (isBonus(uncoveredAt(cell)))
        removeItem(cell);
    if (tile.hasBomb)
        setOff(explosion, [cell](const Bomb& placed) { return placed.cell == cell; });
}

void Field::addTo(Checksum& sum) const
{
    for (int y = 0; y < size().height(); ++y) {
        for (int x = 0; x < size().width(); ++x) {
            const Tile& tile = m_tiles[{x, y}];
            sum << tile.ground << tile.item << tile.flame.endsAt;
        }
    }
    for (const Bomb& placed : m_bombs) {
        sum << Vector(placed.cell) << placed.power << placed.owner << placed.explodesAt;
        if (placed.slide)
            sum << *placed.slide << placed.slidAt;
    }
}

} // namespace tilecade::bomber
