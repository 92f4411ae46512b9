#include "storage/campaign_pars.h"

#include "storage/library.h"
#include "storage/medal.h"

namespace tilecade {
namespace {

struct OriginalPar {
    const char* levelId;
    int seconds;
};

/// Players' medals rest on these, so they never change.
constexpr auto originalPars = std::to_array<OriginalPar>({
    {"3eb72b2e05fb4ff46818a47d6537bcd2", 13}, // First Steps
    {"b0bb5d3f77399b6cceb43b58ba00b59b", 11}, // Island Hop
    {"55246918443b89643a2a2568865ed589", 18}, // Hot Springs
    {"14b591c1900c420f5f5edb7a764ffa1b", 14}, // Rolling Fire
    {"d8785a9cd183adb9cb5529e3261bcf98", 16}, // Hanging Gardens
    {"63ea0587ddb97534586a6ccac1093314", 12}, // Fire Shower
    {"cda387658e1ec0c53945b9dd59302930", 9},  // The Ravine
    {"5f1f15887031e1b591328dd03a15c1c4", 13}, // Table Mountains
    {"a70f38b251d1c6851703b62a665fbe98", 13}, // Mind Your Head
    {"6a8262e865557761d4ba7204b282d277", 19}, // Dripstone Hall
    {"fa0ced20370e77229d7bf93b3129f066", 29}, // The Old Mine
    {"68d2fc924785c97c051856cc4466b87e", 16}, // Geyser Lake
    {"1bb55885f208665f95cab70dd8c1478f", 25}, // The Chimney
    {"e985b6a171aec5e052b8b91e2ae834fc", 31}, // The Geode
    {"38d01c391ab1a837deb19a107b458862", 18}, // The Long Drop
    {"917bc9c48a796ff7d014821d83b5f0e4", 26}, // Dragon's Gullet
    {"21469e65934bbbebb71b67cc2669331a", 24}, // The Ramparts
    {"9c0d0c101305ff706d734e8c16fcce46", 29}, // Broken Viaduct
    {"2ea08d129173e09d4568fde52e975ca0", 24}, // Hanging Banners
    {"2d2c3ed8b8e2b35110f8ec5dde45586c", 39}, // The Watchtower
    {"6fec9ba6591c97d582649bcd2c358006", 30}, // Chandelier Hall
    {"57ac8e3cf5e5e8e33c72002d5ad6f0c5", 34}, // The Sky Fleet
    {"537f70d8b5fb76c6c9f069598bbb36ee", 24}, // The Foundry
    {"9b3ba1a16812b3cfacec934af1d1d735", 47}, // The Crown
});

QHash<QString, std::optional<int>> readCampaignPars()
{
    QHash<QString, std::optional<int>> pars;
    for (const QString& path : Library::builtInPaths()) {
        const ListedPack world = Library::read(path);
        for (int index = 0; index < world.levels.size(); ++index)
            pars.insert(world.ids[index], parTicks(world.levels[index]));
    }
    return pars;
}

} // namespace

std::optional<int> campaignParTicks(const QString& levelId)
{
    static const QHash<QString, std::optional<int>> pars = readCampaignPars();
    return pars.value(levelId);
}

std::optional<int> originalParTicks(const QString& levelId)
{
    for (const OriginalPar& par : originalPars) {
        if (levelId == QLatin1StringView(par.levelId))
            return par.seconds * ticksPerSecond;
    }
    return std::nullopt;
}

} // namespace tilecade
