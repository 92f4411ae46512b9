#pragma once

#include "bomber/sudden_death.h"
#include "bomber/symbols.h"
#include "contract/game.h"
#include "core/cell_map.h"
#include "core/checksum.h"
#include "core/facing.h"

#include <functional>
#include <optional>
#include <vector>

namespace tilecade::bomber {

constexpr int fuseTicks = 108;
constexpr int flameTicks = 42;
constexpr int remoteFuseTicks = 6 * ticksPerSecond;
/// So that a double tap does not set a remote bomb off under its owner.
constexpr int armingTicks = ticksPerSecond / 2;
constexpr int slideStepTicks = 4;

struct Bomb {
    QPoint cell;
    int power = 1;
    /// The index of the fighter who placed it.
    int owner = 0;
    int explodesAt = 0;
    /// Set for a remote bomb, which its owner can set off from then on.
    std::optional<int> armedAt = std::nullopt;
    /// Set while it slides after a kick.
    std::optional<Facing> slide = std::nullopt;
    int slidAt = 0;
};

/// Everything that went off in one tick.
struct Explosion {
    std::vector<Bomb> bombs;
    /// A cell that two blasts reach is listed twice.
    std::vector<QPoint> burning;
    std::vector<QPoint> crumbled;
    /// It reached a door that was uncovered before.
    bool hitsDoor = false;
};

/// The ground and what lies on it: walls, earth, bonuses, the door, bombs and flames. Nothing that walks.
class Field {
public:
    struct Flame {
        int endsAt = 0;
        quint8 owner = 0;
        /// The sides on which the blast goes on.
        FacingSet joins = {};
        bool hasRubble = false;
    };

    /// Whether somebody stands in a cell.
    using IsOccupied = std::function<bool(QPoint)>;

    explicit Field(const SymbolGrid& rows);

    QSize size() const { return m_tiles.size(); }
    /// Walls and earth alone.
    const SymbolGrid& terrain() const { return m_terrain; }
    int now() const { return m_now; }
    const std::vector<Bomb>& bombs() const { return m_bombs; }
    std::optional<QPoint> doorCell() const { return m_door; }

    const std::optional<SuddenDeath>& suddenDeath() const { return m_suddenDeath; }
    /// Null if the fighter has none on the field.
    const Bomb* remoteBombOf(int owner) const;

    /// Beyond the edge is wall too.
    bool isWall(QPoint cell) const { return !m_tiles.contains(cell) || m_tiles[cell].ground == Ground::Wall; }
    bool isEarth(QPoint cell) const { return m_tiles[cell].ground == Ground::Earth; }
    bool isWalkable(QPoint cell) const { return !isWall(cell) && !isEarth(cell) && !hasBomb(cell); }
    bool hasBomb(QPoint cell) const { return m_tiles[cell].hasBomb; }
    /// The door or a bonus, buried or not.
    Symbol itemAt(QPoint cell) const { return m_tiles[cell].item; }
    Symbol uncoveredAt(QPoint cell) const { return isEarth(cell) ? emptySymbol : itemAt(cell); }
    /// Null where nothing burns.
    const Flame* flameAt(QPoint cell) const
    {
        return m_tiles[cell].flame.endsAt > m_now ? &m_tiles[cell].flame : nullptr;
    }

    /// Calls visit(cell, way) for each cell of the four arms of a blast.
    template <typename Visit>
    void traceBlast(QPoint origin, int power, Visit visit) const
    {
        for (const Facing way : allFacings) {
            QPoint cell = origin + stepOf(way);
            for (int reach = 1; reach <= power && !isWall(cell); ++reach, cell += stepOf(way)) {
                visit(cell, way);
                if (isEarth(cell))
                    break;
            }
        }
    }

    void placeBomb(QPoint cell, int power, int owner);
    void placeRemoteBomb(QPoint cell, int power, int owner);
    /// The fighter's remote bomb goes off in the next tick.
    void trigger(int owner);
    /// False if there is no bomb, or it has no room to slide.
    bool kick(QPoint cell, Facing way, const IsOccupied& isOccupied);
    void slideBombs(const IsOccupied& isOccupied);
    void scheduleSuddenDeath(int tick) { m_suddenDeath.emplace(size(), tick); }
    /// Those of the present tick, with whatever lay there. Returns their cells.
    std::vector<QPoint> dropWalls();
    /// For a forecast by one whom they cannot hurt. They still block the way.
    void forgetBombs() { m_bombs.clear(); }
    void removeItem(QPoint cell) { m_tiles[cell].item = emptySymbol; }
    /// Moves the clock on and sets off the bombs that are then due, with all that they reach.
    Explosion advanceTo(int tick);

    void addTo(Checksum& sum) const;

private:
    enum class Ground : quint8 { Floor, Wall, Earth };

    struct Tile {
        Ground ground = Ground::Floor;
        bool hasBomb = false;
        Symbol item = emptySymbol;
        Flame flame;
    };

    bool slide(Bomb& sliding, Facing way, const IsOccupied& isOccupied);
    void ignite(QPoint cell, int owner, Explosion& explosion);
    /// Moves the bombs that `isDue` from the field to the explosion.
    template <typename Test>
    void setOff(Explosion& explosion, Test isDue);

    CellMap<Tile> m_tiles;
    SymbolGrid m_terrain;
    std::vector<Bomb> m_bombs;
    std::optional<QPoint> m_door;
    std::optional<SuddenDeath> m_suddenDeath;
    int m_now = 0;
};

} // namespace tilecade::bomber
