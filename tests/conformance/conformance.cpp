#include "conformance/conformance.h"

#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "contract/resolved_level.h"
#include "core/random.h"
#include "render/theme_library.h"
#include "replay/replay_file.h"
#include "schema/pack_writer.h"
#include "solver/solver.h"

#include <QGuiApplication>
#include <QTest>

#include <algorithm>

namespace tilecade {
namespace {

constexpr int cellSize = 64;
constexpr int ticksPerRun = 10 * ticksPerSecond;
/// So long that no result depends on the machine's speed.
constexpr std::chrono::minutes ampleTime{5};

Replay randomReplay(const LevelSchema& level, int players, Random& random)
{
    Replay replay{level, random.next(), QList<InputScript>(players)};
    for (InputScript& script : replay.scripts) {
        while (script.ticks() < ticksPerRun) {
            const Buttons way = buttonOf(allFacings.at(random.below(allFacings.size())));
            const Buttons buttons = random.below(3) > 0 ? way : Buttons::fromInt(random.below(32));
            script.append(buttons, random.between(1, 30));
        }
    }
    return replay;
}

/// Steps a game to its end or the replay's. Returns the checksum before the first tick and after each one.
QList<quint64> checksumsOf(Game& game, const Replay& replay)
{
    QList<quint64> checksums{game.checksum()};
    while (game.tick() < replay.ticks() && !game.isFinished()) {
        game.step(replay.inputsAt(game.tick()));
        checksums.append(game.checksum());
    }
    return checksums;
}

QByteArray describeTick(const Replay& replay, qsizetype tick)
{
    return QStringLiteral("\"%1\" for %2, at tick %3")
        .arg(replay.level.name(), QString::number(replay.players()), QString::number(tick))
        .toUtf8();
}

bool wins(const LevelSchema& level, const Solution& solution)
{
    return solution.verdict == Verdict::Winnable &&
           traceReplay({level, solution.seed, solution.scripts()}).end == Status::Won;
}

/// The bounds of what is not see-through, from the corner of the cell or hit box.
QRect visiblePart(const Picture& picture)
{
    QRect part;
    for (int y = 0; y < picture.image.height(); ++y) {
        for (int x = 0; x < picture.image.width(); ++x) {
            if (qAlpha(picture.image.pixel(x, y)) > 127)
                part |= QRect(x, y, 1, 1);
        }
    }
    return part.translated(picture.offset);
}

/// A tile declares no hit box, and may be as thin as a ledge.
bool showsInItsCell(Theme& theme, const SymbolInfo& info)
{
    Neighbours alone;
    for (auto& row : alone.symbols)
        row.fill(emptySymbol);
    alone.symbols[1][1] = info.symbol;
    return visiblePart(theme.tilePicture(alone, {}, 0, cellSize)).intersects({0, 0, cellSize, cellSize});
}

/// A player's art must span the box both ways. One way is enough for another actor, such as a flag or a
/// plate.
bool coversItsHitBox(Theme& theme, const SymbolInfo& info)
{
    constexpr double margin = 0.2; // On each side, for a round shape.
    const QRectF drawn = visiblePart(theme.spritePicture({info.symbol, info.box, {}}, 0, cellSize));
    const QRectF box({}, info.box.size() * cellSize);
    const bool spansWidth =
        drawn.left() <= box.width() * margin && drawn.right() >= box.width() * (1 - margin);
    const bool spansHeight =
        drawn.top() <= box.height() * margin && drawn.bottom() >= box.height() * (1 - margin);
    return info.role == SymbolRole::Start ? spansWidth && spansHeight
                                          : drawn.intersects(box) && (spansWidth || spansHeight);
}

} // namespace

class Conformance : public QObject {
    Q_OBJECT

public:
    explicit Conformance(QStringList packFiles) : m_packFiles(std::move(packFiles)) {}

private:
    static void addRowForEachGame()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < gameKinds().size(); ++index)
            QTest::newRow(qUtf8Printable(gameKinds()[index]->id)) << index;
    }

    static const GameKind& kind()
    {
        QFETCH(const int, index);
        return *gameKinds()[index];
    }

    /// On each of the game's levels, for one player and for all.
    QList<Replay> randomReplays() const
    {
        Random random(1);
        QList<Replay> replays;
        for (const LevelSchema& level : Pack{kind().starterLevel()} + m_levels) {
            if (level.game() != kind().id)
                continue;
            replays.append(randomReplay(level, 1, random));
            if (seatsOf(level) > 1)
                replays.append(randomReplay(level, seatsOf(level), random));
        }
        return replays;
    }

