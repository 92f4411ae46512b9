#include "adventure/cannons.h"

#include "adventure/free_runs.h"
#include "adventure/symbols.h"

namespace tilecade::adventure {

Cannons::Cannons(const SymbolGrid& rows)
{
    FreeRuns free(rows);
    std::vector<QRect> areas;
    for (const QPoint cell : rows.findAll(cannon)) {
        for (const int way : {-1, 1}) {
            if (const QPoint muzzle = cell + QPoint(way, 0); free.isFree(muzzle))
                m_lines.push_back({areas.emplace_back(free.inRow(muzzle)), way});
        }
    }
    m_index = AreaIndex(areas);
}

} // namespace tilecade::adventure
