#pragma once

#include <QAbstractButton>

namespace tilecade {

/// A button that is a rounded plate with other widgets laid out on it.
class CardButton : public QAbstractButton {
public:
    CardButton();

    /// `edge` is drawn while the card is chosen or under the mouse. Any of them may be transparent.
    void setColors(const QColor& plate, const QColor& edge);
    void setChosen(bool isChosen);
    /// A card that is not takes neither clicks nor the focus, but is not greyed.
    void setClickable(bool isClickable);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool hitButton(const QPoint& position) const override;

private:
    QColor m_plate = Qt::transparent;
    QColor m_edge = Qt::transparent;
    bool m_isChosen = false;
    bool m_isClickable = false;
};

} // namespace tilecade
