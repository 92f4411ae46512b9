#include "adventure/adventure_game.h"

#include "adventure/adventure_options.h"
#include "adventure/symbols.h"
#include "core/absence.h"
#include "platformer/coin.h"

#include <algorithm>

namespace tilecade {

namespace {

using adventure::Body;
using adventure::Box;
using adventure::Surroundings;
using adventure::Tile;
using adventure::tileOf;

/// Beside the hero where there is ground, or else in the hero's own cell.
QPoint helperStartOf(const SymbolGrid& rows, QPoint hero)
{
    if (const std::optional<QPoint> drawn = rows.find(adventure::helper))
        return *drawn;
    for (const QPoint cell : {hero + QPoint(1, 0), hero - QPoint(1, 0)}) {
        const Symbol symbol = rows.at(cell);
        if (rows.contains(cell) && (symbol == emptySymbol || symbol == platformer::coin) &&
            adventure::Monsters::footingOf(rows, cell))
            return cell;
    }
    return hero;
}

Box hazardOf(Vector pos)
{
    constexpr int inset = adventure::feel::hazardInset;
    const Box box = Box::of(pos, {1, 1});
    return {box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset};
}

bool standsOn(const Box& rider, const Box& carrier)
{
    return rider.bottom() == carrier.y && rider.moved(0, 1).overlaps(carrier);
}

} // namespace

AdventureGame::AdventureGame(const LevelSchema& level, int players)
    : m_rows(level.rows), m_actors(m_rows), m_monsters(m_rows), m_lives(adventure::options::lives.in(level)),
      m_hasExit(m_rows.find(adventure::exitDoor).has_value())
{
    for (int player = 0; player < players; ++player) {
        const int form = formOf(level, player);
        const QPoint home = homeOf(m_rows, player);
        m_party.push_back({Body(adventure::forms.at(form), home, {m_rows}), form, home});
    }
}

int AdventureGame::formOf(const LevelSchema& level, int player)
{
    return adventure::formIndexOf(
        (player == 0 ? adventure::options::heroForm : adventure::options::helperForm).in(level));
}

QPoint AdventureGame::homeOf(const SymbolGrid& rows, int player)
{
    const QPoint hero = rows.find(adventure::hero).value_or(QPoint());
    return player == 0 ? hero : helperStartOf(rows, hero);
}

void AdventureGame::putHeroIn(QPoint cell)
{
    Adventurer& hero = m_party.front();
    hero.body = Body(adventure::forms.at(hero.form), cell, {m_rows, m_tileStates});
}

AdventureGame::Adventurer* AdventureGame::partnerOf(int player)
{
    return players() > 1 && m_party[1 - player].isOnField() ? &m_party[1 - player] : nullptr;
}

void AdventureGame::advance(const Inputs& inputs)
{
    m_actors.advance();
    const bool isOver = m_ending.passTick();
    if (!isOver)
        noteAbsences(inputs);
    moveParty(isOver ? Inputs() : inputs);
    if (isOver)
        return;
    m_tileStates.beginTick(tick(), m_rows);
    std::array<bool, maxPlayers> mayPress{};
    for (int player = 0; player < players(); ++player) {
        if (m_party[player].isAbsent)
            continue;
        respawnIfDue(player);
        if (m_party[player].isAlive())
            touchActors(player);
        if (m_party[player].isAlive())
            mayPress.at(player) = touchTiles(player);
    }
    for (int player = 0; player < players(); ++player) {
        if (mayPress.at(player))
            pressTiles(player);
        standOnTiles(player);
    }
    m_tileStates.endTick(m_actors.coinsLeft());
    judge();
}

void AdventureGame::respawnIfDue(int player)
{
    Adventurer& self = m_party[player];
    if (self.isAlive() || tick() < self.diedAt + adventure::feel::dyingTicks)
        return;
    const QPoint cell = m_tileStates.get<adventure::Checkpoints>().active().value_or(self.home);
    self = {Body(adventure::forms.at(self.form), cell, {m_rows, m_tileStates}), self.form, self.home};
    self.safeUntil = tick() + adventure::feel::safetyTicks;
}

void AdventureGame::noteAbsences(const Inputs& inputs)
{
    for (int player = 0; player < players(); ++player) {
        Adventurer& self = m_party[player];
        const bool wasAbsent = std::exchange(self.isAbsent, inputs.at(player) == absent);
        if (wasAbsent && !self.isAbsent)
            self.safeUntil = tick() + adventure::feel::safetyTicks;
    }
}

// The lower one moves first, and then carries the one on its head.
void AdventureGame::moveParty(const Inputs& inputs)
{
    const int first =
        players() > 1 && m_party[1].body.box().bottom() > m_party[0].body.box().bottom() ? 1 : 0;
    const Adventurer* rider = m_party[first].isOnField() ? partnerOf(first) : nullptr;
    const bool isRidden = rider && standsOn(rider->body.box(), m_party[first].body.box());
    const Surroundings map{m_rows, m_tileStates};
    if (const int rise = m_party[first].body.wantedRise(inputs.at(first)); isRidden && rise > 0) {
        Body& lifted = m_party[1 - first].body;
        if (map.sweepY(lifted.box(), -rise) == -rise && map.sweepY(m_party[first].body.box(), -rise) == -rise)
            lifted.carry(0, -rise, map);
    }
    move(first, inputs.at(first));
    if (players() > 1)
        move(1 - first, inputs.at(1 - first));
    if (isRidden)
        m_party[1 - first].body.carry(m_party[first].body.motion().x(), 0,
                                      {m_rows, m_tileStates, m_party[first].body.box()});
}

void AdventureGame::move(int player, Buttons buttons)
{
    Body& body = m_party[player].body;
    if (!m_party[player].isOnField() || body.box().cells().top() > m_rows.height())
        return;
    const Adventurer* partner = partnerOf(player);
    const Surroundings around{m_rows, m_tileStates,
                              partner ? std::optional(partner->body.box()) : std::nullopt};
    if (const std::optional<EventType> event = body.step(buttons, around))
        announce(*event, {body.box().middle().x, body.box().toRect().bottom()}, emptySymbol, player);
}

bool AdventureGame::touchTiles(int player)
{
    const Box box = m_party[player].body.box();
    const QRect cells = box.cells();
    bool isKilled = cells.bottom() >= m_rows.height(); // Below the level is lava.
    bool isHit = false;
    bool mayPress = false;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile& tile = tileOf(m_rows.at({x, y}));
            if (tile.isDeadly && box.overlaps(hazardOf(Vector(x, y))))
                isKilled = true;
            if (tile.hurtBox &&
                box.overlaps(tile.hurtBox->moved(x * adventure::unitsPerCell, y * adventure::unitsPerCell)))
                isHit = true;
            if (tile.onPress)
                mayPress = true;
            if (tile.onTouch)
                apply(tile.onTouch, player, {x, y});
            if (tile.isPickUp) {
                m_rows.set({x, y}, emptySymbol);
                m_goneMark << Vector(x, y) << tick();
            }
        }
    }
    if (isKilled)
        kill(player);
    else if (isHit)
        hurt(player);
    return mayPress;
}

