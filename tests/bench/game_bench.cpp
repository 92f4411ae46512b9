#include "bench/bench.h"
#include "bench/large_level.h"
#include "contract/registry.h"
#include "platformer/platformer_game.h"
#include "platformer/player.h"
#include "play/game_view.h"
#include "support/levels.h"

#include <QCoreApplication>
#include <QGraphicsPixmapItem>
#include <QHash>

namespace tilecade::bench {
namespace {

constexpr QSize fullHd(1920, 1080);
constexpr int turns = 30;
constexpr int framesInTurn = 40;

class PooledScene {
public:
    PooledScene(const LevelSchema& level, ThemeLibrary& themes)
        : m_game(std::move(*startGame(level))), m_view(themes)
    {
        m_view.resize(fullHd);
        m_view.show();
        m_view.reset(level);
    }

    void frame()
    {
        m_game->step(pacing(m_game->tick()));
        m_view.present(*m_game, nullptr, 1);
        QCoreApplication::processEvents();
    }

private:
    std::unique_ptr<Game> m_game;
    GameView m_view;
};

/// The baseline: an item for every cell that is not empty, with the same art and scenery. Every actor is
/// moved, but none is animated.
class ItemPerCellScene : public QGraphicsView {
public:
    ItemPerCellScene(const LevelSchema& level, ThemeLibrary& themes)
        : m_theme(&themes.themeFor(level)), m_level(buildPlatformerLevel(level.rows)),
          m_board(level.rows.size()), m_view(m_camera.follow(fullHd, m_board, {}))
    {
        setScene(new QGraphicsScene(QRectF({}, m_board * m_view.cellSize), this));
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setViewportUpdateMode(FullViewportUpdate);
        level.rows.forEachSymbol([&](QPoint cell, Symbol symbol) { addCell(level, cell, symbol); });
        resize(fullHd);
        show();
    }

    void frame()
    {
        static_cast<Player*>(m_level.player())->held = pacing(m_tick++).front();
        m_level.step();
        for (size_t index = 0; index < m_actors.size(); ++index)
            m_actors[index]->setPos(m_level.actors().at(index)->pos.toPointF() * m_view.cellSize);
        m_view = m_camera.follow(fullHd, m_board, m_level.player()->pos.toPointF());
        centerOn(QRect({}, fullHd).center() - m_view.origin);
        QCoreApplication::processEvents();
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& /*area*/) override
    {
        painter->save();
        painter->resetTransform();
        m_theme->paintBackdrop(*painter, m_view, m_board);
        painter->restore();
    }

private:
    void addCell(const LevelSchema& level, QPoint cell, Symbol symbol)
    {
        const SymbolInfo* info = findKind(level)->symbolInfo(symbol);
        if (!info || symbol == emptySymbol)
            return;
        Neighbours around;
        around.symbols[1][1] = symbol;
        const int size = static_cast<int>(m_view.cellSize);
        const Picture picture = info->isTile() ? m_theme->tilePicture(around, {}, 0, size)
                                               : m_theme->spritePicture({symbol, info->box, {}}, 0, size);
        if (!m_pixmaps.contains(symbol))
            m_pixmaps[symbol] = QPixmap::fromImage(picture.image);
        QGraphicsPixmapItem* item = scene()->addPixmap(m_pixmaps[symbol]);
        item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        item->setOffset(picture.offset);
        item->setPos(cell * size);
        if (!info->isTile())
            m_actors.push_back(item);
    }

    Theme* m_theme;
    Level m_level;
    QSize m_board;
    Camera m_camera;
    Viewport m_view;
    int m_tick = 0;
    QHash<Symbol, QPixmap> m_pixmaps;
    std::vector<QGraphicsItem*> m_actors;
};

/// The scenes take turns, so that a change in the machine's load meets them all.
template <typename... Scene>
auto framesOf(Scene&&... scenes)
{
    std::array<std::vector<double>, sizeof...(scenes)> frames;
    const auto takeTurn = [](auto& scene, std::vector<double>& times) {
        sample(5, [&] { scene.frame(); }); // The processor's caches hold the scene before.
        std::ranges::copy(sample(framesInTurn, [&] { scene.frame(); }), std::back_inserter(times));
    };
    (sample(600, [&] { scenes.frame(); }), ...); // The art is drawn on first use.
    for (int turn = 0; turn < turns; ++turn) {
        auto times = frames.begin();
        (takeTurn(scenes, *times++), ...);
    }
    return frames;
}

} // namespace

void measureGame()
{
    ThemeLibrary themes;
    const LevelSchema vast = largeLevel({10, 10});
    const auto [small, large, naive] = framesOf(PooledScene(largeLevel({1, 1}), themes),
                                                PooledScene(vast, themes), ItemPerCellScene(vast, themes));
    for (const auto& [name, percent] : {std::pair("median", 50), {"99th percentile", 99}}) {
        const QString title = QStringLiteral("1920x1080 frame, 1000x400, 10,000 actors, ") + name;
        compare(title, percentile(large, percent), "ms", "100x40", percentile(small, percent), 1.25);
        compare(title, percentile(large, percent), "ms", "an item per cell", percentile(naive, percent), 0.1);
    }
    const auto [few, many] = framesOf(PooledScene(largePieceLevel({1, 1}), themes),
                                      PooledScene(largePieceLevel({10, 10}), themes));
    compare("1920x1080 frame, 1000x400, 10,000 pieces, median", percentile(many, 50), "ms", "100x40",
            percentile(few, 50), 1.25);
    report("1920x1080 frame, 1000x400, 10,000 pieces, 99th percentile", percentile(many, 99), "ms");
    for (const QString& path : test::campaignFiles()) {
        const LevelSchema level = test::packAt(path).last();
        const std::vector<double> frames = framesOf(PooledScene(level, themes)).front();
        report("1920x1080 frame, " + level.name(), percentile(frames, 50), "ms",
               QStringLiteral("99th percentile %1; a frame is 16.7").arg(percentile(frames, 99), 0, 'f', 1));
    }
}

} // namespace tilecade::bench
