#include "contract/search_model.h"
#include "core/checksum.h"
#include "search/search.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;
using namespace std::chrono_literals;

namespace {

/// Counts its living copies.
struct Census {
    static inline int alive = 0;
    static inline int most = 0;

    Census() { most = std::max(most, ++alive); }
    Census(const Census& /*other*/) : Census() {}
    Census& operator=(const Census&) = delete;
    ~Census() { --alive; }
};

/// Each press moves the player (@) a cell, pushing a crate ($). It is won with every crate on a mark (.).
class CrateGame final : public Game {
public:
    static inline qint64 ticksPlayed = 0;

    explicit CrateGame(const SymbolGrid& rows)
        : m_rows(rows), m_player(rows.find(U'@').value_or(QPoint())), m_crates(rows.findAll(U'$'))
    {}

    quint64 arrangement() const
    {
        Checksum sum;
        sum << Vector(m_player);
        for (const QPoint crate : m_crates)
            sum << Vector(crate);
        return sum.value();
    }

    Status status() const override
    {
        const auto isOnMark = [this](QPoint crate) { return m_rows.at(crate) == U'.'; };
        return std::ranges::all_of(m_crates, isOnMark) ? Status::Won : Status::Playing;
    }
    bool isFinished() const override { return status() != Status::Playing; }
    std::unique_ptr<Game> clone() const override { return std::make_unique<CrateGame>(*this); }
    quint64 checksum() const override
    {
        return (Checksum() << tick() << m_held.toInt() << arrangement()).value();
    }
    const SymbolGrid& board() const override { return m_rows; }
    void collectSprites(const QRectF& /*area*/, std::vector<Sprite>& sprites) const override
    {
        for (const QPoint crate : m_crates)
            sprites.push_back({U'$', QRect(crate, crate), {}});
        sprites.push_back(avatar(0));
    }
    Sprite avatar(int /*player*/) const override { return {U'@', QRect(m_player, m_player), {}}; }
    QList<Counter> counters() const override { return {}; }

private:
    bool isFloor(QPoint cell) const { return m_rows.contains(cell) && m_rows.at(cell) != U'x'; }

    void advance(const Inputs& inputs) override
    {
        ++ticksPlayed;
        const Buttons pressed = inputs[0] & ~std::exchange(m_held, inputs[0]);
        for (const Facing facing : allFacings) {
            const QPoint next = m_player + stepOf(facing);
            const QPoint beyond = next + stepOf(facing);
            const qsizetype crate = m_crates.indexOf(next);
            if (pressed != buttonOf(facing) || !isFloor(next) ||
                (crate >= 0 && (!isFloor(beyond) || m_crates.contains(beyond))))
                continue;
            m_player = next;
            if (crate >= 0)
                m_crates[crate] = beyond;
        }
    }
    QJsonObject details() const override { return {}; }

    SymbolGrid m_rows;
    QPoint m_player;
    QList<QPoint> m_crates;
    Buttons m_held;
    Census m_census;
};

class TapModel : public SearchModel {
public:
    static constexpr size_t stateBytes = 10'000;

    int moveCount(const Game& /*game*/) const override { return 4; }
    bool play(int move, Rollout& rollout) override
    {
        return rollout.hold({buttonOf(allFacings.at(move))}, 1) && rollout.hold({}, 1);
    }
    quint64 key(const Game& game) const override { return static_cast<const CrateGame&>(game).arrangement(); }
    size_t bytesPerState(const Game& /*game*/) const override { return stateBytes; }
};

class ExhaustiveModel : public TapModel {
    bool isExhaustive() const override { return true; }
};

/// Plays a level with the crate beside its mark, whatever the real one is.
class WishfulModel : public TapModel {
    std::unique_ptr<Game> createLightGame(int /*players*/) override
    {
        return std::make_unique<CrateGame>(SymbolGrid::fromStrings({"@$."}));
    }
};

/// Its one move never ends by itself.
class EndlessMoveModel : public TapModel {
    bool play(int /*move*/, Rollout& rollout) override { return rollout.hold({}, InputScript::maxTicks); }
};

/// Every state is new to it, so only the memory ends an attempt.
class ForgetfulModel : public ExhaustiveModel {
public:
    static inline int attempts = 0;

