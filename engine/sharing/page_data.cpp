#include "sharing/page_data.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/shared_options.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QTranslator>

namespace tilecade {
namespace {

struct PageText {
    const char* key;
    const char* source;
};

constexpr auto pageTexts = std::to_array<PageText>({
    {"play", QT_TRANSLATE_NOOP("Page", "Play")},
    {"resume", QT_TRANSLATE_NOOP("Page", "Resume")},
    {"restart", QT_TRANSLATE_NOOP("Page", "Restart")},
    {"next", QT_TRANSLATE_NOOP("Page", "Next level")},
    {"again", QT_TRANSLATE_NOOP("Page", "Play again")},
    {"levels", QT_TRANSLATE_NOOP("Page", "Level list")},
    {"pause", QT_TRANSLATE_NOOP("Page", "Pause")},
    {"paused", QT_TRANSLATE_NOOP("Page", "Paused")},
    {"sound", QT_TRANSLATE_NOOP("Page", "Sound")},
    {"fullScreen", QT_TRANSLATE_NOOP("Page", "Full screen")},
    {"level", QT_TRANSLATE_NOOP("Page", "Level %1")},
    {"by", QT_TRANSLATE_NOOP("Page", "By %1")},
    {"won", QT_TRANSLATE_NOOP("Page", "Won: %1 of %2")},
    {"notWon", QT_TRANSLATE_NOOP("Page", "Not won yet")},
    {"best", QT_TRANSLATE_NOOP("Page", "Best %1")},
    {"par", QT_TRANSLATE_NOOP("Page", "Par %1")},
    {"wonIn", QT_TRANSLATE_NOOP("Page", "Won in %1")},
    {"newBest", QT_TRANSLATE_NOOP("Page", "New best: %1")},
    {"allWon", QT_TRANSLATE_NOOP("Page", "You have won every level!")},
    {"maker", QT_TRANSLATE_NOOP("Page", "Cleared by its maker in %1")},
    {"beatMaker", QT_TRANSLATE_NOOP("Page", "Faster than its maker!")},
    {"seconds", QT_TRANSLATE_NOOP("Page", "%1 s")},
    {"keys", QT_TRANSLATE_NOOP("Page", "Run: ← → or A D    Jump: ↑, W or Space")},
    {"left", QT_TRANSLATE_NOOP("Page", "Left")},
    {"right", QT_TRANSLATE_NOOP("Page", "Right")},
    {"jump", QT_TRANSLATE_NOOP("Page", "Jump")},
    {"coins", QT_TRANSLATE_NOOP("Page", "Coins left")},
    {"time", QT_TRANSLATE_NOOP("Page", "Time")},
    {"deaths", QT_TRANSLATE_NOOP("Page", "Deaths")},
    {"broken", QT_TRANSLATE_NOOP("Page", "This level cannot be played")},
    {"noStorage",
     QT_TRANSLATE_NOOP("Page", "This browser keeps no best times, so they last until you close the page.")},
    {"madeWith", QT_TRANSLATE_NOOP("Page", "Made with Tilecade")},
});

/// In every language that the program has, since the reader's may not be the author's.
QJsonObject pageTextsByLanguage()
{
    QJsonObject all;
    for (const QString& file : QDir(":/i18n").entryList({"tilecade_*.qm"}) + QStringList{"tilecade_en.qm"}) {
        QTranslator translator;
        const bool isLoaded = translator.load(":/i18n/" + file);
        QJsonObject texts;
        for (const auto& [key, source] : pageTexts) {
            const QString text = isLoaded ? translator.translate("Page", source) : QString();
            texts[QLatin1StringView(key)] = text.isEmpty() ? QString::fromUtf8(source) : text;
        }
        all[file.section(u'_', 1).left(2)] = texts;
    }
    return all;
}

/// Such as "12 3x@". What the game does not know is empty.
QString runLengthsOf(const SymbolGrid::Row& row, const GameKind& kind)
{
    const auto played = [&](qsizetype x) { return kind.symbolInfo(row[x]) ? row[x] : emptySymbol; };
    QString text;
    for (qsizetype x = 0, end = 0; x < row.size(); x = end) {
        while (end < row.size() && played(end) == played(x))
            ++end;
        text += (end - x > 1 ? QString::number(end - x) : QString()) + symbolText(played(x));
    }
    return text;
}

QJsonObject pageLevelOf(const LevelSchema& level)
{
    QJsonArray rows;
    for (const SymbolGrid::Row& row : level.rows.rows())
        rows.append(runLengthsOf(row, *findKind(level)));
    return {{"id", contentId(level)},
            {"name", level.name().simplified()},
            {"author", level.author().simplified()},
            {"hint", level.hint().simplified().left(400)},
            {"look", shared_options::look.in(level)},
            {"par", shared_options::par.in(level)},
            {"error", firstError(checkLevel(level)).value_or(Problem()).message},
            {"width", level.rows.width()},
            {"rows", rows}};
}

} // namespace

QJsonObject pageDataOf(const SharedPack& pack, const QString& title)
{
    QStringList sheets{"art/platformer", "art/logo",         "icons/clock",        "icons/skull",
                       "icons/winnable", "icons/medal-gold", "icons/medal-silver", "icons/medal-bronze"};
    QJsonArray levels;
    for (int index = 0; index < pack.levels.size(); ++index) {
        QJsonObject level = pageLevelOf(pack.levels[index]);
        level["makerRun"] =
            pack.runs.contains(index) ? pack.runs[index].scripts.first().toString() : QString();
        sheets.append("art/" + level["look"].toString());
        levels.append(level);
    }
    sheets.removeDuplicates();
    QJsonObject art;
    for (const QString& sheet : std::as_const(sheets))
        art[sheet.section(u'/', 1)] = resourceText(sheet + ".svg").simplified().replace(u'"', u'\'');
    return {{"title", title},
            {"author", pack.author()},
            {"levels", levels},
            {"art", art},
            {"texts", pageTextsByLanguage()}};
}

QString resourceText(const QString& name)
{
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace tilecade