private slots:
    void initTestCase()
    {
        for (const GameKind* game : gameKinds())
            QVERIFY2(game->starterLevel && game->validate && game->create, qUtf8Printable(game->id));
        for (const QString& path : std::as_const(m_packFiles)) {
            const Result<ReadPack> pack = readPackFile(path);
            QCOMPARE(pack.error(), "");
            m_levels += pack->levels;
        }
        for (const LevelSchema& level : std::as_const(m_levels))
            QCOMPARE(startGame(level).error(), "");
    }

    void theStarterLevelIsValid_data() { addRowForEachGame(); }
    void theStarterLevelIsValid()
    {
        const LevelSchema level = kind().starterLevel();
        QCOMPARE(level.game(), kind().id);
        const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
        QCOMPARE(resolved.error(), "");
        QVERIFY2(resolved->problems().isEmpty(), qUtf8Printable(resolved->problems().value(0).message));
        const Result<ReadPack> saved = readPack(writePack({level}), kind().id);
        QCOMPARE(saved.error(), "");
        QCOMPARE(contentId(saved->levels.first()), contentId(level));
    }

    void theStarterLevelIsWinnable_data() { addRowForEachGame(); }
    void theStarterLevelIsWinnable()
    {
        const LevelSchema level = kind().starterLevel();
        const Solution solution = solveLevel(level, {.timeLimit = ampleTime});
        QVERIFY2(wins(level, solution), qUtf8Printable(solution.reason));
    }

    void aRunRepeats_data() { addRowForEachGame(); }
    void aRunRepeats()
    {
        for (const Replay& replay : randomReplays()) {
            const Result<Replay> stored = readReplay(writeReplay(replay), kind().id);
            QCOMPARE(stored.error(), "");
            const QList<quint64> first = checksumsOf(**replay.start(), replay);
            const QList<quint64> second = checksumsOf(**stored->start(), *stored);
            QVERIFY2(first == second,
                     describeTick(replay, std::ranges::mismatch(first, second).in1 - first.begin()));
        }
    }

    void aCloneAgreesOnEveryTick_data() { addRowForEachGame(); }
    void aCloneAgreesOnEveryTick()
    {
        for (const Replay& replay : randomReplays()) {
            const auto started = replay.start();
            QCOMPARE(started.error(), "");
            Game& original = **started;
            std::unique_ptr<Game> copy = original.clone();
            while (original.tick() < replay.ticks() && !original.isFinished()) {
                const Inputs inputs = replay.inputsAt(original.tick());
                original.step(inputs);
                copy->step(inputs);
                copy = copy->clone();
                QVERIFY2(copy->report() == original.report() && copy->board() == original.board(),
                         describeTick(replay, original.tick()));
            }
        }
    }

    // On every tick the game runs ahead on wrong buttons, and goes back to a copy. That finds shared state.
    void aRollbackAgreesOnEveryTick_data() { addRowForEachGame(); }
    void aRollbackAgreesOnEveryTick()
    {
        constexpr int ticksAhead = 8;
        Random random(2);
        for (const Replay& replay : randomReplays()) {
            auto started = replay.start();
            QCOMPARE(started.error(), "");
            std::unique_ptr<Game> game = std::move(*started);
            const QList<quint64> expected = checksumsOf(**replay.start(), replay);
            const Replay wrong = randomReplay(replay.level, replay.players(), random);
            for (int tick = 1; tick < expected.size(); ++tick) {
                std::unique_ptr<Game> saved = game->clone();
                for (int ahead = 0; ahead < ticksAhead && !game->isFinished(); ++ahead)
                    game->step(wrong.inputsAt(game->tick()));
                game = std::move(saved);
                game->step(replay.inputsAt(game->tick()));
                QVERIFY2(game->checksum() == expected[tick], describeTick(replay, tick));
            }
        }
    }

    void everySymbolHasAName_data() { addRowForEachGame(); }
    void everySymbolHasAName()
    {
        QVERIFY(!kind().name.text().isEmpty() && !kind().symbols.isEmpty());
        for (const SymbolInfo& info : kind().inNewestFormat().symbols) {
            QVERIFY2(!info.name.text().isEmpty(), qUtf8Printable(quotedSymbol(info.symbol)));
            QCOMPARE(std::ranges::count(kind().inNewestFormat().symbols, info.symbol, &SymbolInfo::symbol),
                     1);
        }
    }

    void artCoversEveryHitBox_data() { addRowForEachGame(); }
    void artCoversEveryHitBox()
    {
        QCOMPARE(std::ranges::count(registeredArt(), &kind(), &GameArt::kind), 1);
        ThemeLibrary themes;
        Theme& theme = themes.themeFor(kind().starterLevel());
        QStringList uncovered;
        for (const SymbolInfo& info : kind().inNewestFormat().symbols) {
            if (!(info.isTile() ? showsInItsCell(theme, info) : coversItsHitBox(theme, info)))
                uncovered.append(info.name.text());
        }
        QCOMPARE(uncovered.join(u", "), "");
    }

    void withoutTimeNothingIsSearched_data() { addRowForEachGame(); }
    void withoutTimeNothingIsSearched()
    {
        int reports = 0;
        const SolveOptions options{.timeLimit = {}, .onProgress = [&](const SolveProgress&) { ++reports; }};
        QCOMPARE(solveLevel(kind().starterLevel(), options).verdict, Verdict::Unknown);
        QCOMPARE(reports, 0);
    }

    void aCancelledSearchStops_data() { addRowForEachGame(); }
    void aCancelledSearchStops()
    {
        // The search need not ask after every state.
        constexpr int mostStates = 20;
        qint64 states = 0;
        const SolveOptions options{
            .timeLimit = ampleTime,
            .isCancelled = [&] { return states > 0; },
            .onProgress = [&](const SolveProgress& progress) { states = progress.statesTried; }};
        QCOMPARE(solveLevel(kind().starterLevel(), options).verdict, Verdict::Unknown);
        QVERIFY2(states > 0 && states <= mostStates, QByteArray::number(states));
    }

    void withoutMemoryThereIsNoVerdict_data() { addRowForEachGame(); }
    void withoutMemoryThereIsNoVerdict()
    {
        int questions = 0;
        int reports = 0;
        const SolveOptions options{.timeLimit = ampleTime,
                                   .isCancelled = [&] { return ++questions > 20; },
                                   .onProgress = [&](const SolveProgress&) { ++reports; },
                                   .memoryLimit = 0};
        QCOMPARE(solveLevel(kind().starterLevel(), options).verdict, Verdict::Unknown);
        QCOMPARE(reports, 0);
    }

    void aRouteKeepsTheShortestHoldAndIsReused_data() { addRowForEachGame(); }
    void aRouteKeepsTheShortestHoldAndIsReused()
    {
        const LevelSchema level = kind().starterLevel();
        SolveOptions options{.timeLimit = ampleTime, .shortestHold = SolveOptions::humanHold};
        const Solution found = solveLevel(level, options);
        QVERIFY2(wins(level, found), qUtf8Printable(found.reason));
        for (const InputScript& script : found.scripts())
            QVERIFY2(script.shortestHold() >= std::min(options.shortestHold, script.ticks()),
                     qPrintable(script.toString()));

        int reports = 0;
        options.onProgress = [&](const SolveProgress&) { ++reports; };
        options.knownRoute = found.route;
        options.otherKnownRoutes = found.otherRoutes;
        QVERIFY(solveLevel(level, options).scripts() == found.scripts());
        QCOMPARE(reports, 0);
    }

private:
    QStringList m_packFiles;
    Pack m_levels;
};

int runConformanceSuite(int argc, char** argv, const QStringList& packFiles)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    Conformance suite(packFiles);
    return QTest::qExec(&suite, argc, argv) == 0 ? 0 : 1;
}

} // namespace tilecade

#include "conformance.moc"
