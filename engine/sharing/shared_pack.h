#pragma once

#include "replay/replay.h"
#include "schema/pack_parser.h"

#include <QHash>
#include <QMap>

namespace tilecade {

/// Winning runs, by their level's index. Each has its level with the choices that it was played with.
using MakerRuns = QMap<int, Replay>;

/// What is sent to a friend.
struct SharedPack {
    Pack levels;
    PackHeader header = {};
    MakerRuns runs = {};

    /// One level, with its run and the pack's title.
    SharedPack only(int index) const;
    /// A single level goes by its own name and author, and else by the pack's. Either may be empty.
    QString title() const;
    QString author() const;
};

/// Where a tile of another program's map has its picture.
struct TilePicture {
    QString path;
    /// Null for the whole file.
    QRect area = {};
    /// The colour that stands for transparent, as 0xRRGGBB.
    std::optional<uint> colorKey = std::nullopt;
};
using TilePictures = QHash<Symbol, TilePicture>;

/// A file of any format, read.
struct OpenedPack : ReadPack {
    /// Each has been replayed to a win, and ends there.
    MakerRuns runs = {};
    /// It came as a code, or in a picture or a page.
    bool isShared = false;
    /// For the symbols that stand for a map's own tiles.
    TilePictures tilePictures = {};

    SharedPack shared() const { return {levels, header, runs}; }
};

} // namespace tilecade
