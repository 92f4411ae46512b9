#include "adventure/random_move.h"

#include "adventure/pilot.h"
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
    Walkway walkwayOf(int player) const { return Walkway::around(m_pilot.game(), m_pilot.cellOf(player)); }

    bool isPartnerAtHand() const
    {
        return m_pilot.isOnPartner(m_player) || walkwayOf(m_player).has(m_pilot.cellOf(partner()));
    }

    /// False if the gates are open, or there is no plate to walk to.
    bool sendPartnerToPlate()
    {
        const Walkway way = walkwayOf(partner());
        std::optional<int> column;
        for (int x = way.first, count = 0; x <= way.last && !m_pilot.game().areGatesOpen(); ++x) {
            if (m_pilot.game().board().at({x, way.row}) == plate && random().below(++count) == 0)
                column = x;
        }
        if (column)
            m_pilot.walkTo(partner(), *column + 0.5, Arrival::Standing);
        return column.has_value();
    }

    /// Around a walkway, as far as so many cells to the sides and above.
    std::optional<QPoint> pickTarget(const Walkway& way, int across, int above)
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

    /// Steers to the target and, once it has been touched, perhaps on to another place.
    class Flight {
    public:
        Flight(Pilot& pilot, int player, QPoint target) : m_pilot(&pilot), m_player(player), m_target(target)
        {
            Random& random = pilot.random();
            m_aim = target.x() + (pilot.chance(50) ? 0.5 : random.fraction() * 2 - 0.5);
            m_jumpTicks = pilot.chance(75) ? std::numeric_limits<int>::max() : random.between(2, 22);
            m_steerFrom = pilot.chance(70) ? 0 : random.between(4, 22);
            if (pilot.game().actors().hasCoinAt(target) && pilot.chance(70))
                m_nextAim = pilot.chance(50) ? pilot.xOf(player) : m_aim + random.between(-8, 8);
        }

        Buttons at(int tick)
        {
            if (m_nextAim && !m_pilot->game().actors().hasCoinAt(m_target))
                m_aim = *std::exchange(m_nextAim, std::nullopt);
            return (tick < m_steerFrom ? Buttons() : m_pilot->towards(m_player, m_aim))
                .setFlag(Button::Up, tick < m_jumpTicks);
        }

    private:
        Pilot* m_pilot;
        int m_player;
        QPoint m_target;
        double m_aim;
        std::optional<double> m_nextAim;
        int m_jumpTicks;
        int m_steerFrom;
    };

    bool standStill()
    {
        return m_pilot.settle([](int) { return Inputs(); });
    }

    bool playAimed()
    {
        const Body& body = m_pilot.body(m_player);
        const bool isBoosted = body.jumpBootsTicks > 0 || body.speedBootsTicks > 0;
        const Walkway way = walkwayOf(m_player);
        const auto pick = [&] { return pickTarget(way, isBoosted ? 13 : 9, isBoosted ? 8 : 5); };
        std::optional<QPoint> target = pick();
        if (!target)
            return playBlind();
        if (m_pilot.game().players() == 1)
            return goTo(*target);
        const bool isTogether = way.has(m_pilot.cellOf(partner()));
        const auto distanceToPartner = [&](QPoint cell) {
            return (cell - m_pilot.cellOf(partner())).manhattanLength();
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

    bool goTo(QPoint target)
    {
        const Walkway way = walkwayOf(m_player);
        if (way.has(target) && m_pilot.chance(85)) {
            m_pilot.walkTo(m_player, target.x() + 0.5, Arrival::Standing);
            return standStill();
        }
        const bool isDrop = target.y() > way.row && m_pilot.chance(50);
        if (!m_pilot.isOnPartner(m_player)) {
            const double takeoff = takeoffFor(target, way, 9, random().fraction() * 1.1);
            const double side = takeoff < target.x() + 0.5 ? -1 : 1;
            // Backs off for a run-up.
            if ((m_pilot.xOf(m_player) - takeoff) * side < 1 && m_pilot.chance(70))
                m_pilot.walkTo(m_player, std::clamp(takeoff + 1.5 * side, way.first + 0.3, way.last + 0.7),
                               Arrival::Standing);
            if (m_pilot.chance(15))
                m_pilot.hold(m_player, {}, random().between(8, 120));
            m_pilot.walkTo(m_player, takeoff, Arrival::Running);
        }
        Flight flight(m_pilot, m_player, target);
        return m_pilot.settle([&](int tick) {
            return own(isDrop ? directionOf(flight.at(tick)) : flight.at(tick));
        }) && standStill();
    }

    /// A jump from the partner's head, while the partner stands or is in mid-air.
    bool playBoost()
    {
        const Walkway way = walkwayOf(partner());
        const bool isInMidAir = m_daring != Daring::Plain && m_pilot.chance(60);
        const std::optional<QPoint> target = pickTarget(way, isInMidAir ? 14 : 8, isInMidAir ? 11 : 7);
        if (!target ||
            (target->y() > way.row - 3 && target->x() > way.first - 5 && target->x() < way.last + 5))
            return playAimed();
        m_pilot.walkTo(partner(), takeoffFor(*target, way, 6, -0.1), Arrival::Standing);
        if (!m_pilot.mount(m_player))
            return false;
        if (isInMidAir && !meetInMidAir(*target))
            return false;
        // The carrier saves itself if it can.
        const double home = std::clamp(m_pilot.xOf(partner()), way.first + 0.5, way.last + 0.5);
        Flight flight(m_pilot, m_player, *target);
        return m_pilot.settle([&](int tick) {
            Inputs inputs = own(flight.at(tick));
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
        else if (symbol == monster)
            ++monsters;
        else if (isPickUp(symbol))
            ++pickUps;
    });
    // A pick-up is erased from the board, which unshares its row and the list of rows.
    const size_t changedRows = std::min<size_t>(pickUps, rows.height());
    const size_t ownBoard = changedRows * rows.width() * sizeof(Symbol) +
                            (pickUps > 0 ? rows.height() * sizeof(SymbolGrid::Row) : 0);
    constexpr size_t fixedBytes = 1024;
    return fixedBytes + coins / 8 + monsters * sizeof(int) + ownBoard;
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
