#include "platformer/platformer_model.h"

#include "platformer/distance_field.h"
#include "platformer/level_parser.h"
#include "platformer/light_platformer.h"

#include <QHash>

#include <algorithm>

namespace tilecade {
namespace {

constexpr std::array<Buttons, 6> platformerMoves{Buttons(),
                                                 Button::Left,
                                                 Button::Right,
                                                 Button::Up,
                                                 Button::Left | Button::Up,
                                                 Button::Right | Button::Up};

const LightPlatformer& asLight(const Game& game)
{
    return static_cast<const LightPlatformer&>(game);
}

QPoint slotOf(const Player& player)
{
    return {static_cast<int>(player.pos.x + Player::boxSize.x / 2), static_cast<int>(player.pos.y)};
}

quint64 bucket(double value, double size)
{
    return static_cast<quint64>(static_cast<qint64>(value / size + 4096)); // The offset makes it round down.
}

class PlatformerModel final : public SearchModel {
    Q_DECLARE_TR_FUNCTIONS(PlatformerSolver)

public:
    explicit PlatformerModel(const SymbolGrid& rows)
        : m_world{rows, Level(LevelParser::createGrid(rows)),
                  rows.find(platformer::player).value_or(QPoint())},
          m_start(m_world), m_reach(rows, Reach::Limit::Jumps), m_distances(m_reach, rows.size()),
          m_urgency(coins().size()), m_takenInAttempt(coins().size()), m_mostTaken(coins().size()),
          m_everTaken(coins().size())
    {}

    std::unique_ptr<Game> createLightGame(int /*players*/) override { return m_start.clone(); }
    size_t bytesPerState(const Game& /*game*/) const override
    {
        constexpr size_t heapOverhead = 32;
        return sizeof(LightPlatformer) + heapOverhead + coins().size() / 8;
    }

    int moveCount(const Game& game) const override
    {
        return static_cast<int>(platformerMoves.size()) + (m_hasFailed && canWait(game) ? 1 : 0);
    }

    bool play(int move, Rollout& rollout) override
    {
        if (move == platformerMoves.size())
            return leapFromEdge(rollout);
        // Holds of uneven length reach the positions between those of a fixed stride.
        constexpr int shortestUsualHold = 6;
        constexpr int longestUsualHold = 10;
        const int shortest = std::max(rollout.shortestHold(), shortestUsualHold - 2 * m_thoroughness);
        const int longest = std::max(shortest + 2, longestUsualHold - m_thoroughness);
        return rollout.hold({platformerMoves.at(move)}, rollout.random().between(shortest, longest));
    }

    quint64 key(const Game& game) const override
    {
        const Player& player = asLight(game).player();
        const int time = m_world.isNearFire.value(slotOf(player)) ? game.tick() : 0;
        const double grain = 1.0 / (1 + m_thoroughness);
        Checksum sum;
        sum << asLight(game).coinsKey() + bucket(time, 8 * grain)
            << (bucket(player.pos.x, 0.2 * grain) << 32 | bucket(player.pos.y, 0.25 * grain))
            << 2 * bucket(player.speed.y, 2 * grain) + (player.armed ? 1 : 0);
        return sum.value();
    }

    std::optional<Place> place(const Game& game) const override
    {
        constexpr int ticksPerPeriod = 90;
        const Player& player = asLight(game).player();
        const QPoint slot = slotOf(player);
        Place place{static_cast<quint64>(slot.y() * m_world.rows.width() + slot.x()),
                    static_cast<int>(bucket(player.speed.y, 8))};
        if (m_world.isNearFire.value(slot) && game.tick() > 0)
            place.period = game.tick() / ticksPerPeriod;
        return place;
    }

    int goalCount() const override { return coins().size(); }
    GoalProgress progress(const Game& game) const override
    {
        return {coins().size() - asLight(game).actors().coinsLeft(), asLight(game).coinsKey()};
    }
    double distance(const Game& game) override
    {
        return m_distances.distanceTo(slotOf(asLight(game).player()));
    }