bool AdventureGame::presses(const Adventurer& adventurer, QPoint cell)
{
    return adventurer.isOnField() &&
           adventurer.body.box().overlaps(Box::standingIn(cell, adventure::feel::plateSize));
}

void AdventureGame::pressTiles(int player)
{
    const QRect cells = m_party[player].body.box().cells();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const Tile& tile = tileOf(m_rows.at({x, y}));
                tile.onPress && presses(m_party[player], {x, y}))
                apply(tile.onPress, player, {x, y});
        }
    }
}

void AdventureGame::standOnTiles(int player)
{
    const Box box = m_party[player].body.box();
    if (!m_party[player].isOnField() || box.bottom() % adventure::unitsPerCell != 0)
        return;
    const QRect cells = box.cells();
    for (QPoint cell = cells.bottomLeft() + QPoint(0, 1); cell.x() <= cells.right(); ++cell.rx()) {
        if (const Tile& tile = tileOf(m_rows.at(cell));
            tile.onStand && Surroundings{m_rows, m_tileStates}.isFloor(cell))
            apply(tile.onStand, player, cell);
    }
}

void AdventureGame::apply(adventure::TileEffect effect, int player, QPoint cell)
{
    if (const std::optional<Event> event =
            effect({m_party[player], m_rows.at(cell), cell, tick(), m_rows, m_tileStates, m_lives}))
        announce(event->type, event->at, event->subject, player);
}

