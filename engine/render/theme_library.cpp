#include "render/theme_library.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade {

Theme& ThemeLibrary::themeFor(const LevelSchema& level)
{
    const QList<const GameArt*>& all = registeredArt();
    const auto own = std::ranges::find(all, findKind(level), &GameArt::kind);
    // A game without art gets the plainest look that there is.
    const GameArt& art = own != all.end() ? **own : **std::ranges::find_if(all, [](const GameArt* other) {
        return other->makeClassicTheme != nullptr;
    });
    const bool isClassic = own == all.end() || (m_style == ArtStyle::Classic && art.makeClassicTheme);
    QString key = art.kind->id + (isClassic ? " classic" : "");
    for (const OptionSpec& option : isClassic ? QList<OptionSpec>() : art.options)
        key += u' ' + option.valueIn(level.options()).toVariant().toString();
    std::unique_ptr<Theme>& theme = m_themes[key];
    if (!theme)
        theme = isClassic ? art.makeClassicTheme() : art.makeTheme(level);
    return *theme;
}

void ThemeLibrary::dropPictures()
{
    for (const auto& [key, theme] : m_themes)
        theme->dropPictures();
}

} // namespace tilecade
