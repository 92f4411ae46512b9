#pragma once

#include "contract/game_kind.h"
#include "storage/settings.h"

#include <QObject>

class QGridLayout;

namespace tilecade {

class ActionPad;
class Joystick;

/// The joystick and the action button in a game's lower corners, and when they show.
class OnScreenControls : public QObject {
    Q_OBJECT
public:
    /// They go into the layout's first cell, over what is there.
    OnScreenControls(const Settings& settings, QGridLayout& layout);

    /// Null hides them, as for a replay.
    void showFor(const GameKind* kind);
    /// A touch brings them up and a key puts them away, unless the settings say otherwise.
    void setTouched(bool isTouched) { m_isTouched = isTouched; }
    bool areShown() const;
    Buttons held() const;

signals:
    void pressed(Buttons buttons);

private:
    const Settings* m_settings;
    const GameKind* m_kind = nullptr;
    Joystick* m_joystick;
    ActionPad* m_action;
    bool m_isTouched;
};

} // namespace tilecade
