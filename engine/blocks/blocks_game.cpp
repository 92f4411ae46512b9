#include "blocks/blocks_game.h"

#include "blocks/blocks_options.h"
#include "core/checksum.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace tilecade {
namespace {

constexpr size_t figuresShown = 3;
constexpr int shiftRepeatDelay = 12;
constexpr int shiftRepeatInterval = 4;
constexpr int percentKeptByALine = 95;
constexpr int fastestStepMs = 80;
/// Tried in order when a turn does not fit.
constexpr std::array<QPoint, 9> wallKicks{
    {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, -2}, {0, 2}, {-2, 0}, {2, 0}}};

} // namespace

QList<Tally> blocks::figuresOf(const LevelSchema& level)
{
    QList<Tally> figures;
    for (const SymbolGrid& grid : ShapesOption::toGrids(blocks::options::figures.in(level), falling))
        figures.append({grid.section(grid.content()), static_cast<int>(figures.size()) + 1});
    return figures;
}

QPoint blocks::entryOf(QSize figure, QSize well)
{
    return {0, (well.height() - figure.height()) / 2};
}

BlocksGame::BlocksGame(const LevelSchema& level, quint64 seed)
    : m_random(seed), m_stepMs(blocks::options::stepMs.in(level)), m_goal(shared_options::goal.in(level)),
      m_speedsUp(blocks::options::speedUp.in(level)), m_figures(blocks::figuresOf(level)),
      m_emptyBoard(level.rows.size()), m_well(level.rows.size())
{
    for (const QPoint cell : level.rows.findAll(blocks::filled))
        m_well[cell] = 1;
    for (const QJsonValue index : blocks::options::sequence.in(level))
        m_sequence.append(index.toInt());
    for (const QJsonValue index : m_sequence.isEmpty() ? blocks::options::opening.in(level) : QJsonArray())
        m_queue.push_back(index.toInt());
    bringNext();
}

void BlocksGame::advance(const Inputs& inputs)
{
    m_justLanded = {};
    if (m_ending.passTick())
        return;
    const Buttons held = inputs[0];
    const Buttons pressed = held & ~std::exchange(m_held, held);
    if (pressed.testFlag(Button::Left))
        turn();
    shift(held, pressed);
    if (pressed.testFlag(Button::Action)) {
        tryMove({distanceToLanding(), 0});
        lock();
        return;
    }
    m_stepProgress += held.testFlag(Button::Right) ? 2000 : 1000;
    while (m_stepProgress >= m_stepMs * ticksPerSecond) {
        m_stepProgress -= m_stepMs * ticksPerSecond;
        if (!tryMove({1, 0}))
            lock();
    }
}

bool BlocksGame::fits(const Piece& piece, QPoint offset) const
{
    return std::ranges::all_of(piece.cells, [&](QPoint part) {
        const QPoint cell = piece.corner + offset + part;
        return m_well.contains(cell) && !isFilled(cell);
    });
}

bool BlocksGame::tryMove(QPoint offset)
{
    const bool isFree = fits(m_piece, offset);
    if (isFree)
        m_piece.corner += offset;
    return isFree;
}

int BlocksGame::distanceToLanding() const
{
    int distance = 0;
    while (fits(m_piece, {distance + 1, 0}))
        ++distance;
    return distance;
}

void BlocksGame::shift(Buttons held, Buttons pressed)
{
    const auto directionOf = [](Buttons buttons) {
        return (buttons.testFlag(Button::Down) ? 1 : 0) - (buttons.testFlag(Button::Up) ? 1 : 0);
    };
    if (directionOf(pressed) != 0 || directionOf(held) == 0)
        m_shiftHeldTicks = 0;
    else
        ++m_shiftHeldTicks;
    const bool repeats = m_shiftHeldTicks >= shiftRepeatDelay &&
                         (m_shiftHeldTicks - shiftRepeatDelay) % shiftRepeatInterval == 0;
    tryMove({0, directionOf(repeats ? held : pressed)});
}

void BlocksGame::turn()
{
    // About the middle. The halving rounds towards zero, so four turns end where they began.
    const int slack = (m_piece.size.width() - m_piece.size.height()) / 2;
    Piece turned{{}, m_piece.size.transposed(), m_piece.corner + QPoint(slack, -slack), m_piece.variant};
    for (const QPoint part : std::as_const(m_piece.cells))
        turned.cells.append({m_piece.size.height() - 1 - part.y(), part.x()});
    const auto* kick = std::ranges::find_if(wallKicks, [&](QPoint offset) { return fits(turned, offset); });
    if (kick != wallKicks.end()) {
        m_piece = turned;
        m_piece.corner += *kick;
    }
}

