#include "window/symbol_map_offer.h"

#include "contract/registry.h"
#include "ui/progress_wait.h"
#include "window/symbol_map_dialog.h"

#include <algorithm>

namespace tilecade {
namespace {

/// Empty if there is nothing to ask about.
QList<SymbolUse> symbolsToAskAbout(const Pack& pack, MapOffer when)
{
    const auto isFamiliar = [](const LevelSchema& level) { return unknownSymbols(level).isEmpty(); };
    if (when != MapOffer::Always && std::ranges::all_of(pack, isFamiliar))
        return {};
    const QList<SymbolUse> uses = surveySymbols(pack);
    const auto isUnknownTerrain = [&](const SymbolUse& use) {
        const SymbolInfo* tile = findKind(pack[use.firstLevel])->symbolInfo(use.likely);
        return use.likely != use.symbol && tile && tile->isTile();
    };
    return when != MapOffer::ForUnknownTerrain || std::ranges::any_of(uses, isUnknownTerrain)
               ? uses
               : QList<SymbolUse>();
}

} // namespace

std::optional<Pack> offerToMapSymbols(const Pack& pack, MapOffer when, const QString& accept,
                                      ThemeLibrary& themes, QWidget& window, const TilePictures& tilePictures)
{
    const bool isMapWithUnknownTiles = !tilePictures.isEmpty() && when == MapOffer::ForUnknownTerrain;
    const QList<SymbolUse> uses =
        resultWithProgress(window, SymbolMapDialog::tr("Looking at the symbols…"), [&] {
            return symbolsToAskAbout(pack, isMapWithUnknownTiles ? MapOffer::ForUnknownSymbols : when);
        });
    if (uses.isEmpty())
        return std::nullopt;
    const TileImages images =
        resultWithProgress(window, SymbolMapDialog::tr("Looking at the symbols…"),
                           [&, size = qRound(SymbolMapDialog::tileImageSize * window.devicePixelRatioF())] {
                               return loadTileImages(tilePictures, size);
                           });
    SymbolMapDialog dialog(pack, uses, accept, themes, &window, images);
    if (dialog.exec() != QDialog::Accepted || dialog.mapping().isEmpty())
        return std::nullopt;
    return resultWithProgress(window, SymbolMapDialog::tr("Mapping the symbols…"),
                              [&pack, mapping = dialog.mapping()] { return mapping.appliedTo(pack); });
}

} // namespace tilecade
