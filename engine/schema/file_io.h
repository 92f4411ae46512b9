#pragma once

#include "core/result.h"

#include <QByteArray>

class QIODevice;

namespace tilecade {

/// A whole file, unless it is over the size limit. A failure names the file.
Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readDevice(QIODevice& device, const QString& name);

/// Replaces a file completely or not at all. Refuses more bytes than readFile() would take back.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace tilecade
