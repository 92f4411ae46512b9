#pragma once

#include "storage/key_bindings.h"

namespace tilecade {

/// One of the program's own texts, with these keys in place of the usual ones that it names.
QString withBoundKeys(const QString& text, const KeyBindings& keys);

/// A hint that teaches the controls, in a built-in level or a copy of one, names these keys. Any other hint
/// is as its author wrote it.
QString hintWithBoundKeys(const QString& hint, const KeyBindings& keys);

} // namespace tilecade