void BlocksGame::lock()
{
    for (const QPoint part : std::as_const(m_piece.cells))
        m_well[m_piece.corner + part] = static_cast<quint8>(m_piece.variant + 1);
    ++m_figures[m_piece.variant - 1].count;
    m_justLanded.append(m_piece);
    const Vector front = Vector(m_piece.corner) + Vector(m_piece.size.width(), m_piece.size.height() / 2.0);
    announce(EventType::Land, front);
    m_stepProgress = 0;
    clearFullColumns();
    if (m_goal > 0 && m_score >= m_goal) {
        m_ending.begin(Status::Won);
        announce(EventType::Win, front);
    } else {
        bringNext();
    }
}

void BlocksGame::clearFullColumns()
{
    const QSize size = m_well.size();
    for (int x = 0; x < size.width(); ++x) {
        int filledCells = 0;
        while (filledCells < size.height() && isFilled({x, filledCells}))
            ++filledCells;
        if (filledCells < size.height())
            continue;
        for (int y = 0; y < size.height(); ++y) {
            announce(EventType::Clear, Vector(x + 0.5, y + 0.5));
            for (int column = x; column >= 0; --column)
                m_well[{column, y}] = m_well.value({column - 1, y});
        }
        ++m_score;
        if (m_speedsUp && m_stepMs > fastestStepMs)
            m_stepMs = std::max(fastestStepMs, m_stepMs * percentKeptByALine / 100);
    }
}

void BlocksGame::bringNext()
{
    while (!m_sequence.isEmpty() && m_queue.size() <= figuresShown)
        m_queue.insert(m_queue.end(), m_sequence.cbegin(), m_sequence.cend());
    while (m_queue.size() <= figuresShown) {
        std::vector<int> bag(m_figures.size());
        std::iota(bag.begin(), bag.end(), 0);
        m_random.shuffle(bag);
        m_queue.insert(m_queue.end(), bag.begin(), bag.end());
    }
    const Tally& figure = m_figures.at(m_queue.front());
    m_queue.pop_front();
    m_piece = {figure.cells.findAll(blocks::falling), figure.cells.size(),
               blocks::entryOf(figure.cells.size(), m_well.size()), figure.variant};
    if (!fits(m_piece)) {
        m_ending.begin(Status::Lost);
        announce(EventType::Death, Vector(m_piece.corner));
    }
}

quint64 BlocksGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_random.state() << m_stepMs << m_stepProgress << m_shiftHeldTicks
        << m_held.toInt() << m_score;
    for (const QPoint part : m_piece.cells)
        sum << Vector(m_piece.corner + part);
    for (const int figure : m_queue)
        sum << figure;
    for (int y = 0; y < m_well.size().height(); ++y) {
        for (int x = 0; x < m_well.size().width(); ++x)
            sum << m_well[{x, y}];
    }
    return sum.value();
}

void BlocksGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    const auto add = [&](Symbol symbol, QPoint cell, int variant) {
        sprites.push_back({.symbol = symbol, .box = QRect(cell, cell), .motion = {}, .variant = variant});
    };
    const QRect cells = area.toAlignedRect() & m_emptyBoard.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (isFilled({x, y}))
                add(blocks::filled, {x, y}, m_well[{x, y}] - 1);
        }
    }
    if (status() != Status::Playing)
        return;
    for (const auto& [symbol, distance] :
         {std::pair(blocks::landing, distanceToLanding()), {blocks::falling, 0}}) {
        for (const QPoint part : m_piece.cells)
            add(symbol, m_piece.corner + part + QPoint(distance, 0), m_piece.variant);
    }
}

Sprite BlocksGame::avatar(int /*player*/) const
{
    return {.symbol = blocks::falling,
            .box = QRect(m_piece.corner, m_piece.size),
            .motion = {},
            .variant = m_piece.variant};
}

QList<Tally> BlocksGame::upcoming() const
{
    QList<Tally> next;
    for (size_t place = 0; place < figuresShown; ++place)
        next.append(m_figures[m_queue[place]]);
    return next;
}

SymbolGrid BlocksGame::snapshot() const
{
    std::vector<Sprite> sprites;
    collectSprites(m_emptyBoard.bounds(), sprites);
    SymbolGrid rows = m_emptyBoard;
    for (const Sprite& sprite : sprites) {
        if (sprite.symbol != blocks::landing)
            rows.set(sprite.box.topLeft().toPoint(), sprite.symbol);
    }
    return rows;
}

QList<QList<QPoint>> BlocksGame::lastPlacements() const
{
    QList<QList<QPoint>> placements;
    for (const Piece& piece : m_justLanded) {
        QList<QPoint>& cells = placements.emplaceBack();
        for (const QPoint part : piece.cells)
            cells.append(piece.corner + part);
    }
    return placements;
}

QJsonObject BlocksGame::details() const
{
    return {{"score", m_score}, {"rows", QJsonArray::fromStringList(snapshot().toStrings())}};
}

} // namespace tilecade
