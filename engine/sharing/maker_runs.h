#pragma once

#include "sharing/shared_pack.h"

#include <QDeadlineTimer>
#include <QJsonArray>

namespace tilecade {

QJsonArray makerRunsAsJson(const MakerRuns& runs);
/// Gives the pack those runs that win, and a warning for each other one. Throws FormatError.
void addMakerRuns(const QJsonArray& runs, OpenedPack& pack);

/// The run up to its win. Nothing if it does not win before the deadline.
std::optional<Replay> cutAtWin(Replay run, QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// "Cleared by its maker in 14.2 s"
QString describeMakerRun(const Replay& run);
/// "14.2 s"
QString formatSeconds(int ticks);

} // namespace tilecade
