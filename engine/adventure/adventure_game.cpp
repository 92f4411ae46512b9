#include "adventure/adventure_game.h"

#include "adventure/adventure_options.h"
#include "adventure/drift.h"
#include "adventure/formats.h"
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
    : m_rows(adventure::playedRows(level)), m_actors(m_rows), m_monsters(m_rows),
      m_pieces(adventure::PieceLayout::of(m_rows, level.properties)),
      m_lives(adventure::options::lives.in(level)), m_hasExit(m_rows.find(adventure::exitDoor).has_value())
{
    if (m_pieces)
        m_tileStates.prepare(*m_pieces);
    for (int player = 0; player < players; ++player) {
        const int form = formOf(level, player);
        const QPoint home = homeOf(m_rows, player);
        m_party.push_back({Body(adventure::forms.at(form), home, surroundings()), form, home});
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

void AdventureGame::putHeroIn(QPoint cell, int form)
{
    Adventurer& hero = m_party.front();
    hero.form = form;
    hero.body = Body(adventure::forms.at(hero.form), cell, surroundings());
}

void AdventureGame::returnHeroTo(QPoint cell, int form)
{
    m_party.front().form = form;
    respawn(0, cell);
}

Surroundings AdventureGame::surroundings() const
{
    const bool hasMovingFloors = m_pieces && !m_pieces->movingFloors.isEmpty();
    return {m_rows, m_tileStates, std::nullopt, hasMovingFloors ? &m_pieces->movingFloors : nullptr, tick()};
}

std::optional<int> AdventureGame::movingFloorUnder(int player) const
{
    const Box& box = m_party[player].body.box();
    std::optional<int> found;
    if (m_pieces && m_party[player].body.isGrounded()) {
        m_pieces->movingFloors.forEachIn({box.x, box.bottom(), box.width, 1}, tick(),
                                         [&](int index, const Box& floor) {
                                             if (floor.y == box.bottom())
                                                 found = index;
                                         });
    }
    return found;
}

Surroundings AdventureGame::surroundingsOf(int player)
{
    Surroundings around = surroundings();
    if (const Adventurer* partner = partnerOf(player))
        around.partner = partner->body.box();
    return around;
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
        if (m_pieces)
            bumpTiles(player);
    }
    m_tileStates.endTick({tick(), m_actors.coinsLeft(), m_party, eventsOfThisTick()});
    if (m_pieces && adventure::Cannons::fireAt(tick()))
        announceCannons();
    judge();
}

void AdventureGame::respawnIfDue(int player)
{
    const Adventurer& self = m_party[player];
    if (!self.isAlive() && tick() >= self.diedAt + adventure::feel::dyingTicks)
        respawn(player, m_tileStates.get<adventure::Checkpoints>().active().value_or(self.home));
}

void AdventureGame::respawn(int player, QPoint cell)
{
    Adventurer& self = m_party[player];
    self = {Body(adventure::forms.at(self.form), cell, surroundings()), self.form, self.home};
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
    const auto drifts = m_pieces ? driftParty(first) : std::array<QPoint, adventure::mostAdventurers>();
    const Adventurer* rider = m_party[first].isOnField() ? partnerOf(first) : nullptr;
    const bool isRidden = rider && standsOn(rider->body.box(), m_party[first].body.box());
    const Surroundings map = surroundings();
    if (const int rise = m_party[first].body.wantedRise(inputs.at(first)); isRidden && rise > 0) {
        Body& lifted = m_party[1 - first].body;
        if (map.sweepY(lifted.box(), -rise) == -rise && map.sweepY(m_party[first].body.box(), -rise) == -rise)
            lifted.carry(0, -rise, map);
    }
    move(first, inputs.at(first), drifts.at(first));
    if (players() > 1)
        move(1 - first, inputs.at(1 - first), drifts.at(1 - first));
    if (isRidden)
        m_party[1 - first].body.carry(m_party[first].body.ownMotion().x(), 0, surroundingsOf(1 - first));
}

std::array<QPoint, adventure::mostAdventurers> AdventureGame::driftParty(int lower)
{
    std::array<QPoint, adventure::mostAdventurers> wanted;
    for (int player = 0; player < players(); ++player) {
        Adventurer& self = m_party[player];
        const adventure::Drift drift =
            self.isOnField() ? driftOf(self.body, surroundings()) : adventure::Drift();
        wanted.at(player) = drift.by;
        if (std::exchange(self.carrier, drift.carrier) != drift.carrier && drift.carrier != emptySymbol)
            announce(EventType::Ride, self.body.box().middle(), drift.carrier, player);
    }
    if (const Adventurer* upper = m_party[lower].isOnField() ? partnerOf(lower) : nullptr) {
        wanted.at(1 - lower) = adventure::driftAbove(m_party[lower].body.box(), wanted.at(lower),
                                                     upper->body.box(), wanted.at(1 - lower));
    }
    // Either may be in the other's way, so the first gets a second turn.
    std::array<QPoint, adventure::mostAdventurers> moved;
    for (const int player : {lower, 1 - lower, lower}) {
        if (const QPoint rest = wanted.at(player) - moved.at(player); !rest.isNull())
            moved.at(player) += m_party[player].body.drift(rest, surroundingsOf(player));
    }
    return moved;
}

void AdventureGame::move(int player, Buttons buttons, QPoint drift)
{
    Body& body = m_party[player].body;
    if (!m_party[player].isOnField() || body.box().cells().top() > m_rows.height())
        return;
    if (const std::optional<EventType> event = body.step(buttons, surroundingsOf(player)))
        announce(*event, {body.box().middle().x, body.box().toRect().bottom()}, emptySymbol, player);
    body.noteDrift(drift);
}

bool AdventureGame::touchTiles(int player)
{
    const Box box = m_party[player].body.box();
    const QRect cells = box.cells();
    bool isKilled = cells.bottom() >= m_rows.height(); // Below the level is lava.
    std::optional<Symbol> hitBy;
    bool mayPress = false;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile& tile = tileOf(m_rows.at({x, y}));
            if (tile.isDeadly && box.overlaps(hazardOf(Vector(x, y))))
                isKilled = true;
            if (tile.hurtBox && box.overlaps(tile.hurtBox(m_rows, {x, y})))
                hitBy = tile.info.symbol;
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
    else if (hitBy)
        hurt(player, *hitBy);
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
        if (const Tile& tile = tileOf(m_rows.at(cell)); tile.onStand && surroundings().isFloor(cell))
            apply(tile.onStand, player, cell);
    }
}

