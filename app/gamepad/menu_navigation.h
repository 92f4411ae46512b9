#pragma once

#include "gamepad/pad_driver.h"

class QWidget;

namespace tilecade {

/// The widget that a key would go to. Null while no window of ours is active.
QWidget* inputWidget();

/// Does what a press of the button means outside a running game. It may run a dialog before it returns.
void navigate(PadButton button, bool isRepeat);

} // namespace tilecade
