#pragma once

#include "replay/replay.h"

namespace tilecade {

QByteArray writeReplay(const Replay& replay);

/// Fails, naming the cause, unless the replay can be played. `name` starts the message.
Result<Replay> readReplay(const QByteArray& bytes, const QString& name);
Result<Replay> readReplayFile(const QString& path);

/// Tells a replay, even a damaged one, from a level file.
bool isReplayFile(const QString& path);

} // namespace tilecade
