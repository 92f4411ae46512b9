#pragma once

#include "storage/progress.h"

#include <QDateTime>

#include <map>

namespace tilecade {

/// A pack as the level list and the game know it.
struct ListedPack {
    QString path;
    QString title;
    Pack levels = {};
    /// contentId() of each level.
    QStringList ids = {};
    /// Why there are no levels, if the file could not be read.
    QString error = {};

    bool isBuiltIn() const { return path.startsWith(u":/"); }
    int levelsWon(const Progress& progress) const;
    /// All but the endless ones.
    int levelsToWin() const;
};

struct LevelChoice {
    ListedPack pack;
    int index = 0;
};

/// Finds and reads packs. A file is read when first asked for, and again when it has changed.
class Library {
    Q_DECLARE_TR_FUNCTIONS(Library)

public:
    explicit Library(QString userFolder) : m_userFolder(std::move(userFolder)) {}

    /// In the order of the campaign.
    static QStringList builtInPaths();
    /// The built-in packs of the other games.
    static QStringList arcadePaths();
    QStringList userPaths() const;
    static QString titleOf(const QString& path);

    /// A built-in one has its names and hints in the present language.
    const ListedPack& pack(const QString& path);
    /// After a change of language.
    void forget() { m_entries.clear(); }
    /// The bookmarked level if it is still there, or else the first built-in level not yet won.
    LevelChoice levelToContinue(const Progress& progress);

private:
    struct Entry {
        QDateTime modified;
        qint64 size = -1;
        ListedPack pack;
    };

    QString m_userFolder;
    std::map<QString, Entry> m_entries;
};

} // namespace tilecade
