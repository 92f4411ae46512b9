#pragma once

#include "sharing/shared_pack.h"

class QWidget;

namespace tilecade {

class ThemeLibrary;

/// When the user is asked what a pack's symbols stand for.
enum class MapOffer {
    Always,
    ForUnknownSymbols,
    /// Only where playing at once would be pointless, as with no floor to stand on.
    ForUnknownTerrain,
};

/// Shows the SymbolMapDialog, with `accept` on its button. Returns the pack if the user has changed it.
std::optional<Pack> offerToMapSymbols(const Pack& pack, MapOffer when, const QString& accept,
                                      ThemeLibrary& themes, QWidget& window,
                                      const TilePictures& tilePictures = {});

} // namespace tilecade
