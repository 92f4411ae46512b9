#pragma once

#include <QProcess>
#include <QStringList>

namespace tilecade::test {

/// The test program's other job, as `--peer host|join NAME ADDRESS ROOM LEVEL-FILE SCRIPT`: one player
/// without a window. A host starts when a guest is in. It prints "opened ADDRESS", "started PLAYER",
/// "finished STATUS TICK CHECKSUM" and, as it exits, "ended MESSAGE".
int runPeer(const QStringList& arguments);

/// A peer or a relay. Destroying it kills it.
class NetProcess : public QProcess {
public:
    NetProcess() { setProcessChannelMode(MergedChannels); }
    ~NetProcess() override { killNow(); }

    /// These two return the address to pass on, or nothing.
    QString startRelay(const QStringList& options = {});
    /// Direct, if `relay` is empty.
    QString startHost(const QString& relay, const QString& levelFile, const QString& script = {});
    void startGuest(const QString& address, const QString& room, const QString& script = {});
    void killNow();

    /// Runs the event loop until a line has these words, and returns the rest of it; empty if none comes.
    QString awaitLine(const QString& words);
    QString output();

    static constexpr const char* password = "sesame";
    static constexpr const char* room = "den";

private:
    QString m_output;
};

/// For what should take 5 s at most, on a busy machine.
constexpr int netPatienceMs = 30'000;

} // namespace tilecade::test
