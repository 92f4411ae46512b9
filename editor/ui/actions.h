#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QWidget;

namespace tilecade {

struct ActionSpec {
    /// The object name, under which a toggle is stored and by which tests find it.
    const char* name;
    QString text;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
};

/// Adds an action to a widget, such as a menu, which owns it. Its tool tip shows the shortcut.
QAction* addCommand(QWidget& owner, const ActionSpec& spec, const std::function<void()>& run);
/// `apply` is called at once, too.
QAction* addToggle(QWidget& owner, const ActionSpec& spec, bool isOn, const std::function<void(bool)>& apply);

/// Qt finds a letter's shortcut on a Russian layout only if a Latin one is installed too.
void addCyrillicShortcuts(QWidget& window);

/// Makes a text field leave Undo and Redo to the window, whose history has the field's edits too.
void shareUndoWithWindow(QWidget& field);

} // namespace tilecade
