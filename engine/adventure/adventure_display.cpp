#include "adventure/adventure_game.h"
#include "adventure/symbols.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtMath>

#include <algorithm>

namespace tilecade {

// What an AdventureGame shows of itself: sprites, counters and its report.

namespace {

/// Boots blink for so long before they wear out.
constexpr int bootsWarningTicks = 2 * ticksPerSecond;

bool showsBoots(int ticksLeft)
{
    return ticksLeft > bootsWarningTicks || ticksLeft / 8 % 2 == 1;
}

const char* stateName(const AdventureGame::Adventurer& adventurer)
{
    if (adventurer.isAbsent)
        return "gone";
    if (!adventurer.isAlive())
        return "dead";
    switch (adventurer.body.pose()) {
    case Pose::Run: return "run";
    case Pose::Jump: return "jump";
    case Pose::Fall: return "fall";
    case Pose::Crouch: return "crouch";
    default: return "stand";
    }
}

} // namespace

Sprite AdventureGame::avatar(int player) const
{
    const Adventurer& self = m_party.at(player);
    const adventure::Body& body = self.body;
    Sprite sprite{.symbol = player == 0 ? adventure::hero : adventure::helper,
                  .box = body.box().toRect(),
                  .motion = {adventure::toCells(body.motion().x()), adventure::toCells(body.motion().y())},
                  .pose = status() == Status::Won && !body.isCrouching() ? Pose::Cheering : body.pose(),
                  .facing = body.facing(),
                  .variant = adventure::variantOfForm(self.form),
                  .opacity = tick() < self.safeUntil && tick() / 5 % 2 == 0 ? 0.4 : 1,
                  .hasShield = self.hasShield,
                  .hasSpeedBoots = showsBoots(body.speedBootsTicks),
                  .hasJumpBoots = showsBoots(body.jumpBootsTicks)};
    if (!self.isAlive()) {
        sprite.box.setTop(sprite.box.bottom() - adventure::forms.at(self.form).size.y);
        sprite.motion = {};
        sprite.pose = Pose::Dying;
        sprite.progress =
            std::min(1.0, static_cast<double>(tick() - self.diedAt) / adventure::feel::dyingTicks);
    }
    // An absent player is invisible and on top of the other, so that the camera follows the one who plays.
    if (self.isAbsent) {
        sprite.box = m_party.at(players() - 1 - player).body.box().toRect();
        sprite.motion = {};
        sprite.opacity = 0;
    }
    return sprite;
}

Sprite AdventureGame::tileSprite(const adventure::Tile& tile, QPoint cell) const
{
    Sprite sprite{tile.info.symbol, tile.info.box.translated(cell), {}};
    const auto isPressing = [cell](const Adventurer& adventurer) { return presses(adventurer, cell); };
    const auto isInside = [cell](const Adventurer& adventurer) {
        return adventurer.isOnField() && adventurer.body.box().cells().contains(cell);
    };
    if (tile.state)
        sprite.progress = tile.state(m_tileStates).progress(cell);
    else if (tile.onPress && std::ranges::any_of(m_party, isPressing))
        sprite.progress = 1;
    else if (tile.info.symbol == adventure::cannon)
        sprite.progress =
            static_cast<double>(tick() % adventure::feel::cannonTicks) / adventure::feel::cannonTicks;
    if (tile.solidity != adventure::Solidity::UnlessOpen)
        return sprite;
    // A cell that shuts on a player stays open for them until they have left it.
    if (tile.worksWith != emptySymbol && tile.isSolidNow(m_tileStates, cell) &&
        std::ranges::any_of(m_party, isInside))
        sprite.progress = tile.isInverted ? 0 : 1;
    return sprite;
}

void AdventureGame::collectMovingFloors(const QRectF& area, std::vector<Sprite>& sprites) const
{
    const adventure::Shuttles& floors = m_pieces->movingFloors;
    floors.forEachIn(adventure::Box::around(area), tick(), [&](int index, const adventure::Box& box) {
        const QRectF whole = box.toRect();
        const QPointF step =
            whole.topLeft() - floors[index].boxAt(std::max(tick() - 1, 0)).toRect().topLeft();
        const int width = qRound(whole.width());
        const int end = std::min(width, qCeil(area.right() - whole.left()));
        for (int part = std::max(0, qFloor(area.left() - whole.left())); part < end; ++part) {
            Sprite& sprite = sprites.emplace_back(
                Sprite{floors[index].symbol, {whole.left() + part, whole.top(), 1, 1}, {step.x(), step.y()}});
            if (part > 0)
                sprite.joins.insert(Facing::Left);
            if (part + 1 < width)
                sprite.joins.insert(Facing::Right);
        }
    });
}

void AdventureGame::collectCannonballs(const QRectF& area, std::vector<Sprite>& sprites) const
{
    m_pieces->cannons.forEachBallIn(
        adventure::Box::around(area), tick(), [&](const adventure::Box& ball, int way) {
            sprites.push_back({adventure::cannonball, ball.toRect(),
                               Vector(way * adventure::toCells(adventure::feel::cannonballSpeed)), Pose::Run,
                               way > 0 ? Facing::Right : Facing::Left});
        });
}

void AdventureGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    if (m_pieces)
        collectCannonballs(area, sprites);
    const QRect cells = area.toAlignedRect().adjusted(0, 0, 0, 1) & m_rows.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const adventure::Tile& tile = adventure::tileOf(m_rows.at({x, y}));
            if (tile.isSprite && area.intersects(tile.info.box.translated(x, y)))
                sprites.push_back(tileSprite(tile, {x, y}));
        }
    }
    if (m_pieces)
        collectMovingFloors(area, sprites);
    m_actors.collectSprites(area, sprites);
    m_monsters.collectSprites(area, tick(), sprites);
    for (int player = players(); player-- > 0;) {
        if (const Sprite sprite = avatar(player); !m_party[player].isAbsent && area.intersects(sprite.box))
            sprites.push_back(sprite);
    }
}

QList<Counter> AdventureGame::counters() const
{
    QList<Counter> all{counterOfRest(platformer::coin, m_actors.coinsLeft()),
                       counterOfRest(adventure::extraLife, m_lives)};
    for (const Symbol key : m_pieces ? m_pieces->keys : std::u32string()) {
        all.append({.symbol = key,
                    .label = adventure::tileOf(key).info.name,
                    .value = m_tileStates.get<adventure::Locks>().hasKey(key) ? 1 : 0,
                    .isItem = true});
    }
    return all;
}

QList<Standing> AdventureGame::standings() const
{
    QList<Standing> all;
    for (int player = 0; player < players() && players() > 1; ++player)
        all.append({avatar(player), player, !m_party[player].isOnField(), {}});
    return all;
}

QJsonObject AdventureGame::details() const
{
    QJsonArray everyone;
    for (const Adventurer& adventurer : m_party) {
        const QRectF box = adventurer.body.box().toRect();
        everyone.append(QJsonObject{{"x", box.x()}, {"y", box.y()}, {"state", stateName(adventurer)}});
    }
    QJsonObject state{{"coins", m_actors.coinsLeft()}, {"lives", m_lives}, {"players", everyone}};
    if (m_pieces && !m_pieces->keys.empty()) {
        std::u32string held = m_pieces->keys;
        std::erase_if(held, [this](Symbol key) { return !m_tileStates.get<adventure::Locks>().hasKey(key); });
        state["keys"] = QString::fromStdU32String(held);
    }
    return state;
}

} // namespace tilecade
