#include "storage/library.h"

#include "contract/registry.h"
#include "schema/file_io.h"
#include "schema/sign_texts.h"
#include "sharing/pack_formats.h"

#include <QDir>

#include <algorithm>

namespace tilecade {
namespace {

constexpr qint64 largestSmallFile = 200'000;
constexpr int longestTitle = 120;

void translateTexts(LevelSchema& level)
{
    for (const QString& key : {QStringLiteral("name"), QStringLiteral("hint")})
        level.properties.setText(key, QCoreApplication::translate(
                                          "Levels", qUtf8Printable(level.properties.value(key).toString())));
    SignTexts signs = signTextsOf(level.properties);
    for (QString& text : signs)
        text = QCoreApplication::translate("Levels", qUtf8Printable(text));
    setSignTexts(level.properties, signs);
}

QStringList pathsOfBuiltInPacks(bool isCampaign)
{
    QStringList paths;
    for (const BuiltInPack& pack : builtInPacks()) {
        if (pack.isCampaign == isCampaign)
            paths.append(pack.path);
    }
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

int ListedPack::goldMedals(const Progress& progress) const
{
    int gold = 0;
    for (int index = 0; index < levels.size(); ++index) {
        if (medalHeld(levels[index], progress.record(ids[index])) == Medal::Gold)
            ++gold;
    }
    return gold;
}

QStringList Library::builtInPaths()
{
    return pathsOfBuiltInPacks(/*isCampaign=*/true);
}

QStringList Library::arcadePaths()
{
    return pathsOfBuiltInPacks(/*isCampaign=*/false);
}

QStringList Library::pathsOf(const GameKind& kind)
{
    QList<BuiltInPack> packs = kind.packs;
    std::ranges::stable_sort(packs, {}, &BuiltInPack::position);
    QStringList paths;
    for (const BuiltInPack& pack : std::as_const(packs))
        paths.append(pack.path);
    return paths;
}

QStringList Library::userPaths() const
{
    QStringList paths;
    // Any text file may hold levels.
    for (const QFileInfo& file :
         QDir(m_userFolder).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const bool isTileset =
            QStringList{"tsx", "tsj"}.contains(file.suffix()) || file.fileName().endsWith(u"-tiles.png");
        if (file.suffix() != u"replay" && !file.fileName().endsWith(u'~') && !isTileset)
            paths.append(file.absoluteFilePath());
    }
    return paths;
}

QString Library::titleOf(const QString& path)
{
    for (const GameKind* kind : gameKinds()) {
        if (const auto pack = std::ranges::find(kind->packs, path, &BuiltInPack::path);
            pack != kind->packs.end())
            return pack->title.text();
    }
    return QFileInfo(path).completeBaseName();
}

ListedPack Library::read(const QString& path)
{
    ListedPack pack{.path = path, .title = titleOf(path), .stamp = FileStamp::of(path)};
    Result<OpenedPack> file = openPackFile(path);
    pack.error = file.error();
    if (!file)
        return pack;
    const QString title = file->isShared ? file->shared().title() : file->header.title().simplified();
    if (!title.isEmpty())
        pack.title = title.left(longestTitle);
    pack.levels = std::move(file->levels);
    pack.header = file->header;
    pack.makerRuns = file->runs;
    pack.isShared = file->isShared;
    pack.tilePictures = file->tilePictures;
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
    if (kept && kept->stamp == FileStamp::of(path))
        return true;
    const Result<QByteArray> bytes = isSmall(path) && QFileInfo(path).isFile() ? readFile(path) : Failure{};
    return isSmall(path) && !(bytes && isPacked(*bytes));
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
        if (marked.ids.value(mark->index) != mark->levelId) {
            // A level of the campaign may have moved to another world.
            const QStringList worlds = builtInPaths();
            for (const QString& path : worlds.contains(marked.path) ? worlds : QStringList{marked.path}) {
                const ListedPack searched = path == marked.path ? marked : pack(path);
                if (const qsizetype index = searched.ids.indexOf(mark->levelId); index >= 0)
                    return {searched, static_cast<int>(index)};
            }
        }
        if (mark->index >= 0 && mark->index < marked.levels.size())
            return {marked, mark->index};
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

std::optional<LevelChoice> Library::levelToPlay(const GameKind& kind, const Progress& progress,
                                                const QString& lastId)
{
    QList<LevelChoice> levels;
    qsizetype last = 0;
    for (const QString& path : pathsOf(kind)) {
        const ListedPack listed = pack(path);
        for (int index = 0; index < listed.levels.size(); ++index) {
            if (listed.ids[index] == lastId)
                last = levels.size();
            levels.append({listed, index});
        }
    }
    for (qsizetype step = 0; step < levels.size(); ++step) {
        const LevelChoice& choice = levels[(last + step) % levels.size()];
        if (!progress.record(choice.pack.ids[choice.index]).bestTicks ||
            (step == 0 && isBattle(choice.level())))
            return choice;
    }
    return levels.isEmpty() ? std::nullopt : std::optional(levels[last]);
}

} // namespace tilecade
