#pragma once

#include "sharing/shared_pack.h"

namespace tilecade {

/// The levels, art and texts of a page, in the shape of `PageData` in resources/page/data.js.
QJsonObject pageDataOf(const SharedPack& pack, const QString& title);

/// A file that is built into the program.
QString resourceText(const QString& name);

} // namespace tilecade
