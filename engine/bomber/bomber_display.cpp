#include "bomber/bomber_game.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace tilecade {

// What a BomberGame shows of itself: sprites, counters and its report.

namespace {

constexpr int fallTicks = 28;
constexpr int doorSwingTicks = 30;
constexpr int wallWarningTicks = ticksPerSecond;

double shareOf(int ticks, int whole)
{
    return std::clamp(static_cast<double>(ticks) / whole, 0.0, 1.0);
}

Sprite walkerSprite(Symbol symbol, const bomber::Walker& walker)
{
    return {.symbol = symbol,
            .box = {walker.position().toPointF(), QSizeF(1, 1)},
            .motion = walker.motion(),
            .pose = walker.motion() == Vector() ? Pose::Idle : Pose::Run,
            .facing = walker.facing(),
            .progress = walker.progress()};
}

Sprite dyingSprite(Symbol symbol, const bomber::Walker& walker, int ticksSinceDeath)
{
    Sprite sprite = walkerSprite(symbol, walker);
    sprite.motion = {};
    sprite.pose = Pose::Dying;
    sprite.progress = shareOf(ticksSinceDeath, fallTicks);
    if (ticksSinceDeath > fallTicks)
        sprite.opacity = 0;
    return sprite;
}

Sprite cellSprite(Symbol symbol, QPoint cell, double progress, int variant = 0)
{
    return {
        .symbol = symbol, .box = QRect(cell, cell), .motion = {}, .progress = progress, .variant = variant};
}

Sprite bombSprite(const bomber::Bomb& bomb, int now)
{
    const int fuse = bomb.armedAt ? bomber::remoteFuseTicks : bomber::fuseTicks;
    Sprite sprite = cellSprite(bomb.armedAt ? bomber::remoteBomb : bomber::bomb, bomb.cell,
                               1 - shareOf(bomb.explodesAt - now, fuse));
    if (bomb.slide) {
        const Vector step(stepOf(*bomb.slide));
        sprite.box.translate(
            (step * (shareOf(now + 1 - bomb.slidAt, bomber::slideStepTicks) - 1)).toPointF());
    }
    return sprite;
}

Sprite fallingWallSprite(QPoint cell, int ticksToGo)
{
    const double height = shareOf(ticksToGo, wallWarningTicks);
    Sprite sprite = cellSprite(bomber::wall, cell, 0);
    sprite.box.translate(0, -0.5 * height);
    sprite.opacity = 0.75 * (1 - height);
    return sprite;
}

} // namespace

Sprite BomberGame::avatar(int player) const
{
    const Fighter& fighter = m_fighters.at(player);
    const Symbol symbol = player < m_players ? bomber::hero : bomber::bot;
    Sprite sprite = fighter.lives > 0 ? walkerSprite(symbol, fighter.walker)
                                      : dyingSprite(symbol, fighter.walker, tick() - fighter.outSince);
    sprite.variant = player;
    if (fighter.absentSince)
        sprite.opacity = 0;
    else if (m_winner == player)
        sprite.pose = Pose::Cheering;
    else if (fighter.isIn() && tick() < fighter.safeUntil && tick() / 6 % 2 == 0)
        sprite.opacity = 0.35;
    return sprite;
}

void BomberGame::collectGroundSprites(const QRect& cells, std::vector<Sprite>& sprites) const
{
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const Symbol item = m_field.uncoveredAt({x, y}); item != emptySymbol) {
                const double opened = shareOf(tick() - m_doorOpenSince.value_or(tick()), doorSwingTicks);
                sprites.push_back(
                    cellSprite(item, {x, y}, item == bomber::door ? opened : 0, bomber::Uncovered));
            }
            if (const auto* flame = m_field.flameAt({x, y}); flame && flame->endsAt > tick()) {
                const double burnt = 1 - shareOf(flame->endsAt - tick(), bomber::flameTicks);
                sprites.push_back(cellSprite(bomber::flame, {x, y}, burnt));
                sprites.back().joins = flame->joins;
                if (flame->hasRubble)
                    sprites.push_back(cellSprite(bomber::rubble, {x, y}, burnt));
            }
        }
    }
    for (const bomber::Bomb& bomb : m_field.bombs()) {
        if (cells.contains(bomb.cell))
            sprites.push_back(bombSprite(bomb, m_field.now()));
    }
    if (const std::optional<bomber::SuddenDeath>& walls = m_field.suddenDeath()) {
        for (const QPoint cell : walls->cellsDue(m_field.now(), m_field.now() + wallWarningTicks)) {
            if (cells.contains(cell) && !m_field.isWall(cell))
                sprites.push_back(fallingWallSprite(cell, walls->dropTickOf(cell) - m_field.now()));
        }
    }
}

void BomberGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    collectGroundSprites(area.toAlignedRect() & board().bounds(), sprites);
    const auto firstWalker = std::ssize(sprites);
    const auto add = [&](const Sprite& sprite) {
        if (sprite.opacity > 0 && area.intersects(sprite.box))
            sprites.push_back(sprite);
    };
    for (const Dragon& dragon : m_fallen)
        add(dyingSprite(bomber::dragon, dragon.walker, tick() - dragon.outSince));
    for (const Dragon& dragon : m_dragons)
        add(walkerSprite(bomber::dragon, dragon.walker));
    for (auto index = static_cast<int>(m_fighters.size()); index-- > 0;) {
        const Sprite figure = avatar(index);
        add(figure);
        const int shieldLeft = m_fighters[index].shieldedUntil - tick();
        const bool blinks = shieldLeft < safetyTicks && tick() / 6 % 2 == 0;
        if (shieldLeft > 0 && m_fighters[index].isIn() && !blinks)
            add({.symbol = bomber::bubble, .box = figure.box, .motion = figure.motion});
    }
    std::stable_sort(sprites.begin() + firstWalker, sprites.end(),
                     [](const Sprite& a, const Sprite& b) { return a.box.y() < b.box.y(); });
}

QList<Counter> BomberGame::countersOf(const Fighter& fighter) const
{
    const auto item = [](Symbol bonus, Phrase label, int value) {
        return Counter{bonus, label, value, bomber::Uncovered, {}, true};
    };
    QList<Counter> counters{
        {bomber::lifeBonus, {QT_TRANSLATE_NOOP("Games", "Lives")}, fighter.lives, bomber::Uncovered},
        {bomber::powerBonus, {QT_TRANSLATE_NOOP("Games", "Power")}, fighter.power, bomber::Uncovered},
        {bomber::bombBonus, {QT_TRANSLATE_NOOP("Games", "Bombs")}, fighter.bombs, bomber::Uncovered}};
    if (m_hasSpecialBonuses) {
        counters += {item(bomber::kickBonus, {QT_TRANSLATE_NOOP("Games", "Kick")}, fighter.canKick ? 1 : 0),
                     item(bomber::speedBonus, {QT_TRANSLATE_NOOP("Games", "Skates")}, fighter.speed),
                     item(bomber::remoteBonus, {QT_TRANSLATE_NOOP("Games", "Remote")}, fighter.remoteBombs)};
    }
    return counters;
}

QList<Counter> BomberGame::counters() const
{
    if (isContest())
        return {};
    QList<Counter> shown{
        {bomber::dragon, {QT_TRANSLATE_NOOP("Games", "Dragons")}, static_cast<int>(m_dragons.size())}};
    if (std::ssize(m_fighters) > m_players)
        shown.append({bomber::bot, {QT_TRANSLATE_NOOP("Games", "Bots")}, botsLeft(), m_players});
    return m_players == 1 ? shown + countersOf(m_fighters.front()) : shown;
}

QList<Standing> BomberGame::standings() const
{
    QList<Standing> all;
    for (int index = 0; index < (isContest() ? std::ssize(m_fighters) : m_players); ++index) {
        const Sprite portrait{.symbol = avatar(index).symbol,
                              .box = {0, 0, 1, 1},
                              .motion = {},
                              .facing = Facing::Down,
                              .variant = index};
        all.append({portrait, index < m_players ? std::optional(index) : std::nullopt,
                    !m_fighters[index].isIn(), countersOf(m_fighters[index])});
    }
    return all.size() > 1 ? all : QList<Standing>();
}

SymbolGrid BomberGame::snapshot() const
{
    SymbolGrid rows = board();
    for (int y = 0; y < rows.height(); ++y) {
        for (int x = 0; x < rows.width(); ++x) {
            if (const Symbol item = m_field.itemAt({x, y}); item != emptySymbol)
                rows.set({x, y}, item);
        }
    }
    for (const Dragon& dragon : m_dragons)
        rows.set(dragon.walker.cell(), bomber::dragon);
    for (auto index = static_cast<int>(m_fighters.size()); index-- > 0;) {
        if (m_fighters[index].isIn())
            rows.set(m_fighters[index].walker.cell(), index == 0          ? bomber::hero
                                                      : index < m_players ? bomber::otherStart
                                                                          : bomber::bot);
    }
    return rows;
}

QJsonObject BomberGame::details() const
{
    QJsonArray everyone;
    for (int player = 0; player < m_players; ++player) {
        const Fighter& fighter = m_fighters[player];
        everyone.append(QJsonObject{{"x", fighter.walker.cell().x()},
                                    {"y", fighter.walker.cell().y()},
                                    {"lives", fighter.lives},
                                    {"bombs", fighter.bombs},
                                    {"power", fighter.power}});
    }
    QJsonObject state = everyone.first().toObject();
    state["players"] = everyone;
    state["dragons"] = static_cast<int>(m_dragons.size());
    state["bots"] = botsLeft();
    state["door"] = std::array{"hidden", "closed", "open"}.at(static_cast<size_t>(door()));
    state["rows"] = QJsonArray::fromStringList(snapshot().toStrings());
    if (const std::optional<int> player = winner())
        state["winner"] = *player + 1;
    return state;
}

} // namespace tilecade
