// A program written against the engine of Tilecade 0.1. It must compile and run unchanged for ever.

#include "core/cell_map.h"
#include "core/checksum.h"
#include "core/facing.h"
#include "core/game.h"
#include "core/game_kind.h"
#include "core/input.h"
#include "core/input_script.h"
#include "core/option_spec.h"
#include "core/phrase.h"
#include "core/random.h"
#include "core/result.h"
#include "core/solution.h"
#include "core/symbol_grid.h"
#include "core/vector.h"
#include "games/common_options.h"
#include "games/level_check.h"
#include "games/registry.h"
#include "platformer/actor.h"
#include "platformer/actor_field.h"
#include "platformer/coin.h"
#include "platformer/fireball.h"
#include "platformer/guides.h"
#include "platformer/level.h"
#include "platformer/level_parser.h"
#include "platformer/platformer_game.h"
#include "platformer/platformer_kind.h"
#include "platformer/player.h"
#include "platformer/symbols.h"
#include "replay/replay.h"
#include "replay/replay_file.h"
#include "replay/run.h"
#include "schema/file_io.h"
#include "schema/json_text.h"
#include "schema/json_tree.h"
#include "schema/level_reader.h"
#include "schema/level_schema.h"
#include "schema/limits.h"
#include "schema/pack_reader.h"
#include "schema/pack_writer.h"
#include "schema/problem.h"
#include "schema/script_scanner.h"
#include "schema/source_text.h"
#include "schema/text_plan.h"
#include "solver/solver.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <cstdio>

#ifdef __FAST_MATH__
#error "The engine's target must turn fast math off"
#endif

using namespace tilecade;

namespace {

int failures = 0;

void check(bool holds, const char* condition, int line)
{
    if (holds)
        return;
    std::printf("Line %d: not so that %s\n", line, condition);
    ++failures;
}

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

LevelSchema smallLevel()
{
    return {SymbolGrid::fromStrings({"x=   x", "      ", "@  o  ", "xxxxx!"})};
}

/// A game of the program's own: it would not compile if Game gained a pure virtual function.
class Countdown : public Game {
public:
    Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<Countdown>(*this); }
    quint64 checksum() const override { return (Checksum() << tick()).value(); }
    const SymbolGrid& board() const override { return m_board; }
    void collectSprites(const QRectF& /*area*/, std::vector<Sprite>& /*sprites*/) const override {}
    Sprite avatar(int /*player*/) const override
    {
        return {U'@', {0, 0, 1, 1}, {}, Pose::Idle, Facing::Up, 0, 1};
    }
    QList<Counter> counters() const override { return {counterOfRest(U'o', 2 - tick())}; }

private:
    void advance(const Inputs& /*inputs*/) override
    {
        if (!m_ending.passTick() && tick() == 2) {
            m_ending.begin(Status::Won);
            announce(EventType::Win, {}, emptySymbol, nobody);
        }
    }
    QJsonObject details() const override { return {{"own", true}}; }

    SymbolGrid m_board;
    Ending m_ending;
};

void useValues()
{
    CHECK(Vector(1, 2).plus({1, 1}).times(2) == Vector(4, 6) && middleOf({1, 1}) == Vector(1.5, 1.5));
    CHECK(stepOf(opposite(Facing::Left)) == neighbourSteps[0] && buttonOf(facingOf({0, 1})) == Button::Down);
    CellMap<int> map(QSize(2, 2), 7);
    map[{1, 1}] = 1;
    CHECK(map.value({0, 0}) == 7 && map.value({1, 1}) == 1 && !map.contains({2, 0}));
    Random random;
    CHECK(random.next() == 0xe220a8397b1dcdafULL && scramble(0) == 0 && random.between(3, 3) == 3);
    CHECK(Phrase{"Coin"}.text() == "Coin" && Result<int>(Failure{"no"}).error() == "no");

    InputScript script = *InputScript::parse("30R 5-");
    script.append(Button::Left | Button::Up, 2);
    CHECK(script.toString() == "30R 5- 2LU" && script.ticks() == 37 && script.at(0) == Button::Right);

    const OptionSpec lives{"lives", {"Lives"}, IntegerOption{1, 9}, 3, OptionEffect::Rules};
    CHECK(lives.accepts(9) && lives.valueIn({{"lives", 10}}) == 3 && !lives.allowedValues().isEmpty());
    CHECK(lookOption().key == "look" && parOption().defaultValue == 0);

    Countdown own;
    own.step({});
    own.step({});
    CHECK(own.events().size() == 1 && own.report()["status"] == statusName(Status::Won));
}

