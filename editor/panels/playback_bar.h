#pragma once

#include "analysis/insight.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace tilecade {

/// Below the canvas: plays the route on show, with a time slider, a speed and the route's legend.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    explicit PlaybackBar(Insight& insight, QWidget* parent = nullptr);

private:
    static QPushButton* makeButton(const char* name, const QString& icon, const QString& toolTip);
    void fillSpeeds();
    void showPosition();
    void showRoutes();

    Insight* m_insight;
    QPushButton* m_play;
    QPushButton* m_stop;
    QSlider* m_slider;
    QLabel* m_time;
    QComboBox* m_speed;
    QComboBox* m_routes;
    QList<RouteChoice> m_choices;
};

} // namespace tilecade
