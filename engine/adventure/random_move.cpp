#include "adventure/random_move.h"

#include "adventure/flight.h"
#include "adventure/symbols.h"

#include <algorithm>

namespace tilecade::adventure {
namespace {

class RandomMove {
public:
    RandomMove(Rollout& rollout, const Landmarks& landmarks, Daring daring)
        : m_pilot(rollout, daring == Daring::Deaths), m_landmarks(&landmarks), m_daring(daring),
          m_player(rollout.random().below(rollout.game().players()))
    {}

    bool play()
    {
        if (m_pilot.movingFloorUnder(m_player) && m_pilot.chance(20))
            return ride();
        if (m_pilot.chance(15))
            m_pilot.hold(m_player, {}, random().between(8, 90));
        if (!m_pilot.isSettled() || m_pilot.chance(15))
            return playBlind();
        if (m_daring == Daring::Deaths && m_pilot.game().players() > 1 &&
            m_pilot.chance(isPartnerAtHand() ? 2 : 10))
            return rushOn();
        if (m_pilot.game().players() > 1 && m_pilot.chance(20) && sendPartnerToPlate())
            return playAimed() && (m_pilot.chance(50) || playAimed());
        if (m_pilot.game().players() > 1 && m_pilot.chance(50) && isPartnerAtHand())
            return playBoost();
        return playAimed();
    }

private:
    using Arrival = Pilot::Arrival;

    Random& random() { return m_pilot.random(); }
    Inputs own(Buttons buttons) const { return inputsOf(m_player, buttons); }
    int partner() const { return 1 - m_player; }
    Walkway walkwayOf(int player) const
    {
        const AdventureGame& game = m_pilot.game();
        const std::optional<int> floor = m_pilot.movingFloorUnder(player);
        if (!floor)
            return Walkway::around(game, m_pilot.cellOf(player));
        const QRect cells =
            game.pieces()->movingFloors[*floor].boxAt(game.tick()).grown(-unitsPerCell / 3).cells();
        return {m_pilot.cellOf(player).y(), cells.left(), cells.right()};
    }

    bool isPartnerAtHand() const
    {
        return m_pilot.isOnPartner(m_player) || walkwayOf(m_player).has(m_pilot.cellOf(partner()));
    }

    bool isPlate(QPoint cell) const { return tileOf(m_pilot.game().board().at(cell)).onPress != nullptr; }

    /// False if the partner is on a plate, or has none to walk to.
    bool sendPartnerToPlate()
    {
        const Walkway way = walkwayOf(partner());
        std::optional<int> column;
        for (int x = way.first, count = 0; x <= way.last && !isPlate(m_pilot.cellOf(partner())); ++x) {
            if (isPlate({x, way.row}) && random().below(++count) == 0)
                column = x;
        }
        if (column)
            m_pilot.walkTo(partner(), *column + 0.5, Arrival::Standing);
        return column.has_value();
    }

    /// Around a walkway, as far as so many cells to the sides and above.
    std::optional<Target> pickTarget(const Walkway& way, int across, int above)
    {
        constexpr int below = 12;
        return m_landmarks->pick(
            m_pilot.game(),
            {QPoint(way.first - across, way.row - above), QPoint(way.last + across, way.row + below)},
            random());
    }

    /// Some way from the target, on the walkway or just beyond its end.
    double takeoffFor(QPoint target, const Walkway& way, double farthest, double overhang)
    {
        const double aim = target.x() + 0.5;
        const bool isFromLeft = (m_pilot.xOf(m_player) < aim) == m_pilot.chance(85);
        const double distance = random().fraction() * random().fraction() * farthest;
        return std::clamp(aim + (isFromLeft ? -distance : distance), way.first - overhang,
                          way.last + 1 + overhang);
    }

    bool standStill()
    {
        return m_pilot.settle([](int) { return Inputs(); });
    }

    bool playAimed()
    {
        const Body& body = m_pilot.body(m_player);
        const bool isBoosted = body.jumpBootsTicks > 0 || body.speedBootsTicks > 0;
        const Walkway way = walkwayOf(m_player);
        const int carried = m_pilot.movingFloorUnder(m_player) ? 8 : 0;
        const auto pick = [&] {
            return pickTarget(way, (isBoosted ? 13 : 9) + carried, (isBoosted ? 8 : 5) + carried);
        };
        std::optional<Target> target = pick();
        if (!target)
            return playBlind();
        if (m_pilot.game().players() == 1)
            return goTo(*target);
        const bool isTogether = way.has(m_pilot.cellOf(partner()));
        const auto distanceToPartner = [&](const Target& place) {
            return (place.cell - m_pilot.cellOf(partner())).manhattanLength();
        };
        for (int rivals = !isTogether && m_pilot.chance(50) ? 3 : 0; rivals > 0; --rivals)
            target = std::ranges::min(*target, pick().value_or(*target), {}, distanceToPartner);
        if (!goTo(*target))
            return false;
        if (!isTogether || !m_pilot.chance(35))
            return true;
        m_player = partner();
        return goTo(*target);
    }

