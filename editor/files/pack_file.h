#pragma once

#include "sharing/shared_pack.h"

namespace tilecade {

// These take as long as the file is large, so they are for a worker thread.

/// A pack's file as it was at one moment.
struct PackFile {
    /// Empty if the file could not be read.
    QByteArray fingerprint;
    Result<OpenedPack> pack;
};

/// Empty if the file cannot be read.
QByteArray fingerprintOfFile(const QString& path);
/// `name` starts the message if it is not a pack. Levels that are as in `known` share its memory, which makes
/// comparing the two packs quick.
PackFile loadPackFile(const QString& path, const QString& name, const Pack& known = {});
/// Returns the fingerprint of what it wrote.
Result<QByteArray> savePackFile(const QString& path, const Pack& pack, const PackHeader& header);

} // namespace tilecade
