#pragma once

#include "sharing/shared_pack.h"
#include "storage/progress.h"

#include <QCache>
#include <QDateTime>

namespace tilecade {

/// Differs after a file or its permissions have changed.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified = {};
    QDateTime metadataChanged = {};

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// A pack as the level list and the game know it.
struct ListedPack {
    QString path;
    QString title;
    Pack levels = {};
    /// contentId() of each level.
    QStringList ids = {};
    /// Why there are no levels, if the file could not be read.
    QString error = {};
    FileStamp stamp = {};
    PackHeader header = {};
    MakerRuns makerRuns = {};
    /// It came as a code, or in a picture or a page.
    bool isShared = false;
    TilePictures tilePictures = {};

    SharedPack shared() const { return {levels, header, makerRuns}; }
    /// Empty if it names none.
    QString author() const { return shared().author(); }
    bool isBuiltIn() const { return path.startsWith(u":/"); }
    int levelsWon(const Progress& progress) const;
    int goldMedals(const Progress& progress) const;
    /// All but the endless ones.
    int levelsToWin() const;
};

struct LevelChoice {
    ListedPack pack;
    int index = 0;

    const LevelSchema& level() const { return pack.levels[index]; }
    std::optional<Replay> makerRun() const
    {
        return pack.makerRuns.contains(index) ? std::optional(pack.makerRuns[index]) : std::nullopt;
    }
};

/// Finds and reads packs. A file is read when it is asked for, and the last few are kept until they change.
class Library {
    Q_DECLARE_TR_FUNCTIONS(Library)

public:
    explicit Library(QString userFolder) : m_userFolder(std::move(userFolder)) {}

    /// The campaign's packs, in order.
    static QStringList builtInPaths();
    /// The built-in packs that are not in the campaign.
    static QStringList arcadePaths();
    /// A game's built-in packs, in order.
    static QStringList pathsOf(const GameKind& kind);
    QStringList userPaths() const;
    static QString titleOf(const QString& path);

    /// A built-in one has its names and hints in the present language. Any thread may call it.
    static ListedPack read(const QString& path);
    /// Whether it is worth reading only to count its levels.
    static bool isSmall(const QString& path);
    /// Whether pack() returns at once: the pack is kept, or its file is small and not compressed.
    bool isAtHand(const QString& path) const;
    ListedPack pack(const QString& path);
    /// Takes a pack that was read in the background.
    void keep(const ListedPack& pack);
    /// After a change of language.
    void forget() { m_kept.clear(); }
    /// The bookmarked level if it is still there, or else the first built-in level not yet won.
    LevelChoice levelToContinue(const Progress& progress);
    /// Where a game's tile leads: the built-in level that was played last, or once that is won the next that
    /// is not. None for a game without packs.
    std::optional<LevelChoice> levelToPlay(const GameKind& kind, const Progress& progress,
                                           const QString& lastId);

private:
    static constexpr int smallPacksKept = 16;

    QString m_userFolder;
    QCache<QString, ListedPack> m_kept{smallPacksKept};
};

} // namespace tilecade