    bool ride()
    {
        m_pilot.hold(m_player, {}, random().between(40, 300));
        return standStill();
    }

    bool fly(const Target& target, Flight::Start start)
    {
        Flight flight(m_pilot, *m_landmarks, m_player, target, start);
        // A walk goes on to the edge, the spring or the teleporter.
        const int mostTicks = start == Flight::Start::Walk && m_pilot.game().pieces() ? 40 : 0;
        for (int tick = 0;
             tick < mostTicks && m_pilot.isSettled() && (tick == 0 || !m_pilot.wasLaunched(m_player));
             ++tick) {
            if (!m_pilot.step(own(flight.next())))
                return false;
        }
        return m_pilot.settle([&](int) { return own(flight.next()); }) && standStill();
    }

    /// Waits until a jump may reach the target, where that moves or the player is carried.
    void waitFor(const Target& target)
    {
        constexpr int longest = 5 * 60 * ticksPerSecond;
        constexpr int stride = 5;
        constexpr int flightTicks = 25;
        const AdventureGame& game = m_pilot.game();
        const std::optional<int> floor = m_pilot.movingFloorUnder(m_player);
        const Target carrier{m_pilot.cellOf(m_player), floor ? Target::Kind::MovingFloor : Target::Kind::Cell,
                             floor.value_or(0)};
        const int across = toUnits(0.2 + 4.5 * random().fraction());
        const int above = toUnits(target.kind == Target::Kind::Cell ? 4.5 * random().fraction() : 3);
        const int below = toUnits(0.5 + 8 * random().fraction() * random().fraction());
        for (int wait = 0; wait < longest; wait += stride) {
            const Box from = carrier.boxAt(game, game.tick() + wait);
            const Box to = target.boxAt(game, game.tick() + wait + flightTicks);
            const int drop = to.bottom() - from.bottom();
            if (to.overlapsColumnsOf(from.grown(across)) && drop >= -above && drop <= below) {
                m_pilot.hold(m_player, {}, wait + (m_pilot.chance(50) ? 0 : random().between(0, 60)));
                return;
            }
        }
    }

    bool goToMoving(const Target& target)
    {
        if (!m_pilot.movingFloorUnder(m_player)) {
            const Walkway way = walkwayOf(m_player);
            const double x = target.cell.x() + 0.5 + random().between(-2, 2);
            m_pilot.walkTo(m_player, std::clamp(x, way.first + 0.5, way.last + 0.5), Arrival::Standing);
        }
        waitFor(target);
        const Box box = target.boxAt(m_pilot.game(), m_pilot.game().tick());
        if (m_pilot.chance(40)) // A run-up.
            m_pilot.hold(m_player, m_pilot.towards(m_player, box.middle().x), random().between(1, 14));
        const bool isBelow = box.bottom() >= m_pilot.body(m_player).box().bottom();
        return fly(target, isBelow && m_pilot.chance(25) ? Flight::Start::Walk : Flight::Start::Jump);
    }

    bool goTo(const Target& target)
    {
        if (target.kind != Target::Kind::Cell || m_pilot.movingFloorUnder(m_player))
            return goToMoving(target);
        const QPoint cell = target.cell;
        const Walkway way = walkwayOf(m_player);
        if (way.has(cell) && m_pilot.chance(85)) {
            m_pilot.walkTo(m_player, cell.x() + 0.5, Arrival::Standing);
            return standStill();
        }
        const bool isNextToWay = cell.y() == way.row && cell.x() >= way.first - 1 && cell.x() <= way.last + 1;
        const bool walks =
            (cell.y() > way.row || (isNextToWay && m_pilot.game().pieces())) && m_pilot.chance(50);
        if (!m_pilot.isOnPartner(m_player)) {
            const double takeoff = takeoffFor(cell, way, 9, random().fraction() * 1.1);
            const double side = takeoff < cell.x() + 0.5 ? -1 : 1;
            // Backs off for a run-up.
            if ((m_pilot.xOf(m_player) - takeoff) * side < 1 && m_pilot.chance(70))
                m_pilot.walkTo(m_player, std::clamp(takeoff + 1.5 * side, way.first + 0.3, way.last + 0.7),
                               Arrival::Standing);
            if (m_pilot.chance(15))
                m_pilot.hold(m_player, {}, random().between(8, 120));
            m_pilot.walkTo(m_player, takeoff, Arrival::Running);
        }
        return fly(target, walks ? Flight::Start::Walk : Flight::Start::Jump);
    }

