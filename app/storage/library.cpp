#include "storage/library.h"

#include "contract/pack_reader.h"
#include "contract/registry.h"

#include <QDir>

#include <algorithm>

namespace tilecade {
namespace {

constexpr qint64 largestSmallFile = 200'000;

struct World {
    const char* path;
    Phrase title;
};

constexpr std::array<World, 3> campaignWorlds{
    {{":/levels/meadow.json", {QT_TRANSLATE_NOOP("Games", "Sunny Meadow")}},
     {":/levels/cavern.json", {QT_TRANSLATE_NOOP("Games", "Ember Caverns")}},
     {":/levels/citadel.json", {QT_TRANSLATE_NOOP("Games", "Sky Citadel")}}}};

constexpr std::array<World, 5> arcadePacks{
    {{":/levels/adventure.json", {QT_TRANSLATE_NOOP("Games", "Adventure")}},
     {":/levels/bomber.json", {QT_TRANSLATE_NOOP("Games", "Bomber")}},
     {":/levels/arenas.json", {QT_TRANSLATE_NOOP("Games", "Bomber Battles")}},
     {":/levels/snake.json", {QT_TRANSLATE_NOOP("Games", "Snake")}},
     {":/levels/blocks.json", {QT_TRANSLATE_NOOP("Games", "Blocks")}}}};

void translateTexts(LevelSchema& level)
{
    for (const QString& key : {QStringLiteral("name"), QStringLiteral("hint")})
        level.properties.setText(key, QCoreApplication::translate(
                                          "Levels", qUtf8Printable(level.properties.value(key).toString())));
}

QStringList pathsOf(std::span<const World> worlds)
{
    QStringList paths;
    for (const World& world : worlds)
        paths.append(world.path);
    return paths;
}

} // namespace

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

int ListedPack::levelsToWin() const
{
    return static_cast<int>(levels.size() - std::ranges::count_if(levels, isEndless));
}

int ListedPack::levelsWon(const Progress& progress) const
{
    return static_cast<int>(std::ranges::count_if(
        ids, [&](const QString& id) { return progress.record(id).bestTicks.has_value(); }));
}

QStringList Library::builtInPaths()
{
    return pathsOf(campaignWorlds);
}

QStringList Library::arcadePaths()
{
    return pathsOf(arcadePacks);
}

QStringList Library::userPaths() const
{
    QStringList paths;
    // Any text file may hold levels.
    for (const QFileInfo& file :
         QDir(m_userFolder).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        if (file.suffix() != u"replay" && !file.fileName().endsWith(u'~'))
            paths.append(file.absoluteFilePath());
    }
    return paths;
}

QString Library::titleOf(const QString& path)
{
    for (const std::span<const World> worlds :
         {std::span<const World>(campaignWorlds), std::span<const World>(arcadePacks)}) {
        for (const World& world : worlds) {
            if (path == world.path)
                return world.title.text();
        }
    }
    return QFileInfo(path).completeBaseName();
}

ListedPack Library::read(const QString& path)
{
    ListedPack pack{.path = path, .title = titleOf(path), .stamp = FileStamp::of(path)};
    Result<ReadPack> file = readPackFile(path);
    pack.error = file.error();
    if (file)
        pack.levels = std::move(file->levels);
    for (LevelSchema& level : pack.levels) {
        pack.ids.append(contentId(level));
        if (pack.isBuiltIn())
            translateTexts(level);
    }
    return pack;
}

bool Library::isSmall(const QString& path)
{
    return QFileInfo(path).size() <= largestSmallFile;
}

bool Library::isAtHand(const QString& path) const
{
    const ListedPack* kept = m_kept.object(path);
    return isSmall(path) || (kept && kept->stamp == FileStamp::of(path));
}

ListedPack Library::pack(const QString& path)
{
    if (const ListedPack* kept = m_kept.object(path); kept && kept->stamp == FileStamp::of(path))
        return *kept;
    const ListedPack fresh = read(path);
    keep(fresh);
    return fresh;
}

void Library::keep(const ListedPack& pack)
{
    // Two large ones fit: the pack that is shown and the one that Continue plays.
    const int cost = pack.stamp.size <= largestSmallFile ? 1 : smallPacksKept / 2;
    m_kept.insert(pack.path, new ListedPack(pack), pack.isBuiltIn() ? 0 : cost);
}

LevelChoice Library::levelToContinue(const Progress& progress)
{
    if (const std::optional<Bookmark> mark = progress.bookmark()) {
        const ListedPack marked = pack(mark->packPath);
        const bool hasMoved =
            marked.ids.value(mark->index) != mark->levelId && marked.ids.contains(mark->levelId);
        const auto index = static_cast<int>(hasMoved ? marked.ids.indexOf(mark->levelId) : mark->index);
        if (index >= 0 && index < marked.levels.size())
            return {marked, index};
    }
    for (const QString& path : builtInPaths()) {
        const ListedPack world = pack(path);
        for (int index = 0; index < world.ids.size(); ++index) {
            if (!progress.record(world.ids[index]).bestTicks)
                return {world, index};
        }
    }
    return {pack(builtInPaths().first()), 0};
}

} // namespace tilecade
