#include "storage/key_texts.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTranslator>

namespace tilecade {
namespace {

struct ControlsHint {
    /// As a built-in level has it.
    const char* source;
    /// The same with each key named, where the source speaks of "the arrows".
    const char* keyByKey = source;
};

constexpr std::array controlsHints{
    ControlsHint{"Run with ← → or A D. Jump with ↑, W or Space. Collect every coin!"},
    ControlsHint{"Steer with the arrows and eat eight apples.",
                 QT_TRANSLATE_NOOP("Levels", "Steer with ↑ ← ↓ → and eat eight apples.")}};

/// By their text in every language, since a copy of a level keeps the one that it was made in.
QHash<QString, ControlsHint> readControlsHints()
{
    QHash<QString, ControlsHint> hints;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList()) {
        QTranslator translator;
        if (!translator.load(file.filePath()))
            continue;
        for (const ControlsHint& hint : controlsHints) {
            const QString text = translator.translate("Levels", hint.source);
            hints.insert(text.isEmpty() ? hint.source : text, hint);
        }
    }
    return hints;
}

/// For each word by which a text names a key that was rebound, the new key's name.
QHash<QString, QString> renamedKeys(const KeyBindings& keys)
{
    const KeyBindings usual;
    QHash<QString, QString> names;
    for (const int player : {0, 1}) {
        for (size_t index = 0; index < allButtons.size(); ++index) {
            const int slot = KeyBindings::slotOf(player, index);
            if (keys.key(slot) == usual.key(slot))
                continue;
            //: The space bar, exactly as the games' controls and the first level's hint spell it.
            const QString word = usual.key(slot) == Qt::Key_Space ? KeyBindings::tr("Space", "in a sentence")
                                                                  : KeyBindings::nameOf(usual.key(slot));
            names.insert(word, KeyBindings::nameOf(keys.key(slot)));
        }
    }
    if (keys.describeDirections(0) != usual.describeDirections(0)) {
        //: The arrow keys, exactly as the games' controls spell it.
        names.insert(KeyBindings::tr("arrows"), keys.describeDirections(0));
    }
    return names;
}

} // namespace

QString withBoundKeys(const QString& text, const KeyBindings& keys)
{
    static const QRegularExpression wordOrCharacter(R"(\p{L}+|\P{L})");
    const QHash<QString, QString> names = renamedKeys(keys);
    QString result;
    for (const QRegularExpressionMatch& part : wordOrCharacter.globalMatch(text))
        result += names.value(part.captured(), part.captured());
    return result;
}

QString hintWithBoundKeys(const QString& hint, const KeyBindings& keys)
{
    if (keys == KeyBindings())
        return hint;
    static const QHash<QString, ControlsHint> known = readControlsHints();
    const auto found = known.constFind(hint);
    if (found == known.cend())
        return hint;
    const QString usual = QCoreApplication::translate("Levels", found->keyByKey);
    const QString rebound = withBoundKeys(usual, keys);
    return rebound == usual ? hint : rebound;
}

} // namespace tilecade
