#pragma once

#include "contract/findings.h"
#include "render/theme_library.h"
#include "sharing/shared_pack.h"

#include <QImage>

namespace tilecade {

/// The size that sites take for a link's preview.
constexpr QSize cardPictureSize(1200, 630);

/// One of a pack's levels, with the pack's name and author. `name` stands in for a missing title.
QImage renderCard(const SharedPack& pack, int index, const QString& name,
                  std::optional<Difficulty> difficulty, ThemeLibrary& themes);

} // namespace tilecade
