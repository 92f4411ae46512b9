#pragma once

#include "storage/key_bindings.h"

namespace tilecade {

/// A gamepad reaches a running game as keys of its own, beyond any of Qt's. Pad N steers player N, and every
/// pad steers a player who is alone.
constexpr Qt::Key padKey(int pad, size_t buttonIndex)
{
    constexpr int firstPadKey = 0x01f00000;
    return static_cast<Qt::Key>(firstPadKey + KeyBindings::slotOf(pad, buttonIndex));
}

constexpr bool isPadKey(Qt::Key key)
{
    return key >= padKey(0, 0) && key < padKey(maxPlayers, 0);
}

/// A widget with this property set to true wants pad keys while it has the focus, and Key_Pause for Start.
constexpr const char* takesPadKeysProperty = "takesPadKeys";
/// True for a game in which up is a jump: the jump button acts there, and the stick does not point up.
constexpr const char* padJumpsProperty = "padJumps";

} // namespace tilecade
