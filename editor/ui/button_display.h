#pragma once

#include "core/input.h"

#include <QCoreApplication>
#include <QWidget>

namespace tilecade {

struct GameKind;

/// A row of key caps that light up while their buttons are held. It has its own dark plate, so it can lie
/// over a game, and it lets the mouse through.
class ButtonDisplay : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ButtonDisplay)

public:
    static constexpr int usualKeySize = 26;

    explicit ButtonDisplay(QWidget* parent = nullptr);

    /// Those that are held.
    Buttons buttons() const { return m_held; }
    void setButtons(Buttons held);
    /// Those that have a cap: at first, all five.
    Buttons shownButtons() const { return m_shown; }
    void setShownButtons(Buttons shown);
    /// The arrows, and the action button if the game has one.
    void showButtonsOf(const GameKind& kind);
    /// Says whose buttons they are. May be empty.
    void setLabel(const QString& label);
    /// Of the label and of a lit cap. A dark arrow is drawn on it.
    void setColor(const QColor& color);
    /// The side of a cap, in pixels.
    void setKeySize(int size);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int gap() const;
    QFont labelFont() const;
    /// With the space around it.
    int labelWidth() const;
    int capWidth(Button button) const;
    void paintCap(QPainter& painter, const QRectF& cap, Button button) const;
    void relayout();

    Buttons m_held;
    Buttons m_shown;
    QString m_label;
    QColor m_color;
    int m_keySize = usualKeySize;
};

} // namespace tilecade
