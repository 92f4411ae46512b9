#pragma once

#include "home/level_checks.h"
#include "home/level_ratings.h"
#include "render/theme_library.h"
#include "storage/library.h"
#include "storage/settings.h"

namespace tilecade {

/// What the screens share. It outlives all of them.
struct AppContext {
    explicit AppContext(UserFolders userFolders);

    /// Puts the settings' language and look into effect, for screens that are made from now on.
    void applySettings();

    UserFolders folders;
    Settings settings;
    Progress progress;
    Library library;
    LevelChecks checks;
    LevelRatings ratings;
    ThemeLibrary themes;
};

} // namespace tilecade