    quint64 key(const Game& game) const override { return game.checksum(); }
    SearchPlan beginAttempt(int failures) override
    {
        attempts = failures + 1;
        return {};
    }
};

GameKind crateKind()
{
    GameKind kind;
    kind.create = [](const LevelSchema& level, quint64 /*seed*/) -> std::unique_ptr<Game> {
        return std::make_unique<CrateGame>(level.rows);
    };
    return kind;
}

template <typename Model>
GameKind crateKindWith()
{
    GameKind kind = crateKind();
    kind.searchModel = [](const LevelSchema&) -> std::unique_ptr<SearchModel> {
        return std::make_unique<Model>();
    };
    return kind;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    static LevelSchema puzzle() { return levelOf({"  x   ", " $  $ ", "@ x  .", " $x . ", "     ."}); }
    static LevelSchema cornered() { return levelOf({"$   ", " @$ ", "  .."}); }

    static bool wins(const LevelSchema& level, const Solution& solution)
    {
        CrateGame game(level.rows);
        play(game, solution.route.toString());
        return solution.verdict == Verdict::Winnable && game.status() == Status::Won;
    }

    /// Ends the search by a count; the time limit is only there to end a failing test.
    Solution search(const GameKind& kind, const LevelSchema& level, qint64 mostStates,
                    SolveOptions options = {})
    {
        m_statesTried = 0;
        options.timeLimit = 120s;
        options.isCancelled = [&] { return m_statesTried >= mostStates; };
        options.onProgress = [&](const SolveProgress& progress) { m_statesTried = progress.statesTried; };
        return searchLevel(kind, level, options);
    }

    qint64 m_statesTried = 0;

private slots:
    void init()
    {
        CrateGame::ticksPlayed = 0;
        Census::most = 0;
    }

    void aGameWithoutAModelIsSolved() { QVERIFY(wins(puzzle(), search(crateKind(), puzzle(), 200'000))); }

    void movesAndAKeyAreEnoughOfAModel()
    {
        QVERIFY(wins(puzzle(), search(crateKindWith<TapModel>(), puzzle(), 200'000)));
    }

    void runningOutOfStatesIsProofOnlyIfTheModelVouchesForIt()
    {
        QCOMPARE(search(crateKindWith<ExhaustiveModel>(), cornered(), 2000).verdict, Verdict::Unwinnable);
        QCOMPARE(search(crateKindWith<TapModel>(), cornered(), 2000).verdict, Verdict::Unknown);
        QCOMPARE(search(crateKind(), cornered(), 2000).verdict, Verdict::Unknown);
        QCOMPARE(search(crateKindWith<ExhaustiveModel>(), cornered(), 2000, {.shortestHold = 3}).verdict,
                 Verdict::Unknown);
    }

    void aWinThatOnlyTheModelSeesIsNoWin()
    {
        const Solution solution = search(crateKindWith<WishfulModel>(), cornered(), 2000);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        COMPARE_CONTAINS(solution.reason, "did not win when replayed");
    }

    void theShortestHoldIsKeptWhateverTheModelPlays()
    {
        const LevelSchema level = levelOf({"@ $ ."});
        const Solution solution = search(crateKindWith<TapModel>(), level, 2000,
                                         {.shortestHold = 5, .knownRoute = scriptOf("1R 1- 1R 1- 1R")});
        QVERIFY(wins(level, solution));
        QCOMPARE(solution.route.shortestHold(), 5);
    }

    void aKnownRouteSavesTheSearch()
    {
        const Solution solution =
            search(crateKind(), levelOf({"@ $."}), 2000, {.knownRoute = scriptOf("9- 1R 1- 7R")});
        QCOMPARE(solution.route.toString(), "9- 1R 1- 1R");
        QCOMPARE(m_statesTried, 0);
    }

    void noTimeMeansNoSearch()
    {
        QCOMPARE(searchLevel(crateKind(), puzzle(), {.timeLimit = 0ms}).verdict, Verdict::Unknown);
        QCOMPARE(CrateGame::ticksPlayed, 0);
    }

    void theDeadlineEndsASearchWithoutEnd()
    {
        QCOMPARE(searchLevel(crateKind(), cornered(), {.timeLimit = 20ms}).verdict, Verdict::Unknown);
    }

    void cancellingStopsAMoveAndAReplayWithinTicks()
    {
        constexpr int cancelAt = 1000;
        SolveOptions options{.timeLimit = 120s,
                             .isCancelled = [] { return CrateGame::ticksPlayed >= cancelAt; }};
        for (const InputScript& known : {InputScript(), scriptOf("1000000-")}) {
            CrateGame::ticksPlayed = 0;
            options.knownRoute = known;
            QCOMPARE(searchLevel(crateKindWith<EndlessMoveModel>(), cornered(), options).verdict,
                     Verdict::Unknown);
            QVERIFY(CrateGame::ticksPlayed >= cancelAt && CrateGame::ticksPlayed <= cancelAt + 16);
        }
    }

    void gamesThatDoNotFitArePlayedAgain()
    {
        constexpr int room = 1200;
        const Solution roomy = search(crateKindWith<TapModel>(), puzzle(), 200'000);
        QVERIFY(Census::most > room);
        Census::most = 0;
        const Solution tight = search(crateKindWith<TapModel>(), puzzle(), 200'000,
                                      {.memoryLimit = room * TapModel::stateBytes});
        QCOMPARE(tight.route.toString(), roomy.route.toString());
        QVERIFY(Census::most <= room);
    }

    void fullTablesEndAnAttemptAndProveNothing()
    {
        QCOMPARE(search(crateKindWith<ForgetfulModel>(), cornered(), 5000).verdict, Verdict::Unknown);
        QCOMPARE(ForgetfulModel::attempts, 1);
        QCOMPARE(search(crateKindWith<ForgetfulModel>(), cornered(), 5000, {.memoryLimit = 300'000}).verdict,
                 Verdict::Unknown);
        QVERIFY(ForgetfulModel::attempts > 1);
    }
};

TILECADE_SUITE(SearchTest)
#include "search_test.moc"
