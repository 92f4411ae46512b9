#pragma once

#include "bomber/field.h"

namespace tilecade::bomber {

/// Which cells will burn and when, if no more bombs are placed. Chains count, and so does earth that an
/// earlier blast will have cleared.
class DangerMap {
public:
    /// Ticks of the field's clock. `until` is the first safe one.
    struct Spell {
        int from = 0;
        int until = 0;

        bool operator==(const Spell&) const = default;
    };

    explicit DangerMap(Field field);

    /// From the first flame to the last. Empty for a cell that stays safe.
    Spell spellAt(QPoint cell) const { return m_spells[cell]; }
    bool isSafeFrom(QPoint cell, int tick) const { return m_spells[cell].until <= tick; }
    bool isSafeDuring(QPoint cell, Spell stay) const
    {
        return isSafeFrom(cell, stay.from) || m_spells[cell].from >= stay.until;
    }

    /// For a danger that is no flame.
    void add(QPoint cell, Spell spell);

private:
    CellMap<Spell> m_spells;
};

} // namespace tilecade::bomber
