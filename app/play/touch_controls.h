#pragma once

#include "core/input.h"

#include <QWidget>

#include <optional>

namespace tilecade {

/// A round control on the screen, for a finger or the mouse. Each takes its own finger, so two work at once.
class TouchControl : public QWidget {
    Q_OBJECT

public:
    TouchControl(const char* name, const QString& description, int diameter);

    Buttons held() const { return m_held; }

signals:
    /// Lets a touch count that is over within a tick.
    void pressed(Buttons buttons);

protected:
    /// From the middle, in radii. None when it is not touched.
    std::optional<QPointF> touch() const { return m_touch; }
    virtual Buttons buttonsAt(QPointF offset) const = 0;
    /// Draws in radii, about the middle.
    virtual void paintFace(QPainter& painter) const = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(std::optional<QPointF> position);

    std::optional<QPointF> m_touch;
    Buttons m_held;
};

class Joystick final : public TouchControl {
    Q_OBJECT

public:
    Joystick();

private:
    Buttons buttonsAt(QPointF offset) const override;
    void paintFace(QPainter& painter) const override;
};

class ActionPad final : public TouchControl {
    Q_OBJECT

public:
    ActionPad();

    void setUp(Button button, const QString& icon);

private:
    Buttons buttonsAt(QPointF /*offset*/) const override { return m_button; }
    void paintFace(QPainter& painter) const override;

    Button m_button = Button::Action;
    QString m_icon;
};

} // namespace tilecade
