#include "adventure/adventure_race.h"

#include "adventure/adventure_game.h"
#include "adventure/adventure_kind.h"
#include "adventure/adventure_options.h"
#include "adventure/symbols.h"

#include <algorithm>

namespace tilecade {
namespace {

class AdventureRaceModel final : public RaceModel {
public:
    explicit AdventureRaceModel(const LevelSchema& level)
        : m_level(level), m_mayMeetSomething(level.rows.size())
    {
        constexpr int nearness = 2;
        const auto markAround = [this](const Path& path) {
            const QRect area = QRectF(path.first(), path.last()).normalized().toAlignedRect();
            const QRect near =
                (area + QMargins(nearness, nearness, nearness, nearness)) & m_level.rows.bounds();
            for (int y = near.top(); y <= near.bottom(); ++y) {
                for (int x = near.left(); x <= near.right(); ++x)
                    m_mayMeetSomething[{x, y}] = true;
            }
        };
        std::ranges::for_each(adventureKind().actorPaths(level), markAround);
    }

    Course course() const override
    {
        constexpr double ticksPerRow = 4.5;
        CellMap<bool> isOpen(m_level.rows.size(), true);
        m_level.rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
            const adventure::Tile& tile = adventure::tileOf(symbol);
            isOpen[cell] = tile.solidity != adventure::Solidity::Always && !tile.isDeadly;
        });
        const adventure::Form& form =
            adventure::forms.at(adventure::formIndexOf(adventure::options::heroForm.in(m_level)));
        return {isOpen, m_level.rows.findAll(platformer::coin), m_level.rows.findAll(adventure::exitDoor),
                ticksPerSecond / form.runSpeed, ticksPerRow};
    }

    std::unique_ptr<Game> createGame(int players) override
    {
        auto game = std::make_unique<AdventureGame>(m_level, players);
        game->lookUpFireballsIn(m_timeline);
        return game;
    }

    /// At worst it has a board of its own, since pick-ups are erased from it.
    size_t bytesPerGame() const override
    {
        return 2 * sizeof(AdventureGame) + sizeof(Symbol) * m_level.rows.width() * m_level.rows.height();
    }

    State stateOf(const Game& game) const override
    {
        constexpr int ticksPerPhase = 6;
        const auto& adventure = static_cast<const AdventureGame&>(game);
        State state{&adventure.actors().takenCoins()};
        Checksum stage;
        stage << adventure.coinsMark() << adventure.areGatesOpen();
        Checksum key;
        for (int player = 0; player < game.players(); ++player) {
            const adventure::Body& body = adventure.party()[player].body;
            const QPointF middle = body.box().toRect().center();
            const QPointF speed = QPointF(body.motion()) * ticksPerSecond / adventure::unitsPerCell;
            const bool isTimed = m_mayMeetSomething.value(body.box().cells().center());
            state.places.at(player) = middle;
            stage << (body.speedBootsTicks > 0) << (body.jumpBootsTicks > 0);
            key << roughly(middle, speed.y()) << qRound(speed.x() / 3)
                << (isTimed ? game.tick() / ticksPerPhase : 0);
        }
        state.stage = stage.value();
        state.key = (key << state.stage).value();
        return state;
    }

    std::span<const Buttons> choices(const Game& game, int player, int /*ticks*/) const override
    {
        static constexpr std::array<Buttons, 9> all{Button::Right,
                                                    Button::Left,
                                                    Buttons(),
                                                    Button::Right | Button::Up,
                                                    Button::Left | Button::Up,
                                                    Button::Up,
                                                    Button::Right | Button::Down,
                                                    Button::Left | Button::Down,
                                                    Button::Down};
        constexpr size_t uprightChoices = 6;
        const std::vector<AdventureGame::Adventurer>& party = static_cast<const AdventureGame&>(game).party();
        // A route to race spends no life.
        if (!std::ranges::all_of(party, &AdventureGame::Adventurer::isAlive))
            return {};
        const adventure::Body& body = party[player].body;
        return std::span(all).first(body.isGrounded() ? all.size() : uprightChoices);
    }

private:
    LevelSchema m_level;
    /// A fireball or a monster passes close to these cells, so the time of being there matters.
    CellMap<bool> m_mayMeetSomething;
    ActorTimeline m_timeline;
};

} // namespace

std::unique_ptr<RaceModel> createAdventureRaceModel(const LevelSchema& level)
{
    return std::make_unique<AdventureRaceModel>(level);
}

} // namespace tilecade
