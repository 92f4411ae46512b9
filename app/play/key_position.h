#pragma once

#include <qnamespace.h>

class QKeyEvent;

namespace tilecade {

/// The key as a US keyboard would name it, so that letters work by position on any layout.
Qt::Key keyByPosition(const QKeyEvent& event);

} // namespace tilecade
