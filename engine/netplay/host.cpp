#include "netplay/host.h"

#include <algorithm>

namespace tilecade::net {

/// How long a name's present owner has to fall silent before the name counts as taken.
constexpr Time nameDisputeTime{1500};

Host::Host(Link& link, const Identity& identity) : m_link(link), m_gate(link, identity)
{
    m_attendees.push_back({{identity.playerName, 0}});
}

Result<> Host::setLevel(const LevelSchema& level)
{
    const Result<SharedLevel> shared = SharedLevel::from(level);
    if (!shared)
        return Failure{shared.error()};
    setLevel(*shared);
    return {};
}

void Host::setLevel(const SharedLevel& level)
{
    if (m_level && m_level->text == level.text)
        return;
    const bool isOtherGame = m_level && m_level->schema().game() != level.schema().game();
    m_level = level;
    for (Attendee& attendee : m_attendees) {
        if (isOtherGame)
            attendee.member.isReady = false;
        if (attendee.connection)
            attendee.connection->needsLevel = true;
    }
    tidy();
}

std::optional<GameSetup> Host::nextGame() const
{
    if (!m_level)
        return std::nullopt;
    QStringList choices;
    for (const Attendee& attendee : m_attendees) {
        if (attendee.member.presence != Presence::Out)
            choices.append(attendee.choice);
    }
    return m_level->setupFor(choices, m_seed);
}

Result<> Host::start(quint64 seed, Time now)
{
    setSeed(seed);
    const std::optional<GameSetup> setup = nextGame();
    if (!setup)
        return Failure{tr("Choose a level first")};
    const Result<Opening> opening = Opening::prepare(*setup);
    if (!opening)
        return Failure{opening.error()};
    start(*opening, now);
    return {};
}

void Host::start(const Opening& opening, Time now)
{
    returnToLobby();
    for (Attendee& attendee : m_attendees)
        attendee.member.isReady = false;
    m_game.emplace(++m_round, opening.levelText, RollbackRun(opening, 0), now);
}

void Host::returnToLobby()
{
    m_game.reset();
    for (Attendee& attendee : m_attendees) {
        if (attendee.connection) {
            attendee.connection->needsGame = true;
            attendee.connection->restores = 0;
        }
    }
    tidy();
}

Roster Host::roster() const
{
    Roster all{.members = {}, .isGameRunning = m_game.has_value(), .seed = m_seed};
    for (const Attendee& attendee : m_attendees) {
        all.members.append(attendee.member);
        if (m_level)
            all.members.last().form = m_level->formFor(attendee.member.seat, attendee.choice);
    }
    return all;
}

void Host::step(Buttons buttons, Time now)
{
    if (m_game)
        m_game->step(buttons, now);
    sendFrames(now);
}

void Host::disconnected(PeerId peer, std::optional<Cause> /*cause*/, Time /*now*/)
{
    m_gate.forget(peer);
    if (Attendee* attendee = attendeeAt(peer)) {
        drop(*attendee, Cause::GuestLeft);
        tidy();
    }
}

void Host::poll(Time now)
{
    for (Attendee& attendee : m_attendees) {
        if (attendee.connection) {
            const Time silence = now - attendee.connection->heardAt;
            attendee.member.presence = silence >= stalledAfter ? Presence::Stalled : Presence::Connected;
            if (silence >= outAfter)
                drop(attendee, Cause::TimedOut);
        }
        if (m_game && attendee.member.seat && attendee.member.presence != Presence::Connected)
            m_game->stopWaitingFor(*attendee.member.seat);
    }
    tidy();
    for (const Gate::Applicant& applicant : m_gate.applicants())
        consider(applicant, now);
    m_gate.poll(now);
    if (m_game) {
        m_game->poll(now);
        if (m_game->run().tick() >= longestGame)
            returnToLobby();
    }
    for (Attendee& attendee : m_attendees)
        sendParcels(attendee, now);
    sendRosters(now);
    sendFrames(now);
}

void Host::leave()
{
    m_gate.refuseAll(Cause::HostLeft);
    for (Attendee& attendee : m_attendees) {
        if (attendee.connection)
            drop(attendee, Cause::HostLeft);
    }
}

Host::Attendee* Host::attendeeAt(PeerId peer)
{
    const auto found = std::ranges::find_if(m_attendees, [peer](const Attendee& attendee) {
        return attendee.connection && attendee.connection->peer == peer;
    });
    return found == m_attendees.end() ? nullptr : &*found;
}

void Host::consider(const Gate::Applicant& applicant, Time now)
{
    auto owner = std::ranges::find_if(m_attendees, [&applicant](const Attendee& attendee) {
        return attendee.member.name.compare(applicant.name, Qt::CaseInsensitive) == 0;
    });
    if (owner == m_attendees.end()) {
        // A level for one leaves room for a guest, who can wait for the next.
        if (std::ssize(m_attendees) >= (m_level ? std::max(2, m_level->seats) : maxPlayers)) {
            m_gate.refuse(applicant.peer, Cause::RoomFull);
            return;
        }
        owner = m_attendees.insert(owner, {{applicant.name}});
    } else if (owner->member.presence == Presence::Connected) {
        if (owner == m_attendees.begin() || now - applicant.since >= nameDisputeTime)
            m_gate.refuse(applicant.peer, Cause::PlayerNameTaken);
        return;
    } else {
        drop(*owner, Cause::Replaced);
    }
    m_gate.forget(applicant.peer);
    owner->connection = Connection{applicant.peer, now};
    owner->member.presence = Presence::Connected;
    tidy();
}

void Host::drop(Attendee& attendee, Cause cause)
{
    if (attendee.connection)
        m_link.close(attendee.connection->peer, cause);
    attendee.connection.reset();
    attendee.member.presence = Presence::Out;
    if (m_game && attendee.member.seat)
        m_game->vacate(*attendee.member.seat);
}

void Host::tidy()
{
    std::erase_if(m_attendees, [this](const Attendee& attendee) {
        return attendee.member.presence == Presence::Out && !(m_game && attendee.member.seat);
    });
    if (m_game)
        return;
    const int seats = m_level ? m_level->seats : maxPlayers;
    for (int index = 0; index < std::ssize(m_attendees); ++index)
        m_attendees[index].member.seat = index < seats ? std::optional(index) : std::nullopt;
}

} // namespace tilecade::net
