#pragma once

#include "contract/timing_model.h"
#include "timing/leg.h"

namespace tilecade::timing {

/// What all the runs of one search share.
struct Track {
    Track(TimingModel& timingModel, const Budget& budget)
        : model(&timingModel), course(timingModel.course()), handling(timingModel.handling()),
          stop(budget.stopCheck())
    {}

    TimingModel* model;
    RaceModel::Course course;
    TimingModel::Handling handling;
    StopCheck stop;
    /// In ticks of the platformer. Unlike the time, it is the same on every machine.
    qint64 work = 0;
};

/// A copy of a game, and where its players are.
class Runner {
public:
    using Stance = TimingModel::Stance;

    enum class OnBounce { PlayOn, Stop };

    Runner(Track& track, std::unique_ptr<Game> game);
    Runner(const Runner& other);
    Runner(Runner&&) = default;
    Runner& operator=(const Runner& other) { return *this = Runner(other); }
    Runner& operator=(Runner&&) = default;
    ~Runner() = default;

    Track& track() const { return *m_track; }
    int tick() const { return m_game->tick(); }
    int players() const { return m_players; }
    const Stance& stance(int player) const { return m_stances.at(player); }
    const QBitArray& goalsTaken() const { return *m_track->model->stateOf(*m_game).taken; }
    /// The same for games with the same goals taken and the same aids.
    quint64 stage() const { return m_track->model->stateOf(*m_game).stage; }
    quint64 aids() const { return m_track->model->aidsOf(*m_game); }
    std::vector<int> waitsForMovingFloors(int player) const
    {
        return m_track->model->waitsForMovingFloors(*m_game, player);
    }
    const Inputs& held() const { return m_held; }
    /// Those that keep everyone in place.
    Inputs restingInputs() const;

    /// The game goes on, and no life was lost.
    bool isPlaying() const { return m_status == Status::Playing; }
    bool hasWon() const { return m_status == Status::Won; }
    bool isGrounded() const { return m_isGrounded; }

    /// Since the leg began.
    bool hasFlown() const { return m_hasFlown; }
    bool hasDied() const { return m_hasDied; }
    bool hasMetDanger() const { return m_hasMetDanger; }
    /// A jump key was held when a flight came down.
    bool hasLandedJumping() const { return m_hasLandedJumping; }
    void beginLeg();
    /// For a win that spends lives. A dead player counts as in the air.
    void allowDeaths(bool areAllowed) { m_mayDie = areAllowed; }

    /// Both return isPlaying().
    bool step(const Inputs& inputs);
    bool hold(const Inputs& inputs, int ticks);
    /// Plays a leg on from one of its holds, until its flight has come down. The holds are cut or stretched
    /// to what was played. False if that is no foothold and no win.
    bool finish(Leg& leg, size_t firstHold = 0, OnBounce onBounce = OnBounce::PlayOn);
    /// For how many ticks, up to `most`, these buttons keep everyone on the ground and alive.
    int ticksOnGround(const Inputs& inputs, int most) const;

private:
    void look();

    Track* m_track;
    std::unique_ptr<Game> m_game;
    int m_players;
    std::array<Stance, maxPlayers> m_stances;
    Inputs m_held = {};
    Status m_status = Status::Playing;
    bool m_isGrounded = false;
    bool m_mayDie = false;
    bool m_hasDied = false;
    bool m_hasFlown = false;
    bool m_hasMetDanger = false;
    bool m_hasLandedJumping = false;
};

} // namespace tilecade::timing
