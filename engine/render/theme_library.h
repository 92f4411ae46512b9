#pragma once

#include "render/theme.h"
#include "schema/level_schema.h"

#include <map>

namespace tilecade {

enum class ArtStyle { Illustrated, Classic };

/// Finds the theme for a level, and loads each one when it is first needed.
class ThemeLibrary {
public:
    ArtStyle style() const { return m_style; }
    void setStyle(ArtStyle style) { m_style = style; }

    /// It lives as long as the library.
    Theme& themeFor(const LevelSchema& level);

private:
    ArtStyle m_style = ArtStyle::Illustrated;
    std::map<QString, std::unique_ptr<Theme>> m_themes;
};

} // namespace tilecade
