#pragma once

#include "adventure/abilities.h"
#include "adventure/terrain.h"

#include <functional>
#include <map>
#include <span>

namespace tilecade::adventure {

/// Heights that the feet may be at, in units from the top of the level. Both ends belong to it.
struct Heights {
    int top = 0;
    int bottom = 0;
};

/// Places from which a flight starts.
struct Launch {
    Heights feet;
    XRanges places;
};

/// Flights are followed in bands of heights. A band divides a cell, so that none reaches both above and below
/// a floor.
constexpr int bandHeight = unitsPerCell / 4;

/// The space that players' boxes may fill.
class Silhouette {
public:
    void add(Heights heights, const XRanges& places, int width);
    /// Where a player who has landed on it may take off, also after the ticks of grace. From top to bottom.
    std::vector<Launch> launchesFor(const Abilities& rider, const Terrain& terrain) const;

    bool operator==(const Silhouette&) const = default;

private:
    std::map<int, XRanges> m_filledByBand;
};

/// All that some flights may come to.
struct ArcEnds {
    struct Landing {
        /// The row that is stood on.
        int row;
        XRanges places;
    };
    struct Touch {
        QPoint cell;
        bool isOnlyFalling;
    };
    struct Trigger {
        /// Of Terrain::launchers.
        int launcher;
        /// For a teleporter, the most that the player may still rise.
        int rise;

        bool operator==(const Trigger&) const = default;
    };

    std::vector<Landing> landings;
    /// Of Terrain::items.
    std::vector<Touch> touches;
    std::vector<Trigger> triggers;
    bool mayDie = false;
};

/// Follows every flight from some places, erring only towards "reachable".
///
/// A real flight rises to some apex and falls. At every height it is at least as fast as a free throw with
/// the same apex, whether its key was let go or its head hit something. So one throw for each band of apexes
/// takes at least as many ticks everywhere, and in each of them the player may move sideways at full speed.
/// Only the part of a crouched box that all the flights of a band share is stopped by walls, while all that a
/// standing box may cover touches things. Monsters and fireballs stop nobody.
class ArcTracer {
public:
    /// A partner is one more corner to slide round, and may be anywhere.
    explicit ArcTracer(const Terrain& terrain, bool hasPartner = false);

    /// Walking, jumping and stepping off, from places on top of a row.
    ArcEnds fromFloor(const Abilities& player, int row, XRange places, Silhouette* silhouette = nullptr);
    /// Jumping and falling. `launches` go from top to bottom.
    ArcEnds jumping(const Abilities& player, std::span<const Launch> launches,
                    Silhouette* silhouette = nullptr);
    ArcEnds falling(const Abilities& player, const Launch& launch, Silhouette* silhouette = nullptr);
    /// After appearing in a cell.
    ArcEnds fromSpawn(const Abilities& player, QPoint cell, Silhouette* silhouette = nullptr);

    ArcEnds fromLauncher(const Abilities& player, ArcEnds::Trigger trigger, Silhouette* silhouette = nullptr);

    /// The cells that the player may overlap in any flight so far.
    const CellBits& touched() const { return m_touched; }
    /// Asked before each throw. Once it is true, the results are not whole.
    std::function<bool()> shouldStop = [] { return false; };

private:
    enum class Phase { Rising, Falling };

    ArcEnds trace(const Abilities& player, std::span<const Launch> launches, int jumpHeight, int lowestApex,
                  Silhouette* silhouette);
    void rise(Heights apex, std::span<const Launch> launches);
    void fall(Heights apex);
    void slideRoundCorners(Heights feet);
    void passThrough(Heights feet, Heights apex, Phase phase);
    void land(int row);
    void stopAtPlatforms(int row);
    void touch(Heights feet, int coreRow, Phase phase);
    void touchWord(int row, int index, quint64 cells, const Box& swept, Phase phase);
    void trigger(Heights feet, Phase phase);
    void addToSilhouette(Heights feet, int coreRow);

    const Terrain* m_terrain;
    bool m_hasPartner;
    CellBits m_touched;

    // Of the flights that are being followed.
    Abilities m_player{forms[0]};
    bool m_rises = false;
    Silhouette* m_silhouette = nullptr;
    ArcEnds m_ends;
    CellBits m_itemsTouched;
    CellBits m_itemsTouchedRising;
    XRanges m_places;
    XRanges m_scratch;
};

/// The part of a cell that a box of this width has to overlap, for its item to count.
Box itemBox(Symbol symbol, QPoint cell, int width);

} // namespace tilecade::adventure
