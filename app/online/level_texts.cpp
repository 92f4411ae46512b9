#include "online/level_texts.h"

#include "contract/pack_reader.h"
#include "storage/library.h"

namespace tilecade {

namespace {

enum class TextDirection { ToEnglish, FromEnglish };

/// As their files have them, in English.
const Pack& builtInNetworkLevels()
{
    static const Pack levels = [] {
        Pack all;
        for (const QString& path : Library::arcadePaths()) {
            if (const Result<ReadPack> read = readPackFile(path))
                all += read->levels;
        }
        return all;
    }();
    return levels;
}

/// The options are not compared, since the lobby changes bots and forms.
void translateBuiltInTexts(LevelSchema& level, TextDirection direction)
{
    for (const LevelSchema& builtIn : builtInNetworkLevels()) {
        if (builtIn.game() != level.game() || builtIn.rows != level.rows)
            continue;
        for (const QString& key : {QStringLiteral("name"), QStringLiteral("hint")}) {
            QString from = builtIn.properties.value(key).toString();
            QString to = QCoreApplication::translate("Levels", qUtf8Printable(from));
            if (direction == TextDirection::ToEnglish)
                from.swap(to);
            if (level.properties.value(key) == from)
                level.properties.setText(key, to);
        }
    }
}

} // namespace

LevelSchema withSharedTexts(LevelSchema level, int index)
{
    translateBuiltInTexts(level, TextDirection::ToEnglish);
    if (level.name().simplified().isEmpty())
        level.properties.set("number", index + 1);
    return level;
}

LevelSchema withOwnTexts(LevelSchema level)
{
    translateBuiltInTexts(level, TextDirection::FromEnglish);
    level.properties.setText("name", level.title(std::max(1, level.properties.value(u"number").toInt()) - 1));
    return level;
}

} // namespace tilecade
