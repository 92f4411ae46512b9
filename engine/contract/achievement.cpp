#include "contract/achievement.h"

#include <algorithm>

namespace tilecade {

int roundScore(const Attempt& attempt)
{
    return attempt.game.score();
}

FromRecords winsIn(const QString& packPath)
{
    return {[packPath](const QList<PackRecord>& packs) {
        const auto pack = std::ranges::find(packs, packPath, &PackRecord::path);
        return pack == packs.end() ? 0 : pack->levelsWon;
    }};
}

FromRecords goldMedalsIn(const QString& game)
{
    return {[game](const QList<PackRecord>& packs) {
        int medals = 0;
        for (const PackRecord& pack : packs) {
            if (pack.game == game)
                medals += pack.goldMedals;
        }
        return medals;
    }};
}

} // namespace tilecade
