#include "render/theme_library.h"

#include "games/registry.h"
#include "platformer/platformer_kind.h"
#include "render/adventure_theme.h"
#include "render/blocks_theme.h"
#include "render/bomber_theme.h"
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

std::unique_ptr<Theme> makePlatformerTheme(const LevelSchema& level)
{
    return std::make_unique<PlatformerTheme>(optionValue(level, u"look").toString());
}

struct ThemeMaker {
    std::unique_ptr<Theme> (*make)(const LevelSchema&);
    /// The options that show in the art, and so tell the game's themes apart.
    QStringList options = {};
};

} // namespace

Theme& ThemeLibrary::themeFor(const LevelSchema& level)
{
    static const std::map<QString, ThemeMaker> makers{
        {"platformer", {makePlatformerTheme, {"look"}}},
        {"snake", {makeTheme<SnakeTheme>, {"borders", "direction"}}},
        {"blocks", {makeTheme<BlocksTheme>}},
        {"adventure", {makeTheme<AdventureTheme>, {"look"}}},
        {"bomber", {makeTheme<BomberTheme>, {"look"}}}};
    static const ThemeMaker classic{
        [](const LevelSchema&) -> std::unique_ptr<Theme> { return std::make_unique<ClassicTheme>(); }};

    const GameKind* kind = findKind(level);
    const bool isClassic = !kind || (m_style == ArtStyle::Classic && kind == &platformerKind());
    const ThemeMaker& maker = isClassic ? classic : makers.at(kind->id);
    QString key = isClassic ? QString() : kind->id;
    for (const QString& option : maker.options)
        key += u' ' + optionValue(level, option).toVariant().toString();
    std::unique_ptr<Theme>& theme = m_themes[key];
    if (!theme)
        theme = maker.make(level);
    return *theme;
}

void ThemeLibrary::dropPictures()
{
    for (const auto& [key, theme] : m_themes)
        theme->dropPictures();
}

} // namespace tilecade
