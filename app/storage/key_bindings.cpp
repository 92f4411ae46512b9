#include "storage/key_bindings.h"

#include <QKeySequence>
#include <QMetaEnum>
#include <QRegularExpression>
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

} // namespace

KeyBindings KeyBindings::load(const QSettings& store)
{
    KeyBindings bindings;
    for (int slot = 0; slot < slotCount; ++slot) {
        const QByteArray name = "Key_" + store.value(storedNameOf(slot)).toByteArray();
        if (const int key = QMetaEnum::fromType<Qt::Key>().keyToValue(name.constData());
            key > 0 && isBindable(static_cast<Qt::Key>(key)))
            bindings.setKey(slot, static_cast<Qt::Key>(key));
    }
    return bindings;
}

void KeyBindings::save(QSettings& store) const
{
    for (int slot = 0; slot < slotCount; ++slot) {
        if (key(slot) == KeyBindings().key(slot))
            store.remove(storedNameOf(slot));
        else
            store.setValue(storedNameOf(slot),
                           QString(QMetaEnum::fromType<Qt::Key>().valueToKey(key(slot))).mid(4));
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
           QMetaEnum::fromType<Qt::Key>().valueToKey(key);
}

QString KeyBindings::nameOf(Qt::Key key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").at(key - Qt::Key_Left);
    if (key >= Qt::Key_Shift && key <= Qt::Key_Alt) // QKeySequence has no names for these alone.
        return std::array{"Shift", "Ctrl", "Meta", "Alt"}.at(key - Qt::Key_Shift);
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

QString KeyBindings::describe(int player) const
{
    QStringList names;
    for (size_t index = 0; index < allButtons.size(); ++index)
        names.append(nameOf(key(slotOf(player, index))));
    const QString action = names.takeLast();
    return names.join(u' ') + ",  " + action;
}

QString KeyBindings::describeControls(const GameKind& kind) const
{
    const KeyBindings usual;
    QString text = kind.controls.text();
    bool isToldRight =
        describe(1) == usual.describe(1) || !text.contains(QRegularExpression(R"(\b[WASD]\b)"));
    // By way of marks, since a new key may be another action's usual one.
    const auto mark = [](int slot) { return QChar(0xe000 + slot); };
    for (int slot = 0; slot < std::ssize(allButtons); ++slot) {
        isToldRight = isToldRight && (key(slot) == usual.key(slot) || text.contains(nameOf(usual.key(slot))));
        text.replace(nameOf(usual.key(slot)), mark(slot));
    }
    for (int slot = 0; slot < std::ssize(allButtons); ++slot)
        text.replace(mark(slot), nameOf(key(slot)));
    return isToldRight ? text : tr("Your keys: %1").arg(describe(0));
}

} // namespace tilecade
