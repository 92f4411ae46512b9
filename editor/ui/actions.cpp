#include "ui/actions.h"

#include "ui/widgets.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace tilecade {
namespace {

QAction* makeAction(QWidget& owner, const ActionSpec& spec)
{
    QAction* action = owner.addAction(spec.text);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    if (spec.icon)
        action->setIcon(namedIcon(spec.icon));
    if (!spec.shortcut.isEmpty())
        action->setToolTip(action->toolTip() + " (" + spec.shortcut.toString(QKeySequence::NativeText) +
                           u')');
    return action;
}

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

QAction* addCommand(QWidget& owner, const ActionSpec& spec, const std::function<void()>& run)
{
    QAction* action = makeAction(owner, spec);
    QObject::connect(action, &QAction::triggered, &owner, run);
    return action;
}

QAction* addToggle(QWidget& owner, const ActionSpec& spec, bool isOn, const std::function<void(bool)>& apply)
{
    QAction* action = makeAction(owner, spec);
    action->setCheckable(true);
    action->setChecked(isOn);
    action->setIconVisibleInMenu(false); // It would hide the tick.
    QObject::connect(action, &QAction::toggled, &owner, apply);
    apply(isOn);
    return action;
}

void addCyrillicShortcuts(QWidget& window)
{
    const QString onLatinKeys = QStringLiteral("ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ");
    for (QAction* action : window.findChildren<QAction*>()) {
        QList<QKeySequence> shortcuts = action->shortcuts();
        for (const QKeySequence& shortcut : action->shortcuts()) {
            if (const int letter = shortcut[0].key() - Qt::Key_A; letter >= 0 && letter < onLatinKeys.size())
                shortcuts.append(QKeyCombination(shortcut[0].keyboardModifiers(),
                                                 static_cast<Qt::Key>(onLatinKeys[letter].unicode())));
        }
        action->setShortcuts(shortcuts);
    }
}

void shareUndoWithWindow(QWidget& field)
{
    field.installEventFilter(new UndoKeyFilter(&field));
}

} // namespace tilecade
