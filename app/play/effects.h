#pragma once

#include "contract/game.h"
#include "core/random.h"
#include "render/viewport.h"

#include <QColor>

class QPainter;

namespace tilecade {

/// Sparks, dust and confetti. They run on the game's time, so a pause stops them.
class Effects {
public:
    void add(const Event& event, double now);
    void clear() { *this = {}; }
    void paint(QPainter& painter, const Viewport& view, double now) const;
    /// How far a death throws the picture, in cells.
    QPointF shake(double now) const;

private:
    enum class Shape { Puff, Star, Chip, Ring, Flash };

    struct Burst {
        Shape shape;
        int count;
        double speed;
        double gravity;
        double life;
        double size;
        std::array<QRgb, 3> colors;
    };

    struct Particle {
        Shape shape;
        QPointF start;
        QPointF speed;
        double gravity;
        double born;
        double life;
        double size;
        QRgb color;
    };

    void emitBurst(const Burst& burst, Vector at, double now);

    std::vector<Particle> m_particles;
    double m_shakenAt = 0;
    Random m_random;
};

} // namespace tilecade
