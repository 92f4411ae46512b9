#include "snake/snake_game.h"

#include "core/checksum.h"
#include "snake/snake_options.h"

#include <QJsonArray>

#include <algorithm>

namespace tilecade {
namespace {

constexpr std::array ticksPerStepBySpeed{64, 32, 16, 8, 6, 5, 4, 3, 2, 1};
constexpr size_t usualApples = 3;
constexpr size_t mostQueuedTurns = 4;
constexpr int rainbowTicks = 4 * ticksPerSecond;
constexpr int inversePercent = 10;
constexpr int rainbowPercent = 4;
constexpr int bugPercent = 20;
/// A slow snake still moves briskly and then rests, so that it is drawn where it is.
constexpr int longestGlide = 8;

} // namespace

SnakeGame::SnakeGame(const LevelSchema& level, quint64 seed)
    : m_random(seed), m_ticksPerStep(ticksPerStepBySpeed.at(snake::options::speed.in(level)-1)),
      m_hasBorders(snake::options::borders.in(level)),
      m_hasSpecialApples(snake::options::specialApples.in(level)), m_goal(shared_options::goal.in(level))
{
    const SymbolGrid rows = level.rows.height() > 0
                                ? level.rows
                                : snake::generateWorld(snake::options::size.in(level),
                                                       snake::options::difficulty.in(level), m_random);
    m_walls = SymbolGrid(rows.size());
    m_segmentsAt = CellMap<int>(rows.size());
    m_openCells = rows.width() * rows.height();
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        if (symbol == snake::wall) {
            m_walls.set(cell, symbol);
            --m_openCells;
        } else if (snake::appleSymbols.find(symbol) != std::u32string_view::npos) {
            m_apples.push_back({cell, symbol});
        }
    });

    const std::deque<snake::Segment> drawn = snake::traceSnake(rows, m_hasBorders);
    std::for_each(drawn.rbegin(), drawn.rend(), [this](snake::Segment segment) { pushHead(segment); });
    m_heading = snake::facingNamed(snake::options::direction.in(level));
    if (m_body.size() == 1)
        m_growth = snake::usualLength - 1;
    else if (m_heading == opposite(m_body.front().entered)) // It cannot set off into its own neck.
        m_heading = m_body.front().entered;

    const int applesOption = snake::options::apples.in(level);
    m_applesWanted = applesOption > 0 ? applesOption : m_apples.empty() ? usualApples : m_apples.size();
    refillApples();
}

void SnakeGame::advance(const Inputs& inputs)
{
    ++m_ticksSinceMove;
    if (m_ending.passTick())
        return;
    queueTurns(inputs[0] & ~std::exchange(m_held, inputs[0]));
    if (tick() % m_ticksPerStep == 0)
        crawl();
    else
        m_rainbowTicks = std::max(0, m_rainbowTicks - 1);
}

void SnakeGame::queueTurns(Buttons pressed)
{
    // Twice, so that of two presses in one tick the one that can only come second is not lost.
    for (int pass = 0; pass < 2; ++pass) {
        for (const Facing facing : allFacings) {
            const Facing last = m_turns.empty() ? m_heading : m_turns.back();
            if (!pressed.testFlag(buttonOf(facing)) || facing == opposite(last))
                continue;
            pressed.setFlag(buttonOf(facing), false);
            if (facing != last && m_turns.size() < mostQueuedTurns)
                m_turns.push_back(facing);
        }
    }
}

void SnakeGame::crawl()
{
    if (!m_turns.empty()) {
        m_heading = m_turns.front();
        m_turns.pop_front();
    }
    const bool passesThrough = m_rainbowTicks > 0;
    m_rainbowTicks = std::max(0, m_rainbowTicks - 1);
    QPoint next = cellAfter(m_body.front().cell, m_heading);
    const auto apple = std::ranges::find(m_apples, next, &Apple::cell);
    const Symbol eaten = apple == m_apples.end() ? emptySymbol : apple->kind;
    const bool grows = m_growth > 0 || (eaten != emptySymbol && eaten != snake::rainbowApple);
    const bool followsTail =
        !grows && next == m_body.back().cell && m_segmentsAt[next] == 1 && m_walls.at(next) != snake::wall;
    if (!m_walls.contains(next) || (isBlocked(next) && !followsTail && !passesThrough)) {
        end(Status::Lost);
        return;
    }

    if (eaten != emptySymbol) {
        announce(EventType::Pickup, middleOf(next), eaten);
        if (eaten == snake::bugApple)
            next = randomFreeCell().value_or(next);
        m_apples.erase(apple);
    }
    pushHead({next, m_heading});
    m_ticksSinceMove = 1;
    m_hasTailMoved = !grows;
    if (!grows)
        popTail();
    else if (eaten == emptySymbol || eaten == snake::rainbowApple)
        --m_growth;
    if (eaten != emptySymbol)
        applyApple(eaten);
    refillApples();
    if (m_openCells == 0 || (m_goal > 0 && m_score >= m_goal))
        end(Status::Won);
}

void SnakeGame::applyApple(Symbol kind)
{
    ++m_eaten.at(snake::appleSymbols.find(kind));
    m_score = std::max(0, m_score + (kind == snake::rainbowApple ? -1 : 1));
    if (kind == snake::rainbowApple) {
        m_rainbowTicks = rainbowTicks;
        if (m_body.size() > 1)
            popTail();
    } else if (kind == snake::inverseApple) {
        const Facing sideways = facingOf(stepOf(m_heading).transposed());
        m_heading = m_random.below(2) == 0 ? sideways : opposite(sideways);
        m_turns.clear();
    } else if (kind == snake::bugApple) {
        announce(EventType::Pickup, middleOf(m_body.front().cell));
    }
}

