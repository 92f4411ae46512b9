#pragma once

#include <QPoint>

namespace tilecade {

/// A position, size or speed in cells. y points down.
struct Vector {
    double x = 0;
    double y = 0;

    constexpr Vector() = default;
    constexpr explicit Vector(double xValue) : x(xValue) {}
    constexpr Vector(double xValue, double yValue) : x(xValue), y(yValue) {}
    constexpr explicit Vector(QPoint cell) : x(cell.x()), y(cell.y()) {}

    constexpr Vector plus(Vector other) const { return {x + other.x, y + other.y}; }
    constexpr Vector times(double factor) const { return {x * factor, y * factor}; }
    constexpr QPointF toPointF() const { return {x, y}; }

    constexpr Vector operator-() const { return {-x, -y}; }
    constexpr Vector& operator+=(Vector other) { return *this = plus(other); }
    friend constexpr Vector operator+(Vector a, Vector b) { return a.plus(b); }
    friend constexpr Vector operator-(Vector a, Vector b) { return a.plus(-b); }
    friend constexpr Vector operator*(Vector vector, double factor) { return vector.times(factor); }
    friend constexpr Vector operator*(double factor, Vector vector) { return vector.times(factor); }
    friend constexpr bool operator==(Vector, Vector) = default;
};

constexpr Vector middleOf(QPoint cell)
{
    return Vector(cell) + Vector(0.5, 0.5);
}

} // namespace tilecade
