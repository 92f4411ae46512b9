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
    const adventure::Outfit outfit{self.form, self.hasShield, showsBoots(body.speedBootsTicks),
                                   showsBoots(body.jumpBootsTicks)};
    Sprite sprite{.symbol = player == 0 ? adventure::hero : adventure::helper,
                  .box = body.box().toRect(),
                  .motion = {adventure::toCells(body.motion().x()), adventure::toCells(body.motion().y())},
                  .pose = status() == Status::Won && !body.isCrouching() ? Pose::Cheering : body.pose(),
                  .facing = body.facing(),
                  .variant = outfit.toVariant(),
                  .opacity = tick() < self.safeUntil && tick() / 5 % 2 == 0 ? 0.4 : 1};
    if (!self.isAlive()) {
        sprite.box.setTop(sprite.box.bottom() - adventure::forms.at(self.form).size.y);
        sprite.motion = {};
        sprite.pose = Pose::Dying;
        sprite.progress =
            std::min(1.0, static_cast<double>(tick() - self.diedAt) / adventure::feel::dyingTicks);
    }
    if (self.isAbsent) { // Unseen beside the other, so that a camera that holds both stays with the one who
                         // plays.
        sprite.box = m_party.at(players() - 1 - player).body.box().toRect();
        sprite.motion = {};
        sprite.opacity = 0;
    }
    return sprite;
}

std::optional<Sprite> AdventureGame::fixtureAt(QPoint cell) const
{
    Sprite sprite{m_rows.at(cell), QRect(cell, cell), {}};
    switch (sprite.symbol) {
    case adventure::plate:
        sprite.progress =
            std::ranges::any_of(m_party,
                                [&](const Adventurer& adventurer) { return isOnPlate(adventurer, cell); })
                ? 1
                : 0;
        return sprite;
    case adventure::gate: sprite.progress = m_gatesSwing; return sprite;
    case adventure::checkpoint:
    case adventure::exitDoor:
        sprite.box = adventure::tallBox.translated(cell);
        sprite.progress = sprite.symbol == adventure::exitDoor ? m_exitSwing
                          : m_checkpoint == cell               ? m_flagRise
                                                               : 0;
        return sprite;
    default: return adventure::isPickUp(sprite.symbol) ? std::optional(sprite) : std::nullopt;
    }
}

void AdventureGame::collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const
{
    const QRect cells = area.toAlignedRect().adjusted(0, 0, 0, 1) & m_rows.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const std::optional<Sprite> sprite = fixtureAt({x, y});
                sprite && area.intersects(sprite->box))
                sprites.push_back(*sprite);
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
