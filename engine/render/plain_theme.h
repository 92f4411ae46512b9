#pragma once

#include "contract/game_kind.h"
#include "render/theme.h"

namespace tilecade {

/// For a game without art of its own: each symbol is written on a tile of its own colour.
class PlainTheme final : public Theme {
public:
    explicit PlainTheme(const GameKind& kind) : m_kind(&kind) {}

    QColor color(Symbol symbol) const override;
    void paintBackdrop(QPainter& painter, const Viewport& view, QSize board) override;

private:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;

    const GameKind* m_kind;
};

} // namespace tilecade