void AdventureGame::bumpTiles(int player)
{
    if (!m_party[player].isOnField())
        return;
    const QRect cells = m_party[player].body.box().grown(1).cells();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const adventure::TileEffect effect = tileOf(m_rows.at({x, y})).onBump)
                apply(effect, player, {x, y});
        }
    }
}

void AdventureGame::apply(adventure::TileEffect effect, int player, QPoint cell)
{
    effect({m_party[player], player, m_rows.at(cell), cell, surroundingsOf(player), m_tileStates, m_lives,
            eventsOfThisTick()});
}

void AdventureGame::touchActors(int player)
{
    Body& body = m_party[player].body;
    const Box box = body.box();
    std::optional<Symbol> hitBy;
    m_actors.forEachNear(box.toRect(), [&](const ActorField::Item& item) {
        if (item.symbol != platformer::coin) {
            if (box.overlaps(hazardOf(item.pos)))
                hitBy = item.symbol;
        } else if (box.overlaps(Box::of(Vector(item.cell) + Coin::offsetInCell,
                                        Coin::boxSize))) { // Its bobbing is only for show.
            m_actors.takeCoin(item.cell);
            m_coinsMark ^= (Checksum() << Vector(item.cell)).value();
            announce(EventType::Pickup, middleOf(item.cell), item.symbol, player);
        }
    });
    const int fall = body.motion().y();
    for (const auto& [index, symbol, monster] : m_monsters.touching(box, tick())) {
        const bool isFromAbove = fall > 0 && box.bottom() - fall <= monster.y + adventure::feel::stompDepth;
        if (!isFromAbove || symbol == adventure::spikedWalker) {
            hitBy = symbol;
            continue;
        }
        m_monsters.kill(index, tick());
        m_goneMark << index;
        body.throwUp(adventure::feel::stompBounce);
        announce(EventType::Defeat, monster.middle(), symbol, player);
    }
    if (m_pieces)
        m_pieces->cannons.forEachBallIn(box, tick(), [&](const Box&, int) { hitBy = adventure::cannon; });
    if (hitBy)
        hurt(player, *hitBy);
}

/// Only those near a player are heard and seen.
void AdventureGame::announceCannons()
{
    constexpr QMargins earshot(18, 10, 18, 10);
    QRect heard;
    for (const Adventurer& adventurer : m_party) {
        const QRect near = adventurer.body.box().cells() + earshot;
        m_pieces->cannons.forEachLineIn(near, [&](const adventure::Cannons::LineOfFire& line) {
            if (near.contains(line.cannon()) && !heard.contains(line.cannon()))
                announce(EventType::Fire, middleOf(line.cannon()) + Vector(0.6 * line.way), adventure::cannon,
                         nobody);
        });
        heard = near;
    }
}

void AdventureGame::hurt(int player, Symbol cause)
{
    Adventurer& self = m_party[player];
    if (tick() < self.safeUntil)
        return;
    if (cause == adventure::spikes || cause == adventure::spikedWalker)
        announce(EventType::Prick, self.body.box().middle(), cause, player);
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

// All that moves by itself follows from the tick.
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
