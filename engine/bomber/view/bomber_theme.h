#pragma once

#include "render/board_theme.h"
#include "schema/level_schema.h"

namespace tilecade {

class BomberTheme final : public BoardTheme {
public:
    explicit BomberTheme(const LevelSchema& level);

    QColor color(Symbol symbol) const override;

private:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;

    /// Names the walls.
    QString m_world;
};

} // namespace tilecade
