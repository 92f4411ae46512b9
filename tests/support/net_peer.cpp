#include "support/net_peer.h"

#include "net/net_play.h"
#include "support/levels.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QTimer>

#include <cstdio>

namespace tilecade::test {

namespace {

void sayAsPeer(const QString& line)
{
    std::printf("%s\n", qUtf8Printable(line));
    std::fflush(stdout);
}

} // namespace

int runPeer(const QStringList& arguments)
{
    const Destination destination{arguments.value(1), arguments.value(2), arguments.value(3),
                                  NetProcess::password};
    const InputScript script = scriptOf(arguments.value(5));
    NetPlay play;
    if (arguments.value(0) == u"join")
        play.join(destination);
    else if (destination.room.isEmpty())
        play.host({destination.playerName, destination.password, 0, true});
    else
        play.hostRoom(destination);
    if (play.isHost() && !play.setLevel(packAt(arguments.value(4)).first()))
        return 2;

    const auto quit = [](net::Cause /*cause*/, const QString& message) {
        sayAsPeer("ended " + message);
        QCoreApplication::quit();
    };
    QObject::connect(&play, &NetPlay::failed, quit);
    QObject::connect(&play, &NetPlay::ended, quit);
    QObject::connect(&play, &NetPlay::opened, [&] { sayAsPeer("opened " + play.addresses().first()); });
    QObject::connect(&play, &NetPlay::gameStarted,
                     [&] { sayAsPeer("started " + QString::number(play.localPlayer())); });
    QObject::connect(&play, &NetPlay::lobbyChanged, [&] {
        if (play.isHost() && !play.game() && play.members().size() > 1 && !play.start())
            QCoreApplication::exit(2);
    });

    QElapsedTimer clock;
    clock.start();
    qint64 steps = 0;
    bool hasFinished = false;
    QTimer loop;
    QObject::connect(&loop, &QTimer::timeout, [&] {
        for (; steps < clock.elapsed() * ticksPerSecond / 1000; ++steps)
            play.step(play.game() ? script.at(play.game()->tick()) : Buttons());
        if (play.isFinished() && !std::exchange(hasFinished, true)) {
            const Game& game = *play.game();
            sayAsPeer(QStringLiteral("finished %1 %2 %3")
                          .arg(statusName(game.status()))
                          .arg(game.tick())
                          .arg(game.checksum()));
        }
    });
    loop.start(4);
    QTimer::singleShot(4 * netPatienceMs, &QCoreApplication::quit); // In case its test has crashed.
    return QCoreApplication::exec();
}

QString NetProcess::startRelay(const QStringList& options)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    setProcessEnvironment(environment);
    start(TILECADE_PROGRAM, QStringList{"relay", "--port", "0"} + options);
    return awaitLine("listening on ");
}

QString NetProcess::startHost(const QString& relay, const QString& levelFile, const QString& script)
{
    start(QCoreApplication::applicationFilePath(),
          {"--peer", "host", "Ann", relay, relay.isEmpty() ? "" : room, levelFile, script});
    return awaitLine("opened ");
}

void NetProcess::startGuest(const QString& address, const QString& roomName, const QString& script)
{
    start(QCoreApplication::applicationFilePath(), {"--peer", "join", "Bob", address, roomName, "", script});
}

void NetProcess::killNow()
{
    kill();
    waitForFinished();
}

QString NetProcess::awaitLine(const QString& words)
{
    const auto hasLine = [&] { return output().section(words, 1).contains(u'\n'); };
    return QTest::qWaitFor(hasLine, netPatienceMs) ? output().section(words, 1).section(u'\n', 0, 0).trimmed()
                                                   : QString();
}

QString NetProcess::output()
{
    return m_output += QString::fromUtf8(readAll());
}

} // namespace tilecade::test