void SnakeGame::pushHead(snake::Segment segment)
{
    m_openCells -= isBlocked(segment.cell) ? 0 : 1;
    ++m_segmentsAt[segment.cell];
    m_body.push_front(segment);
}

void SnakeGame::popTail()
{
    const QPoint cell = m_body.back().cell;
    m_body.pop_back();
    --m_segmentsAt[cell];
    m_openCells += isBlocked(cell) ? 0 : 1;
}

void SnakeGame::refillApples()
{
    while (m_apples.size() < m_applesWanted) {
        const std::optional<QPoint> cell = randomFreeCell();
        if (!cell)
            return;
        const int roll = m_hasSpecialApples ? m_random.below(100) : 100;
        const bool hasBug = std::ranges::find(m_apples, snake::bugApple, &Apple::kind) != m_apples.end();
        m_apples.push_back({*cell, roll < inversePercent                    ? snake::inverseApple
                                   : roll < inversePercent + rainbowPercent ? snake::rainbowApple
                                   : roll < inversePercent + rainbowPercent + bugPercent && !hasBug
                                       ? snake::bugApple
                                       : snake::naturalApple});
    }
}

// Counts its way to the cell, so that a board with few or no free cells takes no longer than an empty one.
std::optional<QPoint> SnakeGame::randomFreeCell()
{
    const int freeCells = m_openCells - static_cast<int>(m_apples.size());
    if (freeCells <= 0)
        return std::nullopt;
    CellMap<bool> hasApple(m_walls.size());
    for (const Apple& apple : m_apples)
        hasApple[apple.cell] = true;
    int skip = m_random.below(freeCells);
    for (int y = 0; y < m_walls.height(); ++y) {
        for (int x = 0; x < m_walls.width(); ++x) {
            if (!isBlocked({x, y}) && !hasApple[{x, y}] && skip-- == 0)
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

void SnakeGame::end(Status status)
{
    m_ending.begin(status);
    announce(status == Status::Won ? EventType::Win : EventType::Death, middleOf(m_body.front().cell));
}

quint64 SnakeGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_random.state() << m_heading << m_held.toInt() << m_growth << m_rainbowTicks
        << m_score;
    for (const snake::Segment& segment : m_body)
        sum << Vector(segment.cell);
    for (const Apple& apple : m_apples)
        sum << Vector(apple.cell) << apple.kind;
    for (const Facing turn : m_turns)
        sum << turn;
    return sum.value();
}

Sprite SnakeGame::spriteOf(size_t index) const
{
    using enum snake::Part;
    const bool isLast = index + 1 == m_body.size();
    const snake::Part part = index == 0 ? (isLast ? HeadAlone : Head) : isLast ? Tail : Body;
    const bool isGliding = index == 0 || (isLast && m_hasTailMoved);
    const double glided =
        std::min(1.0, m_ticksSinceMove / static_cast<double>(std::min(m_ticksPerStep, longestGlide)));
    const bool isBlinkedOn = m_rainbowTicks <= ticksPerSecond && m_rainbowTicks / 8 % 2 == 0;
    return {.symbol = snake::head,
            .box = QRect(m_body[index].cell, QSize(1, 1)),
            .motion = {},
            .pose = status() == Status::Lost ? Pose::Dying : Pose::Idle,
            .facing = index == 0 ? m_heading : m_body[index - 1].entered,
            .progress = isGliding ? glided : 1,
            .variant = static_cast<int>(part),
            .entered = m_body[index].entered,
            .opacity = isBlinkedOn || status() != Status::Playing ? 1 : 0.16};
}

void SnakeGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    for (const Apple& apple : m_apples) {
        if (area.contains(apple.cell))
            sprites.push_back({apple.kind, QRect(apple.cell, apple.cell), {}});
    }
    for (size_t index = m_body.size(); index-- > 0;) {
        if (area.contains(m_body[index].cell))
            sprites.push_back(spriteOf(index));
    }
}

QList<Counter> SnakeGame::counters() const
{
    return {{snake::head, {QT_TRANSLATE_NOOP("Games", "Length")}, static_cast<int>(m_body.size())}};
}

QList<Tally> SnakeGame::tallies() const
{
    QList<Tally> eaten;
    for (size_t index = 0; index < m_eaten.size(); ++index)
        eaten.append({SymbolGrid({1, 1}, snake::appleSymbols[index]), 0, m_eaten.at(index)});
    return eaten;
}

SymbolGrid SnakeGame::snapshot() const
{
    SymbolGrid rows = m_walls;
    for (const Apple& apple : m_apples)
        rows.set(apple.cell, apple.kind);
    for (size_t index = m_body.size(); index-- > 0;)
        rows.set(m_body[index].cell, index == 0 ? snake::head : snake::bodySymbol(m_body[index - 1].entered));
    return rows;
}

QJsonObject SnakeGame::details() const
{
    return {{"x", m_body.front().cell.x()},
            {"y", m_body.front().cell.y()},
            {"score", m_score},
            {"length", static_cast<int>(m_body.size())},
            {"rows", QJsonArray::fromStringList(snapshot().toStrings())}};
}

} // namespace tilecade
