#pragma once

#include <QComboBox>

namespace tilecade {

/// A choice between two arrows, as game menus have it. Left and Right turn through it, and Up and Down leave
/// it. A click on its text opens the whole list.
class Stepper : public QComboBox {
    Q_OBJECT
public:
    /// The label stands at its left end, unless it is empty.
    explicit Stepper(const QString& name, QString label = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The value with its arrows.
    QRect dial() const;
    void turn(int steps);

    QString m_label;
};

} // namespace tilecade
