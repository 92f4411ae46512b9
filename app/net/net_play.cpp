#include "net/net_play.h"

#include "contract/registry.h"
#include "net/station.h"
#include "replay/run.h"

#include <QPointer>
#include <QSocketNotifier>
#include <QTimer>

#include <deque>

namespace tilecade {

/// The station, and what of its state has been signalled.
class NetPlay::State {
public:
    explicit State(std::unique_ptr<net::Station> made) : station(std::move(made)) {}

    net::Participant& participant() const { return station->participant(); }

    std::unique_ptr<net::Station> station;
    QTimer timer;
    std::map<qintptr, QSocketNotifier> notifiers;
    bool isOpened = false;
    bool isEnded = false;
    net::Roster roster;
    QByteArray levelText;
    std::optional<net::Round> round;
    bool isEndingTold = false;
    /// Still to be signalled.
    std::deque<std::unique_ptr<Game>> confirmedTicks;
    std::optional<net::Time> loadingSince;
    std::optional<net::Loading> loading;
    std::optional<net::Loading> toldLoading;
    QStringList announcements;
};

namespace {

constexpr net::Time serviceInterval{10};
/// A notice of anything shorter would only flicker.
constexpr net::Time shortestNoticedLoading{100};

net::Identity identityOf(const QString& playerName, const QString& password)
{
    return {playerName.trimmed(), password, QCoreApplication::applicationVersion().left(net::longestWord)};
}

QStringList comingsAndGoings(const QList<net::Member>& before, const QList<net::Member>& after)
{
    const auto isIn = [](const QList<net::Member>& members, const QString& name) {
        return std::ranges::any_of(members, [&name](const net::Member& member) {
            return member.name == name && member.presence != net::Presence::Out;
        });
    };
    QStringList lines;
    for (const net::Member& member : before) {
        if (isIn(before, member.name) && !isIn(after, member.name))
            lines.append(NetPlay::tr("%1 has left").arg(member.name));
    }
    for (const net::Member& member : after) {
        if (!before.isEmpty() && !isIn(before, member.name) && isIn(after, member.name))
            lines.append(NetPlay::tr("%1 has joined").arg(member.name));
    }
    return lines;
}

} // namespace

NetPlay::NetPlay(QObject* parent) : QObject(parent) {}

NetPlay::~NetPlay() = default;

void NetPlay::host(const DirectHosting& hosting)
{
    const net::Address address =
        hosting.isLoopbackOnly ? net::Address::loopback(hosting.port) : net::Address{0, hosting.port};
    begin(std::make_unique<State>(
        net::Station::hostAt(address, identityOf(hosting.playerName, hosting.password))));
}

void NetPlay::hostRoom(const Destination& relay)
{
    begin(std::make_unique<State>(net::Station::hostRoom(relay.address, relay.room.trimmed(),
                                                         identityOf(relay.playerName, relay.password))));
}

void NetPlay::join(const Destination& destination)
{
    begin(std::make_unique<State>(
        net::Station::join(destination.address, destination.room.trimmed(),
                           identityOf(destination.playerName, destination.password))));
}

bool NetPlay::isOpen() const
{
    return m_state && m_state->isOpened && !m_state->isEnded;
}

bool NetPlay::isHost() const
{
    return m_state && m_state->station->host();
}

QStringList NetPlay::addresses() const
{
    return m_state ? m_state->station->addresses() : QStringList();
}

QString NetPlay::room() const
{
    return m_state ? m_state->station->room() : QString();
}

QList<net::Member> NetPlay::members() const
{
    return m_state ? m_state->participant().roster().members : QList<net::Member>();
}

int NetPlay::ownIndex() const
{
    return m_state ? m_state->participant().roster().ownIndex : 0;
}

std::optional<LevelSchema> NetPlay::level() const
{
    if (!m_state || !m_state->participant().level())
        return std::nullopt;
    return m_state->participant().level()->schema();
}

int NetPlay::seats() const
{
    return m_state && m_state->participant().level() ? m_state->participant().level()->seats : 0;
}

Result<> NetPlay::setLevel(const LevelSchema& level)
{
    if (!isHost())
        return Failure{tr("Only the host chooses the level")};
    const Result<net::SharedLevel> shared = net::SharedLevel::from(level);
    if (!shared)
        return Failure{shared.error()};
    setLevel(*shared);
    return {};
}

void NetPlay::setLevel(const net::SharedLevel& level)
{
    if (!isHost())
        return;
    m_state->station->host()->setLevel(level);
    m_state->station->host()->setSeed(seedForNewRun(level.resolved.kind()));
}

std::optional<net::GameSetup> NetPlay::nextGame() const
{
    return m_state ? m_state->participant().nextGame() : std::nullopt;
}

std::optional<net::Loading> NetPlay::loading() const
{
    return m_state ? m_state->loading : std::nullopt;
}

const OptionSpec* NetPlay::formOption() const
{
    if (!m_state || !m_state->participant().level())
        return nullptr;
    return m_state->participant().level()->formOption(members().value(ownIndex()).seat);
}

void NetPlay::setForm(const QString& form)
{
    if (m_state)
        m_state->participant().setForm(form);
}

void NetPlay::setReady(bool isReady)
{
    if (m_state)
        m_state->participant().setReady(isReady);
}

bool NetPlay::isGameRunning() const
{
    return m_state && m_state->participant().roster().isGameRunning;
}

bool NetPlay::isPlaying() const
{
    return game() || (isGameRunning() && members().value(ownIndex()).seat);
}

Result<> NetPlay::start()
{
    if (!isHost() || !isOpen())
        return Failure{tr("Only the host starts the game")};
    const std::optional<net::GameSetup> setup = nextGame();
    if (!setup)
        return Failure{net::Host::tr("Choose a level first")};
    const Result<net::Opening> opening = net::Opening::prepare(*setup);
    if (!opening)
        return Failure{opening.error()};
    start(*opening);
    return {};
}

void NetPlay::start(const net::Opening& opening)
{
    if (!isHost() || !isOpen())
        return;
    m_state->station->host()->start(opening, net::steadyTime());
    m_state->station->host()->setSeed(seedForNewRun(*findKind(opening.setup.level)));
    emitNews();
}

void NetPlay::returnToLobby()
{
    if (!isHost() || !isOpen())
        return;
    m_state->station->host()->returnToLobby();
    emitNews();
}

void NetPlay::step(Buttons buttons)
{
    if (isOpen())
        m_state->station->step(buttons);
}

const Game* NetPlay::game() const
{
    const net::RollbackRun* current = run();
    return current ? &current->predicted() : nullptr;
}

LevelSchema NetPlay::playedLevel() const
{
    return run() ? run()->level() : LevelSchema();
}

int NetPlay::localPlayer() const
{
    return run() ? run()->localPlayer() : 0;
}

std::vector<Event> NetPlay::takeEvents()
{
    return run() ? run()->takeEvents() : std::vector<Event>();
}

bool NetPlay::isWaiting() const
{
    return m_state && m_state->participant().isWaiting();
}

bool NetPlay::isEndingConfirmed() const
{
    return run() && run()->confirmed().status() != Status::Playing;
}

bool NetPlay::isFinished() const
{
    return run() && run()->confirmed().isFinished();
}

Replay NetPlay::replay() const
{
    return run() ? run()->replay() : Replay();
}

int NetPlay::playedTicks() const
{
    return run() ? run()->playedTicks() : 0;
}

QStringList NetPlay::stalledNames() const
{
    QStringList names;
    for (const net::Member& member : members()) {
        if (member.presence == net::Presence::Stalled)
            names.append(member.name);
    }
    return names;
}

net::RollbackRun* NetPlay::run() const
{
    return m_state ? m_state->participant().run() : nullptr;
}

void NetPlay::begin(std::unique_ptr<State> state)
{
    m_state = std::move(state);
    m_state->timer.setTimerType(Qt::PreciseTimer);
    connect(&m_state->timer, &QTimer::timeout, this, &NetPlay::service);
    m_state->timer.start(serviceInterval);
}

void NetPlay::service()
{
    m_state->station->service();
    watchSockets();
    followLoading();
    emitNews();
}

void NetPlay::watchSockets()
{
    const net::EnetLink* link = m_state->station->link();
    const QList<qintptr> sockets = link ? link->sockets() : QList<qintptr>();
    std::erase_if(m_state->notifiers,
                  [&sockets](const auto& entry) { return !sockets.contains(entry.first); });
    for (const qintptr socket : sockets) {
        if (const auto [entry, isNew] = m_state->notifiers.try_emplace(socket, socket, QSocketNotifier::Read);
            isNew)
            connect(&entry->second, &QSocketNotifier::activated, this, &NetPlay::service);
    }
}

void NetPlay::followLoading()
{
    State& state = *m_state;
    const std::optional<net::Loading> present = state.participant().loading();
    const net::Time now = net::steadyTime();
    const net::Time since = state.loadingSince.value_or(now);
    state.loadingSince = present ? std::optional(since) : std::nullopt;
    state.loading = now - since >= shortestNoticedLoading ? present : std::nullopt;
}

void NetPlay::emitNews()
{
    // Each time, since a guest's run is replaced when it is restored.
    if (net::RollbackRun* current = run()) {
        current->watch([&ticks = m_state->confirmedTicks](const Game& state) {
            if (!state.events().empty())
                ticks.push_back(state.clone());
        });
    }
    // A slot may change the session or destroy this object, so the state is looked at afresh for each signal.
    const QPointer<NetPlay> self(this);
    while (self && !m_state->isEnded && emitNext()) {
    }
}

bool NetPlay::emitNext()
{
    State& told = *m_state;
    const net::Participant& participant = told.participant();
    const net::Roster roster = participant.roster();
    const QByteArray levelText = participant.level() ? participant.level()->text : QByteArray();
    const auto round = run() ? std::optional(participant.round()) : std::nullopt;
    if (!told.isOpened && told.station->isEstablished()) {
        told.isOpened = true;
        emit opened();
    } else if (!told.confirmedTicks.empty()) {
        const std::unique_ptr<Game> state = std::move(told.confirmedTicks.front());
        told.confirmedTicks.pop_front();
        emit tickConfirmed(*state);
    } else if (told.isOpened && round != told.round) {
        told.round = round;
        told.isEndingTold = false;
        if (round)
            emit gameStarted();
        else
            emit returnedToLobby();
    } else if (const std::optional<net::Cause> cause = told.station->endCause()) {
        told.isEnded = true;
        told.timer.stop();
        told.notifiers.clear();
        told.station->hangUp();
        if (told.isOpened)
            emit ended(*cause, describe(*cause));
        else
            emit failed(*cause, describe(*cause));
    } else if (!told.announcements.isEmpty()) {
        emit announced(told.announcements.takeFirst());
    } else if (told.isOpened &&
               (roster != told.roster || levelText != told.levelText || told.loading != told.toldLoading)) {
        told.announcements = comingsAndGoings(told.roster.members, roster.members);
        told.roster = roster;
        told.levelText = levelText;
        told.toldLoading = told.loading;
        emit lobbyChanged();
    } else if (told.isOpened && isEndingConfirmed() && !told.isEndingTold) {
        told.isEndingTold = true;
        emit endingConfirmed();
    } else {
        return false;
    }
    return true;
}

} // namespace tilecade