    /// A jump from the partner's head, while the partner stands or is in mid-air.
    bool playBoost()
    {
        const Walkway way = walkwayOf(partner());
        const bool isInMidAir = m_daring != Daring::Plain && m_pilot.chance(60);
        const std::optional<Target> target = pickTarget(way, isInMidAir ? 14 : 8, isInMidAir ? 11 : 7);
        if (!target || (target->cell.y() > way.row - 3 && target->cell.x() > way.first - 5 &&
                        target->cell.x() < way.last + 5))
            return playAimed();
        m_pilot.walkTo(partner(), takeoffFor(target->cell, way, 6, -0.1), Arrival::Standing);
        if (!m_pilot.mount(m_player))
            return false;
        if (isInMidAir && !meetInMidAir(target->cell))
            return false;
        // The carrier saves itself if it can.
        const double home = std::clamp(m_pilot.xOf(partner()), way.first + 0.5, way.last + 0.5);
        Flight flight(m_pilot, *m_landmarks, m_player, *target);
        return m_pilot.settle([&](int) {
            Inputs inputs = own(flight.next());
            inputs.at(partner()) = m_pilot.towards(partner(), home).setFlag(Button::Up, isInMidAir);
            return inputs;
        }) && standStill();
    }

    /// The rider jumps, the carrier follows, and the rider comes down on it.
    bool meetInMidAir(QPoint target)
    {
        constexpr int longest = 70;
        const int riderJumpTicks = m_pilot.chance(50) ? longest : random().between(8, 22);
        const int delay = random().between(0, 20);
        const int steerFrom = m_pilot.chance(40) ? 0 : random().between(0, longest);
        const Buttons way = target.x() + 0.5 < m_pilot.xOf(partner()) ? Button::Left : Button::Right;
        for (int tick = 0; tick < longest; ++tick) {
            if (tick > 2 && m_pilot.isOnPartner(m_player) && m_pilot.body(m_player).isGrounded())
                return !m_pilot.body(partner()).isGrounded() && m_pilot.step(inputsOf(partner(), Button::Up));
            const Buttons drift = tick >= std::max(steerFrom, delay) ? way : Buttons();
            const double lead = !drift ? 0 : way == Button::Left ? -0.8 : 0.8;
            Inputs inputs = own(m_pilot.towards(m_player, m_pilot.xOf(partner()) + lead)
                                    .setFlag(Button::Up, tick < riderJumpTicks));
            inputs.at(partner()) = Buttons(drift).setFlag(Button::Up, tick >= delay);
            if (!m_pilot.step(inputs))
                break;
        }
        return false;
    }

    /// Perhaps into lava: a player who dies comes back at the partner's checkpoint.
    bool rushOn()
    {
        const double far = m_pilot.chance(50) ? -30 : 30;
        m_pilot.walkTo(m_player, m_pilot.xOf(m_player) + far, Arrival::Running);
        return standStill();
    }

    bool playBlind()
    {
        const Buttons way = m_pilot.chance(50) ? Button::Left : Button::Right;
        if (m_pilot.chance(40)) {
            m_pilot.hold(m_player, m_pilot.chance(25) ? way | Button::Down : way, random().between(4, 30));
        } else {
            if (m_pilot.chance(50)) // A run-up.
                m_pilot.hold(m_player, way, random().between(2, 14));
            if (m_pilot.chance(33)) // Straight up at first.
                m_pilot.hold(m_player, Button::Up, random().between(4, 16));
            m_pilot.hold(m_player, way | Button::Up, random().between(4, 44));
        }
        const Buttons drift = m_pilot.chance(50) ? way : Buttons();
        return m_pilot.settle([&](int) { return own(drift); });
    }

    Pilot m_pilot;
    const Landmarks* m_landmarks;
    Daring m_daring;
    int m_player;
};

} // namespace

size_t bytesPerAdventureGame(const SymbolGrid& rows)
{
    size_t coins = 0;
    size_t monsters = 0;
    size_t pickUps = 0;
    rows.forEachSymbol([&](QPoint /*cell*/, Symbol symbol) {
        if (symbol == platformer::coin)
            ++coins;
        else if (symbol == monster || symbol == flyer)
            ++monsters;
        else if (isPickUp(symbol))
            ++pickUps;
    });
    // A pick-up is erased from the board, which unshares its row and the list of rows.
    const size_t changedRows = std::min<size_t>(pickUps, rows.height());
    const size_t ownBoard = changedRows * rows.width() * sizeof(Symbol) +
                            (pickUps > 0 ? rows.height() * sizeof(SymbolGrid::Row) : 0);
    constexpr size_t fixedBytes = 1536;
    return fixedBytes + coins / 8 + monsters * 2 * sizeof(int) + ownBoard;
}

bool areAllAlive(const AdventureGame& game)
{
    return std::ranges::all_of(game.party(), &Adventurer::isAlive);
}

bool isSettled(const AdventureGame& game)
{
    return std::ranges::all_of(game.party(),
                               [](const Adventurer& one) { return one.isAlive() && one.body.isGrounded(); });
}

bool playRandomMove(Rollout& rollout, const Landmarks& landmarks, Daring daring)
{
    return RandomMove(rollout, landmarks, daring).play();
}

} // namespace tilecade::adventure
