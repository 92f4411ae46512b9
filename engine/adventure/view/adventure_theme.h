#pragma once

#include "platformer/view/platformer_theme.h"
#include "schema/level_schema.h"

namespace tilecade {

/// The platformer's worlds, with Adventure's players and things in them.
class AdventureTheme final : public PlatformerTheme {
public:
    explicit AdventureTheme(const LevelSchema& level);

    QColor color(Symbol symbol) const override;

private:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;

    SvgSheet m_sheet;
};

} // namespace tilecade