void AdventureGame::touchActors(int player)
{
    Body& body = m_party[player].body;
    const Box box = body.box();
    bool isHit = false;
    m_actors.forEachNear(box.toRect(), [&](const ActorField::Item& item) {
        if (item.symbol != platformer::coin) {
            isHit = isHit || box.overlaps(hazardOf(item.pos));
        } else if (box.overlaps(Box::of(Vector(item.cell) + Coin::offsetInCell,
                                        Coin::boxSize))) { // Its bobbing is only for show.
            m_actors.takeCoin(item.cell);
            m_coinsMark ^= (Checksum() << Vector(item.cell)).value();
            announce(EventType::Pickup, middleOf(item.cell), item.symbol, player);
        }
    });
    const int fall = body.motion().y();
    m_monsters.forEachTouching(box, tick(), [&](size_t index, const Box& monster) {
        if (fall <= 0 || box.bottom() - fall > monster.y + adventure::feel::stompDepth) {
            isHit = true;
            return;
        }
        m_monsters.kill(index, tick());
        m_goneMark << index;
        body.bounce();
        announce(EventType::Defeat, monster.middle(), adventure::monster, player);
    });
    if (isHit)
        hurt(player);
}

void AdventureGame::hurt(int player)
{
    Adventurer& self = m_party[player];
    if (tick() < self.safeUntil)
        return;
    if (!std::exchange(self.hasShield, false)) {
        kill(player);
        return;
    }
    self.safeUntil = tick() + adventure::feel::safetyTicks;
    announce(EventType::Hurt, self.body.box().middle(), adventure::shield, player);
}

void AdventureGame::kill(int player)
{
    m_party[player].diedAt = tick();
    m_lives = std::max(0, m_lives - 1);
    announce(EventType::Death, m_party[player].body.box().middle(), emptySymbol, player);
}

bool AdventureGame::isAtExit(const Adventurer& adventurer) const
{
    const Box& box = adventurer.body.box();
    const int column = adventure::cellOf(box.x + box.width / 2);
    for (int y = box.cells().top(); y <= box.cells().bottom(); ++y) {
        if (tileOf(m_rows.at({column, y})).isExit)
            return adventurer.isOnField();
    }
    return false;
}

void AdventureGame::judge()
{
    if (m_lives == 0) {
        m_ending.begin(Status::Lost);
        return;
    }
    for (int player = 0; player < players() && m_actors.coinsLeft() == 0; ++player) {
        if (!m_hasExit || isAtExit(m_party[player])) {
            m_ending.begin(Status::Won);
            announce(EventType::Win, m_party[player].body.box().middle(), emptySymbol, player);
            return;
        }
    }
}

// The fireballs and living monsters follow from the tick.
quint64 AdventureGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_lives << m_coinsMark << m_goneMark.value();
    m_tileStates.addTo(sum);
    for (const Adventurer& adventurer : m_party) {
        adventurer.body.addTo(sum);
        sum << adventurer.hasShield << adventurer.safeUntil << adventurer.diedAt;
        if (adventurer.isAbsent)
            sum << adventurer.isAbsent;
    }
    return sum.value();
}

} // namespace tilecade
