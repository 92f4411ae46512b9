#include "play/replay_bar.h"

#include "ui/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace tilecade {

constexpr std::array replaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0};
constexpr int speedCount = static_cast<int>(replaySpeeds.size());
constexpr int usualSpeedIndex = 2;

ReplayBar::ReplayBar(QWidget* parent)
    : QFrame(parent), m_slider(new QSlider(Qt::Horizontal)), m_time(plainLabel())
{
    setObjectName("replayBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 14, 8);
    row->setSpacing(10);
    m_pause = addButton("replayPause", "pause", {}, tr("Play or pause (Space)"));
    m_slider->setObjectName("replaySeek");
    m_slider->setAccessibleName(tr("Position"));
    m_slider->setToolTip(tr("Seek (← →)"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    m_speed = addButton("replaySpeed", {}, {}, tr("Speed (↑ ↓)"));
    m_speed->setFixedWidth(76);
    m_takeOver = addButton("takeOver", "play", tr("Take over (T)"),
                           tr("Play on from here. Such a run sets no record."));
    connect(m_pause, &QPushButton::clicked, this, &ReplayBar::pauseToggled);
    connect(m_slider, &QSlider::valueChanged, this, &ReplayBar::sought);
    connect(m_speed, &QPushButton::clicked, this, [this] { setSpeedIndex((m_speedIndex + 1) % speedCount); });
    connect(m_takeOver, &QPushButton::clicked, this, &ReplayBar::takeOverRequested);
    connect(addButton("saveReplay", "save", tr("Save (S)"), tr("Save as a replay file")),
            &QPushButton::clicked, this, &ReplayBar::saveRequested);
    connect(addButton("closeReplay", {}, tr("Close (Esc)"), tr("Stop watching")), &QPushButton::clicked, this,
            &ReplayBar::closeRequested);
    resetSpeed();
    hide();
}

QPushButton* ReplayBar::addButton(const char* name, const QString& icon, const QString& text,
                                  const QString& toolTip)
{
    QPushButton* button = iconButton(icon, text);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setAccessibleName(text.isEmpty() ? toolTip : text);
    button->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(button);
    return button;
}

double ReplayBar::speed() const
{
    return replaySpeeds.at(m_speedIndex);
}

void ReplayBar::resetSpeed()
{
    setSpeedIndex(usualSpeedIndex);
}

void ReplayBar::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, speedCount - 1);
    m_speed->setText(tr("%L1×").arg(speed()));
    emit speedChanged(speed());
}

void ReplayBar::showState(const Session& session, bool isRunning)
{
    const int position = session.playback()->position();
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(session.run().replay().ticks());
    if (!m_slider->isSliderDown())
        m_slider->setValue(position);
    m_time->setText(formatTicks(position) + " / " + formatTicks(m_slider->maximum()));
    m_takeOver->setEnabled(session.isSeeking() || session.game().status() == Status::Playing);
    if (std::exchange(m_showsRunning, isRunning) != isRunning)
        m_pause->setIcon(namedIcon(isRunning ? "pause" : "play"));
}

void ReplayBar::handleKey(Qt::Key key, bool isRepeat)
{
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        emit sought(m_slider->value() + (key == Qt::Key_Left ? -1 : 1) * ticksPerSecond);
    if (isRepeat)
        return;
    switch (key) {
    case Qt::Key_Up: setSpeedIndex(m_speedIndex + 1); break;
    case Qt::Key_Down: setSpeedIndex(m_speedIndex - 1); break;
    case Qt::Key_Home:
    case Qt::Key_R: emit sought(0); break;
    case Qt::Key_Return:
    case Qt::Key_Space:
    case Qt::Key_P: emit pauseToggled(); break;
    case Qt::Key_T: m_takeOver->click(); break;
    case Qt::Key_S: emit saveRequested(); break;
    case Qt::Key_Escape: emit closeRequested(); break;
    default: break;
    }
}

} // namespace tilecade
