#pragma once

#include "render/game_art.h"

#include <map>

namespace tilecade {

/// Finds the theme for a level, and loads each one when it is first needed.
class ThemeLibrary {
public:
    ArtStyle style() const { return m_style; }
    void setStyle(ArtStyle style) { m_style = style; }

    /// Nothing should move that is only for show.
    bool isCalm() const { return m_isCalm; }
    void setCalm(bool isCalm) { m_isCalm = isCalm; }

    /// It lives as long as the library.
    Theme& themeFor(const LevelSchema& level);

    /// They are drawn again when needed.
    void dropPictures();

private:
    ArtStyle m_style = ArtStyle::Illustrated;
    bool m_isCalm = false;
    std::map<QString, std::unique_ptr<Theme>> m_themes;
};

} // namespace tilecade