    bool wasBadTiming(const Game& lost) const override { return asLight(lost).wasHitByFireball(); }
    bool canWait(const Game& game) const override
    {
        const Player& player = asLight(game).player();
        return player.speed.y >= 0 &&
               m_world.level.obstacleAt(player.pos + Vector(0, 0.3), player.size) == Obstacle::Wall;
    }

    SearchPlan beginAttempt(int failures) override;
    void enterStage(const Game& game) override;
    void noteBest(const Game& game) override { m_takenInAttempt = asLight(game).actors().takenCoins(); }
    std::optional<Solution> judgeWithoutSearch() const override;
    Solution explainFailure() const override;

private:
    const CellIndex& coins() const { return m_start.actors().coins(); }
    int urgencyOf(int coin) const { return m_followsUrgency ? m_urgency[coin] : 0; }
    const QBitArray& mostTaken() const
    {
        return m_takenInAttempt.count(true) > m_mostTaken.count(true) ? m_takenInAttempt : m_mostTaken;
    }
    std::vector<QPoint> chooseTargets(const LightPlatformer& game);
    bool leapFromEdge(Rollout& rollout) const;

    LightPlatformer::World m_world;
    LightPlatformer m_start;
    Reach m_reach;
    DistanceField m_distances;

    bool m_hasFailed = false;
    /// From 0. Each step tells more states apart and gives up later.
    int m_thoroughness = 0;
    /// For each coin, how many attempts left it behind.
    std::vector<int> m_urgency;
    bool m_followsUrgency = false;
    /// The slots that each stage of this attempt heads for.
    QHash<quint64, std::vector<QPoint>> m_targets;
    QBitArray m_takenInAttempt;
    // Both of the attempts before this one.
    QBitArray m_mostTaken;
    QBitArray m_everTaken;
};

// An attempt that gets stuck proves nothing: it may have been too coarse, or have gone down a one-way drop
// too early. The next one is finer, and goes first for the coins that this one left behind.
SearchPlan PlatformerModel::beginAttempt(int failures)
{
    constexpr int mostThorough = 7;
    constexpr qint64 firstPatience = 4000;
    for (int coin = 0; failures > 0 && coin < coins().size(); ++coin) {
        if (!m_takenInAttempt.testBit(coin))
            ++m_urgency[coin];
    }
    m_mostTaken = mostTaken();
    m_everTaken |= m_takenInAttempt;
    m_targets.clear();
    // Coins left behind may only have been hard, and chasing them first can lead astray too.
    m_followsUrgency = failures > 0 && failures % 4 != 2;
    m_hasFailed = failures > 0;
    m_thoroughness = std::min(failures / 2, mostThorough);

    const qint64 area = qint64{m_world.rows.width()} * m_world.rows.height();
    return {.patienceForPlace = firstPatience << m_thoroughness,
            .patienceForGoal = (4 * firstPatience + 16 * area) << m_thoroughness,
            .costOfButtonChange = 0.3};
}

/// The longest jump there is: from the last place on a near edge, and perhaps after some bounces, which take
/// off from a little above the floor. Short holds hardly ever hit on it.
bool PlatformerModel::leapFromEdge(Rollout& rollout) const
{
    constexpr int farthestEdge = 20;
    constexpr int longestFlight = 2 * ticksPerSecond;
    const Player& player = asLight(rollout.game()).player();
    const Buttons way = rollout.random().below(2) == 0 ? Button::Left : Button::Right;
    const double stride = Player::runSpeed * tickSeconds * (way == Button::Left ? -1 : 1);
    int steps = 0;
    while (steps < farthestEdge && m_world.level.obstacleAt(player.pos + Vector((steps + 1) * stride, 0.3),
                                                            player.size) == Obstacle::Wall)
        ++steps;
    if (steps == farthestEdge || !rollout.hold({way}, steps))
        return false;
    const auto holdUntilStopped = [&](Buttons buttons) {
        for (int tick = 0; tick < longestFlight && rollout.hold({buttons}, 1); ++tick) {
            if (const Contacts contacts = asLight(rollout.game()).lastContacts();
                contacts.sideways ||
                (contacts.vertical && (player.speed.y < 0 || !buttons.testFlag(Button::Up))))
                return true;
        }
        return false;
    };
    for (int takeoffs = rollout.random().between(1, 4); takeoffs > 0; --takeoffs) {
        if (!holdUntilStopped(Button::Up))
            return false;
    }
    return holdUntilStopped(way | Button::Up);
}

void PlatformerModel::enterStage(const Game& game)
{
    constexpr qsizetype mostStagesRemembered = 100'000;
    if (m_targets.size() > mostStagesRemembered)
        m_targets.clear();
    std::vector<QPoint>& targets = m_targets[asLight(game).coinsKey()];
    if (targets.empty())
        targets = chooseTargets(asLight(game));
    m_distances.restart(targets);
}

/// The slots of the nearest few of the most urgent coins.
std::vector<QPoint> PlatformerModel::chooseTargets(const LightPlatformer& game)
{
    constexpr int mostTargets = 4;
    const QBitArray& taken = game.actors().takenCoins();
    int highest = 0;
    int mostUrgent = m_followsUrgency ? 0 : game.actors().coinsLeft();
    for (int coin = 0; m_followsUrgency && coin < coins().size(); ++coin) {
        if (!taken.testBit(coin) && m_urgency[coin] >= highest) {
            mostUrgent = m_urgency[coin] > highest ? 1 : mostUrgent + 1;
            highest = m_urgency[coin];
        }
    }
    std::vector<int> chosen;
    std::vector<QPoint> targets;
    m_distances.restart({slotOf(game.player())});
    for (auto slot = m_distances.spread(); slot && std::ssize(chosen) < std::min(mostUrgent, mostTargets);
         slot = m_distances.spread()) {
        coins().forEachIn(QRect(*slot, QSize(1, 2)), [&](int coin) {
            if (!taken.testBit(coin) && urgencyOf(coin) == highest &&
                std::ranges::find(chosen, coin) == chosen.end()) {
                chosen.push_back(coin);
                targets.insert(targets.end(), {coins()[coin], coins()[coin] - QPoint(0, 1)});
            }
        });
    }
    return targets;
}

std::optional<Solution> PlatformerModel::judgeWithoutSearch() const
{
    QList<QPoint> lost;
    for (int coin = 0; coin < coins().size(); ++coin) {
        if (!m_reach.hasCell(coins()[coin]))
            lost.append(coins()[coin]);
    }
    if (lost.isEmpty())
        return std::nullopt;
    const Reach flying(m_world.rows, Reach::Limit::Walls);
    const auto tooHigh =
        static_cast<int>(std::ranges::count_if(lost, [&](QPoint cell) { return flying.hasCell(cell); }));
    QStringList reasons;
    if (const int shutIn = static_cast<int>(lost.size()) - tooHigh; shutIn > 0)
        reasons.append(
            tr("%n coin(s) cannot be reached: sealed in, or behind too low a gap", nullptr, shutIn));
    if (tooHigh > 0)
        reasons.append(tr("%n coin(s) cannot be reached by any jump or wall kick", nullptr, tooHigh));
    return Solution{.verdict = Verdict::Unwinnable, .unreached = lost, .reason = reasons.join(u"; ")};
}

Solution PlatformerModel::explainFailure() const
{
    const QBitArray everTaken = m_everTaken | m_takenInAttempt;
    const bool eachWasTaken = everTaken.count(false) == 0;
    const QBitArray& taken = eachWasTaken ? mostTaken() : everTaken;
    Solution solution;
    for (int coin = 0; coin < coins().size(); ++coin) {
        if (!taken.testBit(coin))
            solution.unreached.append(coins()[coin]);
    }
    solution.reason = eachWasTaken ? tr("Each coin was reached, but no route was found that takes them all")
                                   : tr("No way was found to %n coin(s)", nullptr,
                                        static_cast<int>(solution.unreached.size()));
    return solution;
}

} // namespace

std::unique_ptr<SearchModel> createPlatformerModel(const LevelSchema& level)
{
    return std::make_unique<PlatformerModel>(level.rows);
}

} // namespace tilecade
