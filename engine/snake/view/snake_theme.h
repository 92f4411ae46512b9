#pragma once

#include "render/board_theme.h"
#include "schema/level_schema.h"

namespace tilecade {

class SnakeTheme final : public BoardTheme {
public:
    explicit SnakeTheme(const LevelSchema& level);

    QColor color(Symbol symbol) const override;

private:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;
    void paintSnake(QPainter& painter, const Look& look);

    /// The way that a drawn head faces.
    Facing m_firstHeading;
};

} // namespace tilecade
