#include "bomber/bomber_game.h"

#include "bomber/bomber_options.h"
#include "bomber/generator.h"
#include "core/absence.h"

#include <algorithm>

namespace tilecade {

namespace {

/// A dragon rests and then hops, and is in its next cell exactly every dragonStepTicks.
constexpr int dragonHopTicks = 26;
constexpr int botRestTicks = 6;
/// The time for a step, for each number of speed bonuses.
constexpr std::array stepPercents{100, 80, 70, 60};

SymbolGrid withoutSpecialBonuses(SymbolGrid rows)
{
    for (const Symbol bonus : bomber::specialBonuses) {
        for (const QPoint cell : rows.findAll(bonus))
            rows.set(cell, emptySymbol);
    }
    return rows;
}

} // namespace

BomberGame::BomberGame(const LevelSchema& level, quint64 seed, int players)
    : m_random(seed), m_players(players),
      m_botStepTicks(bomber::options::botStepMs.in(level)*ticksPerSecond / 1000),
      m_hasSpecialBonuses(level.format() >= bomber::formatOfSpecialBonuses)
{
    const SymbolGrid rows = level.rows.height() > 0
                                ? level.rows
                                : *bomber::generateField(bomber::Recipe::of(level, players), m_random);
    m_field = bomber::Field(m_hasSpecialBonuses ? rows : withoutSpecialBonuses(rows));
    if (const int seconds = bomber::options::roundSeconds.in(level); seconds > 0 && isContest())
        m_field.scheduleSuddenDeath(seconds * ticksPerSecond);
    m_botSeed = m_random.next();
    seatFighters(level, rows);
    for (const QPoint cell : rows.findAll(bomber::dragon))
        m_dragons.push_back({bomber::Walker(cell)});
    m_dragonsPerCall = std::max(1, (static_cast<int>(m_dragons.size()) + 2) / 3);
}

void BomberGame::seatFighters(const LevelSchema& level, const SymbolGrid& rows)
{
    QList<QPoint> seats = rows.findAll(bomber::hero).first(1) + rows.findAll(bomber::otherStart);
    QList<QPoint> starts = seats.first(m_players) + rows.findAll(bomber::bot);
    if (isContest()) { // Bots take the empty seats, the furthest first. Nobody battles alone.
        const int wanted = std::max(shared_options::bots.in(level), starts.size() == 1 ? 1 : 0);
        for (int added = 0; added < wanted && seats.size() > m_players; ++added)
            starts.append(seats.takeLast());
    }
    for (const QPoint cell : std::as_const(starts))
        m_fighters.push_back(
            {bomber::Walker(cell), bomber::options::bombs.in(level), bomber::options::power.in(level)});
}

int BomberGame::botsLeft() const
{
    return static_cast<int>(
        std::count_if(m_fighters.begin() + m_players, m_fighters.end(), std::mem_fn(&Fighter::isIn)));
}

BomberGame::Door BomberGame::door() const
{
    if (!m_field.doorCell() || m_field.isEarth(*m_field.doorCell()))
        return Door::Hidden;
    return m_dragons.empty() && m_dragonsDue == 0 && botsLeft() == 0 ? Door::Open : Door::Closed;
}

bool BomberGame::hasBombInStock(int fighter) const
{
    return std::ranges::count(m_field.bombs(), fighter, &bomber::Bomb::owner) < m_fighters[fighter].bombs;
}

int BomberGame::stepTicksOf(int fighter) const
{
    return (fighter < m_players ? heroStepTicks : m_botStepTicks) *
           stepPercents.at(m_fighters[fighter].speed) / 100;
}

bomber::Situation BomberGame::situationOf(int fighter) const
{
    const Fighter& self = m_fighters[fighter];
    const bomber::Bomb* remote = m_field.remoteBombOf(fighter);
    return {.cell = self.walker.cell(),
            .stepTicks = stepTicksOf(fighter),
            .hasBomb = hasBombInStock(fighter),
            .aims = {.power = self.power},
            .canKick = self.canKick,
            .shieldedUntil = self.shieldedUntil,
            .remoteBomb = remote && tick() >= remote->armedAt ? std::optional(*remote) : std::nullopt};
}

std::optional<int> BomberGame::ticksLeft() const
{
    const std::optional<bomber::SuddenDeath>& walls = m_field.suddenDeath();
    return walls ? std::optional(std::max(0, walls->beginsAt() - m_field.now())) : std::nullopt;
}

bool BomberGame::isOccupied(QPoint cell) const
{
    return std::ranges::any_of(m_fighters,
                               [cell](const Fighter& fighter) {
                                   return fighter.isIn() && fighter.walker.isAtOrEntering(cell);
                               }) ||
           std::ranges::any_of(m_dragons,
                               [cell](const Dragon& dragon) { return dragon.walker.isAtOrEntering(cell); });
}

void BomberGame::advance(const Inputs& inputs)
{
    std::erase_if(m_fallen,
                  [this](const Dragon& dragon) { return tick() > dragon.outSince + ticksPerSecond; });
    if (m_ending.passTick()) {
        for (Fighter& fighter : m_fighters)
            fighter.walker.passTick();
        for (Dragon& dragon : m_dragons)
            dragon.walker.passTick();
        return;
    }
    noteAbsences(inputs);
    explode();
    m_field.slideBombs([this](QPoint cell) { return isOccupied(cell); });
    for (const QPoint cell : m_field.dropWalls())
        announce(EventType::Land, middleOf(cell), bomber::wall, nobody);
    releaseDragons();
    const auto count = static_cast<int>(m_fighters.size());
    for (int index = 0; index < count; ++index) {
        if (m_fighters[index].isIn())
            carryOut(index, index < m_players ? steer(index, inputs.at(index)) : think(index));
    }
    burnDragons();
    // Before the dragons move and after, so that nobody passes through one.
    for (int index = 0; index < count; ++index)
        touch(index);
    moveDragons();
    burnDragons();
    for (int index = 0; index < m_players; ++index)
        touch(index);
    judge();
}

void BomberGame::noteAbsences(const Inputs& inputs)
{
    for (int player = 0; player < m_players; ++player) {
        Fighter& fighter = m_fighters[player];
        if (inputs.at(player) == absent) {
            fighter.absentSince = fighter.absentSince.value_or(tick());
        } else if (fighter.absentSince) {
            fighter.absentSince.reset();
            fighter.safeUntil = tick() + safetyTicks;
        }
    }
}

void BomberGame::explode()
{
    const bomber::Explosion explosion = m_field.advanceTo(tick());
    for (const bomber::Bomb& bomb : explosion.bombs)
        announce(EventType::Blast, middleOf(bomb.cell), bomber::bomb, playerOf(bomb.owner));
    for (const QPoint cell : explosion.crumbled)
        announce(EventType::Crumble, middleOf(cell), bomber::earth, playerOf(m_field.flameAt(cell)->owner));
    if (explosion.hitsDoor) { // No more than the field has cells, however long the door is bombed.
        const int room =
            m_field.size().width() * m_field.size().height() - static_cast<int>(m_dragons.size());
        m_dragonsDue = std::min(m_dragonsDue + m_dragonsPerCall, room);
    }
}

void BomberGame::releaseDragons()
{
    const std::optional<QPoint> doorCell = m_field.doorCell();
    if (m_dragonsDue == 0 || !doorCell)
        return;
    const auto isTaken = [this](QPoint cell) {
        return std::any_of(m_fighters.begin(), m_fighters.begin() + m_players, [cell](const Fighter& player) {
            return player.isIn() && player.walker.cell() == cell;
        });
    };
    for (const QPoint step :
         {QPoint(), neighbourSteps[0], neighbourSteps[1], neighbourSteps[2], neighbourSteps[3]}) {
        if (const QPoint cell = *doorCell + step; m_field.isWalkable(cell) && !isTaken(cell)) {
            m_dragons.insert(m_dragons.end(), std::exchange(m_dragonsDue, 0),
                             {bomber::Walker(cell), tick() + bomber::flameTicks});
            announce(EventType::Place, middleOf(cell), bomber::dragon, nobody);
            return;
        }
    }
}

// The newest direction wins, and another that is held is tried where that one is blocked.
bomber::Move BomberGame::steer(int index, Buttons buttons)
{
    Fighter& fighter = m_fighters[index];
    const Buttons pressed = buttons & ~std::exchange(fighter.held, buttons);
    for (const Facing facing : allFacings) {
        if (pressed.testFlag(buttonOf(facing))) {
            fighter.lastPressed = facing;
            fighter.hasQueuedStep = true;
        }
    }
    bomber::Move move;
    if (pressed.testFlag(Button::Action))
        (situationOf(index).remoteBomb ? move.triggersBomb : move.placesBomb) = true;
    if (fighter.walker.isMoving())
        return move;

    const auto isOpen = [&](Facing facing) {
        return m_field.isWalkable(fighter.walker.cell() + stepOf(facing));
    };
    if (std::exchange(fighter.hasQueuedStep, false) || buttons.testFlag(buttonOf(fighter.lastPressed)))
        move.step = fighter.lastPressed;
    for (const Facing facing : allFacings) {
        if (buttons.testFlag(buttonOf(facing)) && (!move.step || (!isOpen(*move.step) && isOpen(facing))))
            move.step = facing;
    }
    return move;
}

bomber::Move BomberGame::think(int index)
{
    Fighter& self = m_fighters[index];
    if (self.walker.isMoving() || tick() < self.restsUntil)
        return {};
    bomber::Situation situation = situationOf(index);
    // A bot bombs the door to call dragons, once there are none.
    situation.aims.doorUse = m_dragons.empty() ? bomber::DoorUse::Bomb : bomber::DoorUse::Spare;
    situation.aims.seed = m_botSeed + index;
    for (int other = 0; other < (isContest() ? std::ssize(m_fighters) : m_players); ++other) {
        const Fighter& prey = m_fighters[other];
        if (other != index && prey.isIn() && prey.shieldedUntil <= tick() + bomber::fuseTicks)
            situation.aims.prey.push_back(prey.walker.cell());
    }
    const bomber::Move move = bomber::chooseMove(m_field, situation);
    self.restsUntil = tick() + (move.step ? 0 : botRestTicks);
    return move;
}

void BomberGame::carryOut(int index, const bomber::Move& move)
{
    Fighter& fighter = m_fighters[index];
    const QPoint cell = fighter.walker.cell();
    if (move.triggersBomb)
        m_field.trigger(index);
    if (move.placesBomb && hasBombInStock(index) && !m_field.hasBomb(cell)) {
        if (fighter.remoteBombs > 0 && !m_field.remoteBombOf(index)) {
            --fighter.remoteBombs;
            m_field.placeRemoteBomb(cell, fighter.power, index);
        } else {
            m_field.placeBomb(cell, fighter.power, index);
        }
        announce(EventType::Place, middleOf(cell), bomber::bomb, playerOf(index));
    }
    if (move.step && m_field.isWalkable(cell + stepOf(*move.step))) {
        fighter.walker.beginStep(*move.step, stepTicksOf(index));
    } else if (move.step) {
        fighter.walker.turn(*move.step);
        const QPoint ahead = cell + stepOf(*move.step);
        if (fighter.canKick &&
            m_field.kick(ahead, *move.step, [this](QPoint next) { return isOccupied(next); }))
            announce(EventType::Throw, middleOf(ahead), bomber::bomb, playerOf(index));
    }
    fighter.walker.passTick();
}

void BomberGame::moveDragons()
{
    if ((tick() + bomber::Walker::ticksToCross(dragonHopTicks)) % dragonStepTicks == 0) {
        CellMap<bool> isTaken(m_field.size());
        for (const Dragon& dragon : m_dragons)
            isTaken[dragon.walker.cell()] = true;
        for (Dragon& dragon : m_dragons) {
            const auto isOpen = [&](Facing facing) {
                const QPoint cell = dragon.walker.cell() + stepOf(facing);
                return m_field.isWalkable(cell) && !isTaken[cell];
            };
            std::array ways = allFacings;
            m_random.shuffle(ways);
            // It turns back only at a dead end, so that a player can see where it may go.
            std::swap(*std::ranges::find(ways, opposite(dragon.walker.facing())), ways.back());
            if (const auto* way = std::ranges::find_if(ways, isOpen); way != ways.end()) {
                isTaken[dragon.walker.cell() + stepOf(*way)] = true;
                dragon.walker.beginStep(*way, dragonHopTicks);
            }
        }
    }
    for (Dragon& dragon : m_dragons)
        dragon.walker.passTick();
}

void BomberGame::burnDragons()
{
    for (Dragon& dragon : m_dragons) {
        const auto* flame = m_field.flameAt(dragon.walker.cell());
        if ((flame && tick() >= dragon.safeUntil) || m_field.isWall(dragon.walker.cell())) {
            dragon.outSince = tick();
            m_fallen.push_back(dragon);
            announce(EventType::Defeat, middleOf(dragon.walker.cell()), bomber::dragon,
                     flame ? playerOf(flame->owner) : nobody);
        }
    }
    std::erase_if(m_dragons, [](const Dragon& dragon) { return dragon.outSince > 0; });
}

void BomberGame::touch(int index)
{
    Fighter& fighter = m_fighters[index];
    if (!fighter.isIn())
        return;
    const QPoint cell = fighter.walker.cell();
    if (m_field.isWall(cell)) { // Nothing helps against a falling wall.
        fighter.lives = 1;
        fighter.safeUntil = 0;
        fighter.shieldedUntil = 0;
        hit(index, index);
        return;
    }
    if (const auto* flame = m_field.flameAt(cell))
        hit(index, flame->owner);
    else if (index < m_players && std::ranges::any_of(m_dragons, [cell](const Dragon& dragon) {
                 return dragon.walker.cell() == cell;
             }))
        hit(index, index);

    if (const Symbol item = m_field.uncoveredAt(cell); bomber::isBonus(item) && fighter.isIn()) {
        collect(fighter, item);
        m_field.removeItem(cell);
        announce(EventType::Pickup, middleOf(cell), item, playerOf(index));
    }
}

void BomberGame::collect(Fighter& fighter, Symbol bonus) const
{
    switch (bonus) {
    case bomber::bombBonus: ++fighter.bombs; break;
    case bomber::powerBonus: ++fighter.power; break;
    case bomber::kickBonus: fighter.canKick = true; break;
    case bomber::speedBonus:
        fighter.speed = std::min(fighter.speed + 1, static_cast<int>(stepPercents.size()) - 1);
        break;
    case bomber::remoteBonus: fighter.remoteBombs += remoteBombsInBonus; break;
    case bomber::shieldBonus: fighter.shieldedUntil = tick() + shieldTicks; break;
    default: ++fighter.lives;
    }
}

void BomberGame::hit(int index, int byFighter)
{
    Fighter& fighter = m_fighters[index];
    if (tick() < std::max(fighter.safeUntil, fighter.shieldedUntil))
        return;
    fighter.safeUntil = tick() + safetyTicks;
    const Vector at = middleOf(fighter.walker.cell());
    const Symbol victim = index < m_players ? bomber::hero : bomber::bot;
    if (--fighter.lives > 0) {
        announce(EventType::Hurt, at, victim, playerOf(index));
        return;
    }
    fighter.outSince = tick();
    if (index < m_players)
        announce(EventType::Death, at, victim, index);
    if (index >= m_players || byFighter != index)
        announce(EventType::Defeat, at, victim, playerOf(byFighter));
}

bool BomberGame::awaitsPlayer() const
{
    return std::ranges::any_of(m_fighters, [this](const Fighter& fighter) {
        return fighter.lives > 0 && fighter.absentSince && tick() < *fighter.absentSince + forfeitTicks;
    });
}

void BomberGame::judge()
{
    const std::optional<QPoint> doorCell = m_field.doorCell();
    if (door() != Door::Open) {
        m_doorOpenSince.reset();
    } else if (!m_doorOpenSince && doorCell) {
        m_doorOpenSince = tick();
        announce(EventType::Open, middleOf(*doorCell), bomber::door);
    }
    const auto standing = std::ranges::count_if(m_fighters, &Fighter::isIn);
    for (int player = 0; player < m_players; ++player) {
        const Fighter& fighter = m_fighters[player];
        if (fighter.isIn() && (isContest() ? standing == 1 && !awaitsPlayer()
                                           : m_doorOpenSince && fighter.walker.cell() == doorCell)) {
            m_winner = player;
            m_ending.begin(Status::Won);
            announce(EventType::Win, middleOf(fighter.walker.cell()), bomber::hero, player);
            return;
        }
    }
    if (standing == botsLeft())
        m_ending.begin(Status::Lost);
}

quint64 BomberGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_random.state() << m_dragonsDue;
    m_field.addTo(sum);
    for (const Fighter& fighter : m_fighters) {
        fighter.walker.addTo(sum);
        sum << fighter.bombs << fighter.power << fighter.lives << fighter.safeUntil << fighter.restsUntil
            << fighter.held.toInt() << fighter.lastPressed << fighter.hasQueuedStep;
        if (fighter.absentSince)
            sum << *fighter.absentSince;
        // Only where there is one, so that a run of format 1 keeps its checksums.
        if (fighter.speed > 0 || fighter.remoteBombs > 0 || fighter.shieldedUntil > 0 || fighter.canKick)
            sum << fighter.speed << fighter.remoteBombs << fighter.shieldedUntil << fighter.canKick;
    }
    for (const Dragon& dragon : m_dragons) {
        dragon.walker.addTo(sum);
        sum << dragon.safeUntil;
    }
    return sum.value();
}

} // namespace tilecade
