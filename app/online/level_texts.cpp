#include "online/level_texts.h"

#include "contract/pack_reader.h"
#include "schema/sign_texts.h"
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
        const auto translated = [direction](const QString& english, const QString& text) {
            const QString own = QCoreApplication::translate("Levels", qUtf8Printable(english));
            const bool isToEnglish = direction == TextDirection::ToEnglish;
            if (text != (isToEnglish ? own : english))
                return text;
            return isToEnglish ? english : own;
        };
        for (const QString& key : {QStringLiteral("name"), QStringLiteral("hint")}) {
            if (const QJsonValue text = level.properties.value(key); text.isString())
                level.properties.setText(
                    key, translated(builtIn.properties.value(key).toString(), text.toString()));
        }
        const SignTexts english = signTextsOf(builtIn.properties);
        SignTexts signs = signTextsOf(level.properties);
        for (auto sign = signs.begin(); sign != signs.end(); ++sign)
            *sign = translated(english.value(sign.key()), *sign);
        if (!english.isEmpty())
            setSignTexts(level.properties, signs);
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
