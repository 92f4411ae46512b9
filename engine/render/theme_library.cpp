#include "render/theme_library.h"

#include "games/registry.h"
#include "render/blocks_theme.h"
#include "render/classic_theme.h"
#include "render/platformer_theme.h"
#include "render/snake_theme.h"

namespace tilecade {

namespace {

template <typename GameTheme>
std::unique_ptr<Theme> makeTheme(const LevelSchema& level)
{
    return std::make_unique<GameTheme>(level);
}

} // namespace

Theme& ThemeLibrary::themeFor(const LevelSchema& level)
{
    using Factory = std::unique_ptr<Theme> (*)(const LevelSchema&);
    static const std::map<QString, Factory> otherGames{{"snake", makeTheme<SnakeTheme>},
                                                       {"blocks", makeTheme<BlocksTheme>}};
    if (const auto game = otherGames.find(level.game()); game != otherGames.end() && findKind(level)) {
        // The options that show in the art tell a game's themes apart.
        QString key = game->first;
        for (const QStringView option : {u"borders", u"direction"})
            key += u' ' + optionValue(level, option).toVariant().toString();
        std::unique_ptr<Theme>& theme = m_themes[key];
        if (!theme)
            theme = game->second(level);
        return *theme;
    }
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
