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
    const QPoint hero = m_rows.find(adventure::hero).value_or(QPoint());
    for (int player = 0; player < players; ++player) {
        const int form = adventure::formIndexOf(
            (player == 0 ? adventure::options::heroForm : adventure::options::helperForm).in(level));
        const QPoint home = player == 0 ? hero : helperStartOf(m_rows, hero);
        m_party.push_back({Body(adventure::forms.at(form), home, {m_rows}), form, home});
    }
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
    while (!m_bootsOnLoan.empty() && m_bootsOnLoan.front().dueAt <= tick()) {
        m_rows.set(m_bootsOnLoan.front().cell, m_bootsOnLoan.front().symbol);
        m_bootsOnLoan.erase(m_bootsOnLoan.begin());
    }
    for (int player = 0; player < players(); ++player) {
        Adventurer& self = m_party[player];
        if (self.isAbsent)
            continue;
        if (!self.isAlive() && tick() >= self.diedAt + adventure::feel::dyingTicks) {
            self = {Body(adventure::forms.at(self.form), m_checkpoint.value_or(self.home),
                         {m_rows, m_areGatesOpen}),
                    self.form, self.home};
            self.safeUntil = tick() + adventure::feel::safetyTicks;
        }
        if (self.isAlive())
            touchActors(player);
        if (self.isAlive())
            touchCells(player);
    }
    updateGates();
    judge();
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
    const Surroundings map{m_rows, m_areGatesOpen};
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
                                      {m_rows, m_areGatesOpen, m_party[first].body.box()});
}

void AdventureGame::move(int player, Buttons buttons)
{
    Body& body = m_party[player].body;
    if (!m_party[player].isOnField() || body.box().cells().top() > m_rows.height())
        return;
    const Adventurer* partner = partnerOf(player);
    const Body::Feat feat = body.step(
        buttons, {m_rows, m_areGatesOpen, partner ? std::optional(partner->body.box()) : std::nullopt});
    if (feat != Body::Feat::None)
        announce(feat == Body::Feat::Jumped ? EventType::Jump : EventType::Land,
                 {body.box().middle().x, body.box().toRect().bottom()}, emptySymbol, player);
}

void AdventureGame::touchCells(int player)
{
    const Box box = m_party[player].body.box();
    const QRect cells = box.cells();
    bool isBurnt = cells.bottom() >= m_rows.height();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Symbol symbol = m_rows.at({x, y});
            isBurnt = isBurnt || (symbol == platformer::lava && box.overlaps(hazardOf(Vector(x, y))));
            if (adventure::isPickUp(symbol)) {
                pickUp(player, {x, y});
            } else if (symbol == adventure::checkpoint && m_checkpoint != QPoint(x, y) &&
                       !(m_checkpoint && cells.contains(*m_checkpoint))) {
                m_checkpoint = {x, y};
                m_flagRise = 0;
                announce(EventType::Open, Vector(x + 0.5, y), symbol, player);
            }
        }
    }
    if (isBurnt)
        kill(player);
}

void AdventureGame::pickUp(int player, QPoint cell)
{
    Adventurer& self = m_party[player];
    const Symbol symbol = m_rows.at(cell);
    if (symbol == adventure::extraLife)
        ++m_lives;
    else if (symbol == adventure::shield)
        self.hasShield = true;
    else
        (symbol == adventure::speedBoots ? self.body.speedBootsTicks : self.body.jumpBootsTicks) =
            adventure::feel::bootsTicks;
    if (symbol == adventure::speedBoots || symbol == adventure::jumpBoots)
        m_bootsOnLoan.push_back({cell, symbol, tick() + adventure::feel::bootsTicks + ticksPerSecond});
    m_rows.set(cell, emptySymbol);
    m_goneMark << Vector(cell) << tick();
    announce(EventType::Pickup, middleOf(cell), symbol, player);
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

bool AdventureGame::isOnPlate(const Adventurer& adventurer, QPoint cell) const
{
    return adventurer.isOnField() && m_rows.at(cell) == adventure::plate &&
           adventurer.body.box().overlaps(Box::standingIn(cell, {0.9, 0.25}));
}

void AdventureGame::updateGates()
{
    const bool wereOpen = std::exchange(m_areGatesOpen, false);
    for (int player = 0; player < players() && !m_areGatesOpen; ++player) {
        const QRect cells = m_party[player].body.box().cells();
        for (int index = 0; index < cells.width() * cells.height() && !m_areGatesOpen; ++index) {
            const QPoint cell = cells.topLeft() + QPoint(index % cells.width(), index / cells.width());
            m_areGatesOpen = isOnPlate(m_party[player], cell);
            if (m_areGatesOpen && !wereOpen)
                announce(EventType::Open, middleOf(cell), adventure::gate, player);
        }
    }
    m_gatesSwing = std::clamp(m_gatesSwing + (m_areGatesOpen ? 0.2 : -0.2), 0.0, 1.0);
    m_flagRise = std::min(1.0, m_flagRise + 0.05);
    m_exitSwing = std::min(1.0, m_exitSwing + (m_actors.coinsLeft() == 0 ? 0.04 : 0));
}

void AdventureGame::judge()
{
    if (m_lives == 0) {
        m_ending.begin(Status::Lost);
        return;
    }
    for (int player = 0; player < players() && m_actors.coinsLeft() == 0; ++player) {
        const Box box = m_party[player].body.box();
        const auto isExit = [&](int y) {
            return m_rows.at({adventure::cellOf(box.x + box.width / 2), y}) == adventure::exitDoor;
        };
        if (!m_hasExit ||
            (m_party[player].isOnField() && (isExit(box.cells().top()) || isExit(box.cells().bottom()) ||
                                             isExit(box.cells().center().y())))) {
            m_ending.begin(Status::Won);
            announce(EventType::Win, box.middle(), emptySymbol, player);
            return;
        }
    }
}

// The fireballs and living monsters follow from the tick.
quint64 AdventureGame::checksum() const
{
    Checksum sum;
    sum << tick() << status() << m_lives << m_coinsMark << m_goneMark.value() << m_areGatesOpen
        << Vector(m_checkpoint.value_or(QPoint(-1, -1)));
    for (const Adventurer& adventurer : m_party) {
        adventurer.body.addTo(sum);
        sum << adventurer.hasShield << adventurer.safeUntil << adventurer.diedAt;
        if (adventurer.isAbsent)
            sum << adventurer.isAbsent;
    }
    return sum.value();
}

} // namespace tilecade
