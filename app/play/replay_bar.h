#pragma once

#include "play/playback.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;

namespace tilecade {

/// The controls of a replay being watched. It never has the focus; keys are passed to it.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    explicit ReplayBar(QWidget* parent = nullptr);

    double speed() const;
    void resetSpeed();
    void showState(const Playback& playback, bool isRunning);
    void handleKey(Qt::Key key, bool isRepeat);

signals:
    void pauseToggled();
    void sought(int tick);
    void speedChanged(double speed);
    void takeOverRequested();
    void saveRequested();
    void closeRequested();

private:
    QPushButton* addButton(const char* name, const QString& icon, const QString& text,
                           const QString& toolTip);
    void setSpeedIndex(int index);

    QPushButton* m_pause;
    QSlider* m_slider;
    QLabel* m_time;
    QPushButton* m_speed;
    QPushButton* m_takeOver;
    int m_speedIndex = 0;
    std::optional<bool> m_showsRunning;
};

} // namespace tilecade
