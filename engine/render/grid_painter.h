#pragma once

#include "contract/game_kind.h"
#include "render/theme_library.h"
#include "render/viewport.h"

namespace tilecade {

/// Draws a board for the game, the editor and every picture of a level. The cost follows what is visible.
/// The QPainter must work in device pixels.
class GridPainter {
public:
    /// Below this, cells are too small for their art; use overview() instead.
    static constexpr int smallestCell = 8;

    enum class Outside { Hidden, Shown };

    GridPainter(const LevelSchema& level, ThemeLibrary& themes);

    /// One that also draws the symbols of the game's later formats.
    GridPainter inNewestFormat() const;

    Theme& theme() const { return *m_theme; }

    void paintTerrain(QPainter& painter, const SymbolGrid& board, const Viewport& view, double seconds,
                      Outside outside) const;
    /// Actors where they start, and unknown symbols as themselves.
    void paintMarkers(QPainter& painter, const SymbolGrid& board, const Viewport& view) const;

    /// Paints a pixel for each cell of an area into an image of the board's size.
    void updateOverview(QImage& image, const SymbolGrid& board, QRect area) const;
    QImage overview(const SymbolGrid& board) const;
    /// At rest, for a picture that does not move.
    void paintSprite(QPainter& painter, const Sprite& sprite, const Viewport& view) const;
    QImage picture(const Tally& tally, QSize size) const;
    /// One symbol on its own, filling a square.
    QImage icon(Symbol symbol, int size) const;

private:
    Picture restingPicture(const SymbolInfo& info, int cellSize, FacingSet joins = {}) const;

    /// Null for a game that this version does not have: all its symbols are unknown.
    const GameKind* m_kind;
    Theme* m_theme;
};

} // namespace tilecade
