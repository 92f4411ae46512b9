#pragma once

#include "document/document.h"
#include "render/theme_library.h"

class QWidget;

namespace tilecade {

/// Shows which of the current level's unknown symbols are pieces in the newest format, and raises the format
/// if the author agrees. False if they do not.
bool offerNewestFormat(Document& document, ThemeLibrary& themes, QWidget& window);

} // namespace tilecade
