#pragma once

#include <QWidget>

namespace tilecade {

/// Shows a card, small and with round corners.
class CardView : public QWidget {
public:
    explicit CardView(int width);

    void setCard(const QImage& card);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_card;
};

} // namespace tilecade
