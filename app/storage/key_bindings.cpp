#include "storage/key_bindings.h"

#include "storage/key_texts.h"

#include <QKeySequence>
#include <QMetaEnum>
#include <QSettings>
#include <QStringList>

namespace tilecade {

namespace {

constexpr int firstCommandSlot = KeyBindings::slotOf(GameCommand::Pause);

QString storedNameOf(int slot)
{
    if (slot >= firstCommandSlot)
        return QStringLiteral("keys/") + std::array{"pause", "restart", "ghost"}.at(slot - firstCommandSlot);
    return QStringLiteral("keys/%1%2")
        .arg(std::array{"up", "left", "down", "right", "action"}.at(slot % allButtons.size()))
        .arg(slot / allButtons.size() + 1);
}

std::optional<int> numberOf(Qt::Key key)
{
    const int number = key - numberedKey(0);
    return key == numberedKey(number) ? std::optional(number) : std::nullopt;
}

/// Qt's name without its "Key_", or else such as "Code135". Empty for what is no key.
QString storedNameOfKey(Qt::Key key)
{
    if (const std::optional<int> number = numberOf(key))
        return "Code" + QString::number(*number);
    return QString(QMetaEnum::fromType<Qt::Key>().valueToKey(key)).mid(4);
}

Qt::Key keyFromStoredName(const QByteArray& name)
{
    bool isKnown = false;
    const int number = name.mid(4).toUShort(&isKnown);
    if (name.startsWith("Code") && isKnown)
        return numberedKey(number);
    const int key =
        QMetaEnum::fromType<Qt::Key>().keyToValue(QByteArray("Key_" + name).constData(), &isKnown);
    return isKnown ? static_cast<Qt::Key>(key) : Qt::Key_unknown;
}

} // namespace

KeyBindings KeyBindings::load(const QSettings& store)
{
    KeyBindings bindings;
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const Qt::Key key = keyFromStoredName(store.value(storedNameOf(slot)).toByteArray());
            isBindable(key))
            bindings.setKey(slot, key);
    }
    return bindings;
}

void KeyBindings::save(QSettings& store) const
{
    for (int slot = 0; slot < slotCount; ++slot) {
        if (key(slot) == KeyBindings().key(slot))
            store.remove(storedNameOf(slot));
        else
            store.setValue(storedNameOf(slot), storedNameOfKey(key(slot)));
    }
}

std::optional<int> KeyBindings::rivalOf(int slot) const
{
    for (int other = 0; other < slotCount; ++other) {
        if (other != slot && key(other) == key(slot))
            return other;
    }
    return std::nullopt;
}

bool KeyBindings::isBindable(Qt::Key key)
{
    return key != Qt::Key_Escape && key != Qt::Key_F11 && key != Qt::Key_unknown &&
           !storedNameOfKey(key).isEmpty();
}

QString KeyBindings::nameOf(Qt::Key key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").at(key - Qt::Key_Left);
    if (key >= Qt::Key_Shift && key <= Qt::Key_Alt) // QKeySequence has no names for these alone.
        return std::array{"Shift", "Ctrl", "Meta", "Alt"}.at(key - Qt::Key_Shift);
    if (const std::optional<int> number = numberOf(key))
        return tr("Key %1").arg(*number);
    if (key == Qt::Key_AltGr || key == Qt::Key_Super_L || key == Qt::Key_Super_R || key == Qt::Key_Hyper_L ||
        key == Qt::Key_Hyper_R)
        return storedNameOfKey(key).replace(u'_', u' ');
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString KeyBindings::buttonName(size_t buttonIndex)
{
    return std::array{tr("Up, jump"), tr("Left"), tr("Down, crouch"), tr("Right"), tr("Action")}.at(
        buttonIndex);
}

QString KeyBindings::slotName(int slot)
{
    if (slot >= firstCommandSlot)
        return std::array{tr("Pause"), tr("Restart"), tr("Ghost")}.at(slot - firstCommandSlot);
    return tr("Player %1: %2").arg(slot / allButtons.size() + 1).arg(buttonName(slot % allButtons.size()));
}

QString KeyBindings::describeDirections(int player) const
{
    QStringList names;
    for (size_t index = 0; allButtons.at(index) != Button::Action; ++index)
        names.append(nameOf(key(slotOf(player, index))));
    return names.join(u' ');
}

QString KeyBindings::describe(int player) const
{
    return describeDirections(player) + ",  " + nameOf(key(slotOf(player, allButtons.size() - 1)));
}

QString KeyBindings::describeControls(const GameKind& kind) const
{
    return withBoundKeys(kind.controls.text(), *this);
}

} // namespace tilecade
