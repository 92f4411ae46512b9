#include "adventure/adventure_game.h"
#include "adventure/symbols.h"

#include <QJsonArray>
#include <QJsonObject>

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
    if (tile.state)
        sprite.progress = tile.state(m_tileStates).progress(cell);
    else if (tile.onPress && std::ranges::any_of(m_party, isPressing))
        sprite.progress = 1;
    return sprite;
}

void AdventureGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    const QRect cells = area.toAlignedRect().adjusted(0, 0, 0, 1) & m_rows.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const adventure::Tile& tile = adventure::tileOf(m_rows.at({x, y}));
            if (tile.isSprite && area.intersects(tile.info.box.translated(x, y)))
                sprites.push_back(tileSprite(tile, {x, y}));
        }
    }
    m_actors.collectSprites(area, sprites);
    m_monsters.collectSprites(area, tick(), sprites);
    for (int player = players(); player-- > 0;) {
        if (const Sprite sprite = avatar(player); !m_party[player].isAbsent && area.intersects(sprite.box))
            sprites.push_back(sprite);
    }
}

QList<Counter> AdventureGame::counters() const
{
    return {counterOfRest(platformer::coin, m_actors.coinsLeft()),
            counterOfRest(adventure::extraLife, m_lives)};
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
    return {{"coins", m_actors.coinsLeft()}, {"lives", m_lives}, {"players", everyone}};
}

} // namespace tilecade