void useFiles()
{
    const QTemporaryDir folder;
    const QString path = unusedPath(folder.filePath("pack.json"));
    CHECK(writeFile(path, writePack({smallLevel()})));
    const Result<ReadPack> pack = readPackFile(path);
    CHECK(pack && pack->form == SourceForm::Native && pack->levels == Pack{smallLevel()} &&
          pack->notes.size() == 1);
    CHECK(setFileAside(path) && !readFile(path) && !readPack("", "empty"));

    QByteArray bytes = writeLevel(smallLevel());
    QBuffer buffer(&bytes);
    CHECK(buffer.open(QIODevice::ReadOnly) && *readDevice(buffer, "buffer") == bytes);

    const SourceText source(R"({"name": "One", "rows": ["@o", "xx"]})");
    const JsonTree tree(source, source.skipBlanks(0));
    const JsonNode root = tree.root();
    CHECK(root.type() == JsonTree::Type::Object && root.members().size() == 2 && tree.end() == source.size());
    CHECK(root.member(u"rows") && root.members().front().second.text() == "One" && !importLevel(root));
    const ReadLevel read = readLevel(root);
    CHECK(read.level.title(0) == "One" && read.level.game() == "platformer" && !read.dropsText);
    CHECK(readPlainLevel(SourceText("@o\nxx")).level.rows == read.level.rows);
    CHECK(levelFromPlainText(SymbolGrid::rowFromString(u"@o\nxx")).level.rows == read.level.rows);
    CHECK(levelFromPlan(SymbolGrid::rowFromString(u"\n@o\nxx")).level.rows == read.level.rows);

    const SourceText script(R"(var levels = [["@o", "xx"]];)");
    const ScriptLevels found = findLevelsInScript(script);
    CHECK(found.tree.root().items().size() == 1 && !found.othersFollow);
    CHECK(script.describe("file", ReadError(0, "why")).contains("why") && isQuote('`') &&
          isWordCharacter('$'));

    QByteArray text;
    appendJsonString(text, SymbolGrid::rowFromString(u"@"));
    CHECK(text == jsonText("@"));
    CHECK(limits::checkLevelSize(limits::side + 1, 1) && limits::fileTooLarge() != limits::tooManyLevels());
}

void usePlatformer()
{
    const SymbolGrid rows = smallLevel().rows;
    const LevelParser parser({{platformer::player, factoryOf<Player>()},
                              {platformer::coin, factoryOf<Coin>()},
                              {platformer::horizontalFireball, factoryOf<HorizontalFireball>()}});
    Level level = parser.parse(rows.toStrings());
    CHECK(level.width() == 6 && level.actors().size() == buildPlatformerLevel(rows).actors().size());
    CHECK(level.obstacleAt({5, 3}, {1, 1}) == Obstacle::Lava && obstacleName(Obstacle::Wall) == "wall");
    CHECK(actorTypeName(level.player()->type()) == "player" && !level.actorAt(*level.player()));
    CHECK(!Player().move(tickSeconds, level).hasLava() && Actor().isIntersect(Coin()));
    CHECK(VerticalFireball().getNextPosition() == Vector(0, 2) && FireRain().speed == Vector(0, 3));

    PlatformerGame game(rows);
    static_cast<Player*>(level.player())->held = Button::Right;
    while (!level.status && game.tick() < ticksPerSecond) {
        level.step();
        game.step({Button::Right});
    }
    CHECK(level.status == Status::Won && game.status() == Status::Won);
    CHECK(level.noMoreActors(ActorType::Coin) && game.level().player()->pos == level.player()->pos);

    ActorField field(rows);
    field.advance();
    int coinsSeen = 0;
    field.forEachNear({3, 2, 1, 1},
                      [&](const ActorField::Item& item) { coinsSeen += item.symbol == platformer::coin; });
    CHECK(coinsSeen == 1 && field.all().size() == 2 && field.hasCoinAt({3, 2}) &&
          isReadBefore({1, 0}, {3, 2}));
    field.takeCoin({3, 2});
    CHECK(field.coinsLeft() == 0);
    CHECK(fireballPaths(smallLevel()).size() == 1 && !jumpArcs(smallLevel(), {2, 2}).isEmpty());
}

void useGames()
{
    CHECK(gameKinds().size() >= 5);
    for (const GameKind* kind : gameKinds()) {
        const LevelSchema level = kind->starterLevel();
        CHECK(*kindOf(level) == kind && !firstError(checkLevel(level)) && !firstError(kind->validate(level)));
        CHECK(isArcade(level) == (kind->style == PlayStyle::Arcade));
        CHECK(isCourse(level) == (kind->style == PlayStyle::Course));
        CHECK(startGame(level, 1, seatsOf(level)) && !isEndless(level) &&
              kind->create(level, 0)->tick() == 0);
    }
    const LevelSchema level = smallLevel();
    const GameKind& kind = platformerKind();
    CHECK(findKind(level) == &kind && kind.startSymbol() == platformer::player && kind.option(u"par"));
    CHECK(kind.symbolInfo(platformer::wall)->isTile() && kind.reachableArea(level).value({3, 2}));
    CHECK(optionValue(level, u"look") == "meadow" && contentId(level) == "f3df589da6d73e9136156dda70a8b440");
}

void useSolverAndReplays()
{
    const LevelSchema level = smallLevel();
    const SolveOptions options{
        std::chrono::minutes(5), 1, {}, [] { return false; }, [](const SolveProgress&) {}};
    const Solution solution = solveLevel(level, options);
    CHECK(verdictName(solution.verdict) == "winnable" &&
          winningPart(level, solution.route) == solution.route);
    CHECK(platformerKind().solve(level, options).verdict == Verdict::Winnable);

    const Replay replay{level, 0, solution.scripts()};
    const auto game = startGame(level);
    runReplay(**game, replay);
    const Trail trail = traceReplay(replay);
    CHECK((*game)->status() == Status::Won && trail.end == Status::Won && !trail.path.isEmpty());

    const QTemporaryDir folder;
    const QString path = folder.filePath("run.replay");
    CHECK(writeFile(path, writeReplay(replay)) && isReplayFile(path) && *readReplayFile(path) == replay);
    Result<Run> run = Run::start(*readReplay(writeReplay(replay), "replay"));
    run->seek(replay.ticks());
    CHECK(run->game().checksum() == (*game)->checksum());
    run->seek(1);
    CHECK(run->watch() && !run->isAtEnd());
    run->play({});
    CHECK(run->replay().ticks() == 3);
}

} // namespace

int main()
{
    useValues();
    useFiles();
    usePlatformer();
    useGames();
    useSolverAndReplays();
    return failures == 0 ? 0 : 1;
}
