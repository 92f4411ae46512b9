#include "storage/key_texts.h"

#include "contract/registry.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTranslator>

namespace tilecade {
namespace {

/// By their text in every language, since a copy of a level keeps the one that it was made in.
QHash<QString, ControlsHint> readControlsHints()
{
    QList<ControlsHint> controlsHints;
    for (const BuiltInPack& pack : builtInPacks())
        controlsHints += pack.controlsHints;
    QHash<QString, ControlsHint> hints;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList()) {
        QTranslator translator;
        if (!translator.load(file.filePath()))
            continue;
        for (const ControlsHint& hint : std::as_const(controlsHints)) {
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
