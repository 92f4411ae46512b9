#include "home/poster.h"

#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "core/input_script.h"
#include "render/grid_painter.h"
#include "render/level_picture.h"

#include <QJsonArray>
#include <QPainter>

namespace tilecade {

QImage renderPoster(const GameKind& kind, ArtStyle style, QSize size)
{
    ThemeLibrary themes; // Its own, so that five games' art does not stay in memory.
    themes.setStyle(style);
    const Pack posters = readPackFile(":/posters.json")->levels;
    const auto level = std::ranges::find(posters, kind.id, &LevelSchema::game);
    if (level == posters.end())
        return renderThumbnail(kind.starterLevel(), themes, size);

    const QJsonArray scripts = level->properties.value(u"inputs").toArray();
    const std::unique_ptr<Game> game = std::move(*startGame(*level, 0, static_cast<int>(scripts.size())));
    QList<InputScript> inputs;
    for (const QJsonValue script : scripts)
        inputs.append(*InputScript::parse(script.toString()));
    while (game->tick() < inputs.first().ticks()) {
        Inputs held;
        for (int player = 0; player < inputs.size(); ++player)
            held.at(player) = inputs[player].at(game->tick());
        game->step(held);
    }

    // The board covers the picture, and stands on its lower edge.
    const QSize cells = game->board().size();
    const int cellSize =
        std::max((size.width() - 1) / cells.width(), (size.height() - 1) / cells.height()) + 1;
    const QSize spare = size - cells * cellSize;
    const Viewport view{size, static_cast<double>(cellSize), {spare.width() / 2, spare.height()}};
    const GridPainter art(*level, themes);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    art.theme().paintBackdrop(painter, view, cells);
    art.paintTerrain(painter, game->board(), view, 0, GridPainter::Outside::Hidden);
    std::vector<Sprite> sprites;
    game->collectSprites(view.visibleArea(), sprites);
    for (const Sprite& sprite : sprites)
        art.paintSprite(painter, sprite, view);
    painter.end();
    return image;
}

} // namespace tilecade
