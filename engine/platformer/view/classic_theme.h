#pragma once

#include "render/theme.h"

namespace tilecade {

/// The platformer's first look: flat boxes that are exactly the hit boxes.
class ClassicTheme final : public Theme {
public:
    QColor color(Symbol symbol) const override;

private:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;
};

} // namespace tilecade
