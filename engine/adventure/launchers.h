#pragma once

#include "adventure/area_index.h"
#include "adventure/box.h"
#include "core/symbol_grid.h"

namespace tilecade::adventure {

/// A piece from which a flight starts that does not start on a floor. For the bound it is everywhere on its
/// track at once, and is never used up.
struct Launcher {
    enum class Kind { Spring, Flyer, Lift, Teleporter };

    Kind kind = Kind::Spring;
    /// It may act on a player who overlaps these columns, with the feet between this top and bottom.
    Box trigger;
    /// For a teleporter.
    QPoint destination = {};
};

class Launchers {
public:
    Launchers() = default;
    explicit Launchers(const SymbolGrid& rows);

    bool isEmpty() const { return m_all.empty(); }
    const Launcher& operator[](int index) const { return m_all[index]; }

    /// Calls visit(index) for each that may act on a player whose soles are somewhere in a box.
    template <typename Visit>
    void forEachActingOn(const Box& soles, Visit visit) const
    {
        m_index.forEachMeeting(soles.cells(), [&](int index) {
            if (m_all[index].trigger.overlaps(soles))
                visit(index);
        });
    }

private:
    std::vector<Launcher> m_all;
    AreaIndex m_index;
};

} // namespace tilecade::adventure
