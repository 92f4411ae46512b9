#include "blocks/blocks_kind.h"

#include "blocks/blocks_analysis.h"
#include "blocks/blocks_bot.h"
#include "blocks/blocks_content.h"
#include "blocks/blocks_game.h"
#include "blocks/blocks_options.h"
#include "schema/json_tree.h"

#include "search/search.h"
#include <QJsonArray>

namespace tilecade {
namespace {

class BlocksChecks {
    Q_DECLARE_TR_FUNCTIONS(BlocksChecks)

public:
    static QList<Problem> run(const LevelSchema& level)
    {
        const QList<Tally> figures = blocks::figuresOf(level);
        for (const Tally& figure : figures) {
            if (const std::optional<Problem> problem = checkFit(figure, level.rows))
                return {*problem};
        }
        for (const Option<QJsonArray>* option : {&blocks::options::sequence, &blocks::options::opening}) {
            for (const QJsonValue index : option->in(level)) {
                if (index.toInt() >= figures.size())
                    return {{Severity::Error, tr("The option \"%1\" may only hold numbers from 0 to %2")
                                                  .arg(option->spec().key)
                                                  .arg(figures.size() - 1)}};
            }
        }
        return {};
    }

private:
    static std::optional<Problem> checkFit(const Tally& figure, const SymbolGrid& well)
    {
        const QSize size = figure.cells.size();
        if (size.boundedTo(well.size()) != size) {
            return Problem{Severity::Error, tr("In the option \"figures\", figure %1 is %2 x %3, but none "
                                               "may be larger than the well, %4 x %5")
                                                .arg(figure.variant)
                                                .arg(size.width())
                                                .arg(size.height())
                                                .arg(well.width())
                                                .arg(well.height())};
        }
        for (const QPoint part : figure.cells.findAll(blocks::falling)) {
            if (const QPoint cell = blocks::entryOf(size, well.size()) + part;
                well.at(cell) == blocks::filled)
                return Problem{Severity::Error,
                               tr("This block is where figure %1 enters the well").arg(figure.variant), cell};
        }
        return std::nullopt;
    }
};

LevelSchema emptyWell(QSize size)
{
    LevelSchema level{SymbolGrid(size)};
    level.properties.set("game", "blocks");
    return level;
}

LevelSchema blocksStarter()
{
    LevelSchema level = emptyWell({18, 10});
    blocks::options::stepMs.set(level, 800);
    shared_options::goal.set(level, 3);
    for (const int y : {0, 1, 2, 7, 8, 9})
        level.rows.set({17, y}, blocks::filled);
    return level;
}

/// A file that is only a list of figures is told from a pack by having lists where the rows would be.
std::optional<LevelSchema> importFigureFile(const JsonNode& root)
{
    JsonNode node = root;
    for (int depth = 0; depth < 2; ++depth) {
        if (node.type() != JsonNode::Type::Array || node.items().empty())
            return std::nullopt;
        node = node.items().front();
    }
    if (node.type() != JsonNode::Type::Array || node.items().empty() ||
        node.items().front().type() != JsonNode::Type::Number)
        return std::nullopt;
    LevelSchema level = emptyWell({21, 21});
    blocks::options::figures.set(level, root.toValue().toArray());
    return level;
}

} // namespace

const GameKind& blocksKind()
{
    static const GameKind kind{
        .id = "blocks",
        .name = {QT_TRANSLATE_NOOP("Games", "Blocks")},
        .controls = {QT_TRANSLATE_NOOP("Games", "Shift: ↑ ↓    Turn: ←\nFaster: →    Drop: Space")},
        .symbols = {{blocks::filled,
                     SymbolRole::Terrain,
                     {QT_TRANSLATE_NOOP("Games", "Block")},
                     {QT_TRANSLATE_NOOP("Games", "A cell that is filled from the start.")},
                     U"X\u0445\u0425"}},
        .options = {blocks::options::stepMs,
                    shared_options::goal.labelled({QT_TRANSLATE_NOOP("Games", "Goal, lines")}),
                    blocks::options::speedUp, blocks::options::figures, blocks::options::sequence,
                    blocks::options::opening},
        .style = PlayStyle::Arcade,
        .starterLevel = blocksStarter,
        .validate = BlocksChecks::run,
        .create = [](const LevelSchema& level, quint64 seed) -> std::unique_ptr<Game> {
            return std::make_unique<BlocksGame>(level, seed);
        },
        .importLevel = importFigureFile,
        .solve = searchLevelOf<blocksKind>,
        .traits = roundsForPoints,
        .searchModel = createBlocksBot,
        .packs = blocksPacks(),
        .sounds = blocksSounds(),
        .achievements = blocksAchievements(),
        .analysis = &blocksAnalysis(),
        .buttonRoles = {{Button::Up | Button::Down, {QT_TRANSLATE_NOOP("Games", "Shift")}},
                        {Button::Left, {QT_TRANSLATE_NOOP("Games", "Turn")}},
                        {Button::Right, {QT_TRANSLATE_NOOP("Games", "Faster")}},
                        {Button::Action, {QT_TRANSLATE_NOOP("Games", "Drop")}}},
    };
    return kind;
}

} // namespace tilecade
