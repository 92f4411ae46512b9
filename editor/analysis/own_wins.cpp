#include "analysis/own_wins.h"

#include "contract/shared_options.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"

#include <QDir>

namespace tilecade {
namespace {

/// The content id leaves out what the players choose, such as their forms, so a kept run may not win.
bool winsOn(const LevelSchema& level, const Replay& run, const std::function<bool()>& isCancelled)
{
    const auto mayContinue = [&](int /*tick*/) { return !isCancelled || !isCancelled(); };
    return traceReplayWhile({level, run.seed, run.scripts}, mayContinue).end == Status::Won;
}

} // namespace

QString OwnWins::pathFor(const LevelSchema& level, int players) const
{
    return QDir(m_folder).filePath(QStringLiteral("%1-%2.replay").arg(contentId(level)).arg(players));
}

Result<> OwnWins::keep(const Replay& win) const
{
    if (m_folder.isEmpty())
        return {};
    const QString path = pathFor(win.level, win.players());
    if (const Result<Replay> kept = readReplayFile(path);
        kept && kept->ticks() <= win.ticks() && winsOn(win.level, *kept, {}))
        return {};
    QDir().mkpath(m_folder);
    const Result<> written = writeFile(path, writeReplay(win));
    dropOldest();
    return written;
}

void OwnWins::dropOldest() const
{
    int count = 0;
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.replay"}, QDir::Files, QDir::Time)) {
        ++count;
        bytes += file.size();
        if (count > mostFiles || (count > 1 && bytes > mostBytes))
            QFile::remove(file.filePath());
    }
}

std::optional<Replay> OwnWins::find(const LevelSchema& level, const std::function<bool()>& isCancelled) const
{
    const int players = fewestPlayers(level);
    std::optional<Replay> best;
    const auto consider = [&](const Result<Replay>& run) {
        if (run && run->players() == players && (!best || run->ticks() < best->ticks()) &&
            winsOn(level, *run, isCancelled))
            best = Replay{{}, run->seed, run->scripts};
    };
    if (!m_folder.isEmpty())
        consider(readReplayFile(pathFor(level, players)));
    if (m_bestRun)
        consider(m_bestRun(level));
    return best;
}

} // namespace tilecade
