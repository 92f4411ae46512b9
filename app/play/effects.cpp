#include "play/effects.h"

#include <QPainter>

#include <numbers>

namespace tilecade {

void Effects::add(const Event& event, double now)
{
    constexpr std::array<QRgb, 3> gold{0xffd23f, 0xfffbd9, 0xffe680};
    constexpr std::array<QRgb, 3> dust{0xffffff, 0xe8e4f4, 0xf4f0e4};
    constexpr std::array<QRgb, 3> fire{0xff5426, 0xffab26, 0x5a2030};
    constexpr std::array<QRgb, 3> glow{0xd9b8ff, 0x9ff0ff, 0xffffff};
    std::erase_if(m_particles,
                  [now](const Particle& particle) { return now > particle.born + particle.life; });
    switch (event.type) {
    case EventType::Jump: emitBurst({Shape::Puff, 4, 1.4, -1, 0.3, 0.11, dust}, event.at, now); break;
    case EventType::Land: emitBurst({Shape::Puff, 7, 2.2, -2, 0.35, 0.13, dust}, event.at, now); break;
    case EventType::Pickup:
        emitBurst({Shape::Ring, 1, 0, 0, 0.3, 1.1, gold}, event.at, now);
        emitBurst({Shape::Star, 10, 4.5, 6, 0.5, 0.2, gold}, event.at, now);
        break;
    case EventType::Death:
        m_shakenAt = now;
        emitBurst({Shape::Ring, 1, 0, 0, 0.35, 2, fire}, event.at, now);
        emitBurst({Shape::Puff, 26, 6, 12, 0.8, 0.17, fire}, event.at, now);
        break;
    case EventType::Place: emitBurst({Shape::Ring, 1, 0, 0, 0.2, 0.7, dust}, event.at, now); break;
    case EventType::Blast:
        m_shakenAt = now - 0.18; // Only the weak end of a shake.
        emitBurst({Shape::Puff, 10, 4, 0, 0.45, 0.14, fire}, event.at, now);
        break;
    case EventType::Crumble:
        emitBurst({Shape::Chip, 9, 4, 14, 0.6, 0.09, {0xb9814a, 0x8a5a32, 0xd9a866}}, event.at, now);
        break;
    case EventType::Hurt: m_shakenAt = now; [[fallthrough]];
    case EventType::Defeat:
        emitBurst({Shape::Puff, 12, 3, -2, 0.55, 0.2, dust}, event.at, now);
        emitBurst({Shape::Star, 5, 5, 8, 0.6, 0.2, gold}, event.at, now);
        break;
    case EventType::Open:
        emitBurst({Shape::Ring, 1, 0, 0, 0.6, 1.8, gold}, event.at, now);
        emitBurst({Shape::Star, 8, 3, -2, 0.8, 0.18, gold}, event.at, now);
        break;
    case EventType::Throw: emitBurst({Shape::Puff, 8, 3, -3, 0.35, 0.12, dust}, event.at, now); break;
    case EventType::Vanish:
    case EventType::Appear:
        emitBurst({Shape::Ring, 1, 0, 0, 0.45, 1.6, glow}, event.at, now);
        emitBurst({Shape::Star, 12, 4, -3, 0.6, 0.18, glow}, event.at, now);
        break;
    case EventType::Switch: emitBurst({Shape::Ring, 1, 0, 0, 0.3, 1.2, dust}, event.at, now); break;
    case EventType::Fire: emitBurst({Shape::Puff, 7, 1.6, -2, 0.45, 0.17, dust}, event.at, now); break;
    case EventType::Ride:
    case EventType::Prick:
    case EventType::Notice: break;
    case EventType::Clear:
        emitBurst({Shape::Flash, 1, 0, 0, 0.4, 0.55, dust}, event.at, now);
        emitBurst({Shape::Star, 3, 6, 3, 0.7, 0.22, gold}, event.at, now);
        break;
    case EventType::Win:
        emitBurst({Shape::Ring, 1, 0, 0, 0.6, 4, gold}, event.at, now);
        emitBurst({Shape::Chip, 40, 11, 12, 1, 0.13, {0xff4f64, 0x3f8cff, 0x3ecf7a}}, event.at, now);
        emitBurst({Shape::Star, 20, 8, 5, 1, 0.26, gold}, event.at, now);
        break;
    }
}

void Effects::emitBurst(const Burst& burst, Vector at, double now)
{
    for (int i = 0; i < burst.count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + m_random.fraction()) / burst.count;
        const QPointF speed =
            QPointF(std::cos(angle), std::sin(angle) - 0.4) * burst.speed * (0.4 + 0.6 * m_random.fraction());
        m_particles.push_back({burst.shape, at.toPointF(), speed, burst.gravity, now,
                               burst.life * (0.7 + 0.3 * m_random.fraction()), burst.size,
                               burst.colors.at(i % 3)});
    }
}

QPointF Effects::shake(double now) const
{
    constexpr double duration = 0.3;
    const double age = now - m_shakenAt;
    if (m_shakenAt == 0 || age < 0 || age > duration)
        return {};
    return QPointF(std::sin(age * 90), std::cos(age * 70)) * 0.14 * (1 - age / duration);
}

void Effects::paint(QPainter& painter, const Viewport& view, double now) const
{
    static const QPolygonF star{{0, -1}, {0.28, -0.28}, {1, 0},  {0.28, 0.28},
                                {0, 1},  {-0.28, 0.28}, {-1, 0}, {-0.28, -0.28}};
    for (const Particle& particle : m_particles) {
        const double age = std::max(0.0, now - particle.born);
        const double spent = age / particle.life;
        if (spent >= 1)
            continue;
        const QColor color(particle.color);
        const double radius = particle.size * view.cellSize *
                              (particle.shape == Shape::Ring ? 0.3 + 0.7 * spent : 1 - 0.5 * spent);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(1 - spent * spent);
        painter.translate(view.toPixels(particle.start + particle.speed * age +
                                        QPointF(0, particle.gravity * age * age / 2)));
        painter.rotate(age * particle.speed.x() * 120);
        painter.scale(radius, radius);
        painter.setPen(particle.shape == Shape::Ring ? QPen(color, 0.16 * (1 - spent)) : QPen(Qt::NoPen));
        painter.setBrush(particle.shape == Shape::Ring ? QBrush() : QBrush(color));
        if (particle.shape == Shape::Star)
            painter.drawPolygon(star);
        else if (particle.shape == Shape::Flash)
            painter.drawRect(QRectF(-1, -1, 2, 2));
        else if (particle.shape == Shape::Chip)
            painter.drawRect(QRectF(-1, -0.6, 2, 1.2));
        else
            painter.drawEllipse(QPointF(), 1, 1);
        painter.restore();
    }
}

} // namespace tilecade
