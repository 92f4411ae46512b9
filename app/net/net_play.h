#pragma once

#include "net/address.h"
#include "netplay/cause.h"
#include "netplay/loading.h"
#include "netplay/member.h"
#include "netplay/shared_level.h"
#include "replay/replay.h"

#include <QObject>

namespace tilecade {

namespace net {
class RollbackRun;
}

struct DirectHosting {
    QString playerName;
    QString password = {};
    /// 0 picks a free one.
    quint16 port = net::defaultPort;
    bool isLoopbackOnly = false;
};

/// Where to join, or where to make a room.
struct Destination {
    QString playerName;
    /// "NAME" or "NAME:PORT", with a host name or an IPv4 address.
    QString address;
    /// Empty for a direct host. Letter case does not count.
    QString room = {};
    QString password = {};
};

/// One network session, as host or guest. It services its own socket from the event loop.
///
/// Call one of host(), hostRoom() and join(), once; opened() or failed() follows, never from within the call.
/// After failed() or ended() the socket is closed and the getters keep their last values. To leave, destroy
/// the object, which tells the others at once; a slot may do that. step() emits nothing.
class NetPlay : public QObject {
    Q_OBJECT

public:
    explicit NetPlay(QObject* parent = nullptr);
    ~NetPlay() override;

    /// Names are trimmed, and must then pass net::isValidName().
    void host(const DirectHosting& hosting);
    void hostRoom(const Destination& relay);
    /// Under the name of a member who is stalled or out, this takes their seat, in a running game too.
    void join(const Destination& destination);

    /// Between opened() and ended().
    bool isOpen() const;
    bool isHost() const;
    /// What others type to join, as "ADDRESS:PORT", the likeliest first. With a room, the relay's address.
    QStringList addresses() const;
    /// Empty without a relay.
    QString room() const;

    // The lobby. Every change is followed by lobbyChanged(), from the event loop.

    /// The host first, then in the order of joining.
    QList<net::Member> members() const;
    /// This player's index in members().
    int ownIndex() const;
    /// What start() will play. None until the host has set one.
    std::optional<LevelSchema> level() const;
    /// Of level(); 0 without one.
    int seats() const;
    /// Host only, at any time after host() or hostRoom(); a running game goes on. Fails for a level with
    /// errors or one too large to send. Members beyond its seats stay, and sit out.
    Result<> setLevel(const LevelSchema& level);
    /// The same without the long part, which a window leaves to a worker thread.
    void setLevel(const net::SharedLevel& level);
    /// Exactly what start() would play now. None without a level.
    std::optional<net::GameSetup> nextGame() const;
    /// What a guest is waiting for. Work that is over in a moment does not count.
    std::optional<net::Loading> loading() const;
    /// The choice option that this player's seat sets, or null.
    const OptionSpec* formOption() const;
    /// A value of formOption(). It is kept from level to level, and counts from the next start().
    void setForm(const QString& form);
    /// Guest only. A new game, or a change to another of the games, takes it back.
    void setReady(bool isReady);
    /// Also true for a member who sits the game out, and so gets no gameStarted().
    bool isGameRunning() const;
    /// This player has a seat in a running game, which may still be loading.
    bool isPlaying() const;

    /// Host only: starts, restarts or, after setLevel(), goes on to the next level. Members who are out lose
    /// their seats. Emits gameStarted() before it returns.
    Result<> start();
    /// The same without the long part. `opening` must be that of nextGame().
    void start(const net::Opening& opening);
    /// Host only. Emits returnedToLobby() before it returns.
    void returnToLobby();

    // The game.

    /// Call 60 times a second from when the art is ready, also under menus: there is no pause. It usually
    /// runs one tick; a guest now and then runs none or more, to keep in step with the host.
    void step(Buttons buttons);
    /// The predicted game, from gameStarted() until returnedToLobby(); else null. A rollback replaces the
    /// object, so do not keep the pointer over step() or a return to the event loop. It stands still once it
    /// is finished.
    const Game* game() const;
    /// The level of game(), with the players' forms.
    LevelSchema playedLevel() const;
    /// This player's number in game().
    int localPlayer() const;
    /// What has happened since the last call, each event once: those of ticks not seen before, and those that
    /// a rollback brought to light, such as another player's jump.
    std::vector<Event> takeEvents();
    /// Nothing moves: the others are still loading, or the host's state is being restored or is overdue.
    bool isWaiting() const;
    /// The status of game() is final, and not a prediction that a rollback may take back.
    bool isEndingConfirmed() const;
    /// The host has confirmed the last tick of the ending too, so game() is the same for everybody.
    bool isFinished() const;
    /// The game as far as the host has confirmed it, with the level as played. It ends where the status
    /// changed.
    Replay replay() const;
    /// The length of replay().
    int playedTicks() const;
    /// The names of those whose link is stalled. A guest whose own link stalls sees the host here.
    QStringList stalledNames() const;

signals:
    /// The lobby is there. gameStarted() may follow soon, for a guest who rejoins.
    void opened();
    void failed(tilecade::net::Cause cause, const QString& message);
    void lobbyChanged();
    /// game() is a new one: at tick 0, or later for a guest who rejoins.
    void gameStarted();
    /// game() is null again. Also for a guest who has no seat in the next game.
    void returnedToLobby();
    /// For each tick with events, once no rollback can take it back, up to the one in which the status
    /// changes. Ticks from before gameStarted() are left out.
    void tickConfirmed(const tilecade::Game& state);
    /// Once for each game, when isEndingConfirmed() turns true. Go on stepping until game()->isFinished().
    void endingConfirmed();
    /// A translated line such as "Ann has left", for a toast.
    void announced(const QString& message);
    void ended(tilecade::net::Cause cause, const QString& message);

private:
    class State;

    void begin(std::unique_ptr<State> state);
    void service();
    void watchSockets();
    void followLoading();
    void emitNews();
    /// False when there is nothing to tell.
    bool emitNext();
    net::RollbackRun* run() const;

    std::unique_ptr<State> m_state;
};

} // namespace tilecade
