#pragma once

#include "core/result.h"

#include <QByteArray>

#include <optional>

class QIODevice;
class QLockFile;

namespace tilecade {

/// A whole file, unless it is over the size limit. A failure names the file.
Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readDevice(QIODevice& device, const QString& name);

/// Replaces a file completely or not at all, and keeps its owner and group where the system allows. Refuses
/// more bytes than readFile() would take back.
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// What keeps this user from making or replacing the file, if that can be told without trying.
std::optional<QString> obstacleToWriting(const QString& path);

/// Also takes over a lock that no process holds but QLockFile does not call stale: an empty one, or one with
/// another host's name.
bool takeLock(QLockFile& lock, int waitMilliseconds = 0);

/// A name that every system takes, from a user's title.
QString fileNameFor(const QString& title, const QString& suffix);
/// A path like this one that no file has: `name.json`, else `name 2.json` and so on.
QString unusedPath(const QString& wanted);
/// Renames a damaged file, so that it is neither read again nor overwritten. Returns its new path.
std::optional<QString> setFileAside(const QString& path);

} // namespace tilecade
