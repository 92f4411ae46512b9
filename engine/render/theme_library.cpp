#include "render/theme_library.h"

#include "games/registry.h"
#include "render/classic_theme.h"
#include "render/platformer_theme.h"

namespace tilecade {

Theme& ThemeLibrary::themeFor(const LevelSchema& level)
{
    const QString world =
        m_style == ArtStyle::Illustrated ? optionValue(level, u"look").toString() : QString();
    std::unique_ptr<Theme>& theme = m_themes[world];
    if (!theme && world.isEmpty())
        theme = std::make_unique<ClassicTheme>();
    else if (!theme)
        theme = std::make_unique<PlatformerTheme>(world);
    return *theme;
}

} // namespace tilecade
