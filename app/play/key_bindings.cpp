#include "play/key_bindings.h"

#include <QKeySequence>
#include <QStringList>

namespace tilecade {

QString KeyBindings::nameOf(Qt::Key key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").at(key - Qt::Key_Left);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString KeyBindings::describe(int player) const
{
    QStringList names;
    for (const Qt::Key key : players.at(player))
        names.append(nameOf(key));
    const QString action = names.takeLast();
    return names.join(u' ') + ",  " + action;
}

} // namespace tilecade
