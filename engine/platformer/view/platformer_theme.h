#pragma once

#include "render/backdrop.h"
#include "render/svg_sheet.h"

namespace tilecade {

/// The platformer's drawn look: walls and scenery from one world's sheet, the rest from a shared one.
class PlatformerTheme : public Theme {
public:
    /// `scenery` names another sheet for the backdrop.
    explicit PlatformerTheme(const QString& world, const std::optional<QString>& scenery = std::nullopt);

    QColor color(Symbol symbol) const override;
    void paintBackdrop(QPainter& painter, const Viewport& view, QSize board) override;

protected:
    Look tileLook(const Neighbours& around, QPoint cell, double seconds) const override;
    Look spriteLook(const Sprite& sprite, double seconds) const override;
    void paint(QPainter& painter, const Look& look) override;

private:
    void paintWall(QPainter& painter, const Look& look);
    void paintLava(QPainter& painter, const Look& look);
    void paintCoin(QPainter& painter, const Look& look);
    void paintFireball(QPainter& painter, const Look& look);

    SvgSheet m_world;
    SvgSheet m_actors;
    std::unique_ptr<SvgSheet> m_scenery;
    Backdrop m_backdrop;
    QColor m_skyColor;
    QColor m_wallColor;
};

} // namespace tilecade
