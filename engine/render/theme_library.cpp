#include "render/theme_library.h"

#include "contract/registry.h"
#include "render/plain_theme.h"

#include <algorithm>

namespace tilecade {
namespace {

/// Only a sky. GridPainter draws the symbols, since all of them are unknown.
class UnknownGameTheme final : public Theme {
public:
    QColor color(Symbol symbol) const override
    {
        return symbol == emptySymbol ? QColor(0x34, 0xa6, 0xfb) : QColor(0xff, 0x64, 0x64);
    }

private:
    Look tileLook(const Neighbours& /*around*/, QPoint /*cell*/, double /*seconds*/) const override
    {
        return {};
    }
    Look spriteLook(const Sprite& /*sprite*/, double /*seconds*/) const override { return {}; }
    void paint(QPainter& /*painter*/, const Look& /*look*/) override {}
};

} // namespace

template <typename Make>
Theme& ThemeLibrary::cached(const QString& key, const Make& make)
{
    std::unique_ptr<Theme>& theme = m_themes[key];
    if (!theme)
        theme = make();
    return *theme;
}

Theme& ThemeLibrary::themeFor(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    if (!kind)
        return cached({}, [] { return std::make_unique<UnknownGameTheme>(); });
    const auto found =
        std::ranges::find(registeredArt(), kind->id, [](const GameArt* art) { return art->kind->id; });
    if (found == registeredArt().end())
        return cached(kind->id + " plain", [kind] { return std::make_unique<PlainTheme>(*kind); });

    const GameArt& art = **found;
    if (m_style == ArtStyle::Classic && art.makeClassicTheme)
        return cached(kind->id + " classic", art.makeClassicTheme);
    QString key = kind->id + " illustrated";
    for (const OptionSpec& option : art.options)
        key += u' ' + option.valueIn(level.options()).toVariant().toString();
    return cached(key, [&] { return art.makeTheme(level); });
}

void ThemeLibrary::dropPictures()
{
    for (const auto& [key, theme] : m_themes)
        theme->dropPictures();
}

} // namespace tilecade
