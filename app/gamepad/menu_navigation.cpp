#include "gamepad/menu_navigation.h"

#include "gamepad/neighbour.h"
#include "gamepad/stick.h"
#include "input/pad_keys.h"
#include "ui/progress_wait.h"
#include "ui/stepper.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QScrollBar>
#include <QTabBar>

namespace tilecade {
namespace {

void tapKey(QWidget& widget, Qt::Key key, bool isRepeat = false)
{
    const QPointer<QWidget> receiver(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier, {}, isRepeat);
        if (receiver)
            QCoreApplication::sendEvent(receiver, &event);
    }
}

Qt::Key arrowOf(QPoint step)
{
    if (step.x() != 0)
        return step.x() < 0 ? Qt::Key_Left : Qt::Key_Right;
    return step.y() < 0 ? Qt::Key_Up : Qt::Key_Down;
}

void moveFocus(QWidget& widget, QPoint step)
{
    if (QWidget* neighbour = neighbourOf(widget, step))
        neighbour->setFocus(Qt::TabFocusReason);
    else if (step.y() != 0) // This takes a menu round from its last item to its first.
        tapKey(widget, step.y() < 0 ? Qt::Key_Backtab : Qt::Key_Tab);
}

/// The focus leaves a list at its edge, but not in the run of a held direction.
void moveInList(QAbstractItemView& list, QPoint step, bool isRepeat)
{
    const auto place = [&] { return std::pair(list.currentIndex(), list.verticalScrollBar()->value()); };
    const auto before = place();
    tapKey(list, arrowOf(step), isRepeat);
    if (inputWidget() == &list && place() == before && !isRepeat)
        moveFocus(list, step);
}

/// As on an arcade machine: the last letter of the text turns through the alphabet.
void turnLastLetter(QLineEdit& field, int step)
{
    constexpr QStringView letters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.:";
    const qsizetype index = letters.indexOf(field.text().back(), 0, Qt::CaseInsensitive);
    field.end(false);
    field.backspace();
    field.insert(letters[(index + step + letters.size()) % letters.size()]);
}

QLineEdit* writableField(QWidget& widget)
{
    auto* field = qobject_cast<QLineEdit*>(&widget);
    return field && !field->isReadOnly() ? field : nullptr;
}

void move(QWidget& widget, QPoint step, bool isRepeat)
{
    const auto is = [&](const QMetaObject& type) { return type.cast(&widget) != nullptr; };
    const bool isSideways = step.x() != 0;
    const bool takesSideways = is(QAbstractSlider::staticMetaObject) || is(QTabBar::staticMetaObject) ||
                               is(Stepper::staticMetaObject);
    const bool isControl = takesSideways || is(QAbstractButton::staticMetaObject) ||
                           is(QComboBox::staticMetaObject) || is(QAbstractSpinBox::staticMetaObject) ||
                           is(QLineEdit::staticMetaObject);
    auto* list = qobject_cast<QAbstractItemView*>(&widget);
    auto* number = qobject_cast<QAbstractSpinBox*>(&widget);
    QLineEdit* field = writableField(widget);
    if (list && !QApplication::activePopupWidget())
        moveInList(*list, step, isRepeat);
    else if (number && isSideways)
        number->stepBy(step.x());
    else if (field && isSideways && !field->text().isEmpty())
        turnLastLetter(*field, step.x());
    else if (isControl && !(takesSideways && isSideways))
        moveFocus(widget, step);
    else
        tapKey(widget, arrowOf(step), isRepeat);
}

void activate(QWidget& widget)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&widget))
        button->click();
    else if (auto* choice = qobject_cast<QComboBox*>(&widget))
        choice->showPopup();
    else if (qobject_cast<QTabBar*>(&widget) || qobject_cast<QAbstractSlider*>(&widget) ||
             qobject_cast<QAbstractSpinBox*>(&widget)) // Return would press the dialog's default button.
        tapKey(widget, Qt::Key_Tab);
    else
        tapKey(widget, Qt::Key_Return);
}

void openMenuBar(const QWidget& window)
{
    for (QMenuBar* bar : window.findChildren<QMenuBar*>()) {
        if (bar->isVisible())
            bar->setActiveAction(bar->actions().value(0));
    }
}

} // namespace

QWidget* inputWidget()
{
    if (isWaitingWithProgress())
        return nullptr;
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* window = popup ? popup : QApplication::activeWindow();
    // A window that a dialog blocks stays active until the window system has answered.
    if (const QWidget* dialog = QApplication::activeModalWidget(); !popup && dialog && dialog != window)
        return nullptr;
    return window && window->focusWidget() ? window->focusWidget() : window;
}

void navigate(PadButton button, bool isRepeat)
{
    QWidget* widget = inputWidget();
    if (!widget || widget->property(takesPadKeysProperty).toBool())
        return;
    const bool isReplay = widget->property(takesPadKeysProperty).isValid();
    QLineEdit* field = writableField(*widget);
    switch (button) {
    case PadButton::South:
        if (!field)
            return activate(*widget);
        field->end(false);
        return field->insert("A");
    case PadButton::Start: return activate(*widget);
    case PadButton::East: return tapKey(*widget, Qt::Key_Escape);
    case PadButton::West: return tapKey(*widget, isReplay ? Qt::Key_T : Qt::Key_Backspace);
    case PadButton::North: return isReplay ? tapKey(*widget, Qt::Key_S) : void();
    case PadButton::LeftShoulder: return tapKey(*widget, isReplay ? Qt::Key_Home : Qt::Key_Backtab);
    case PadButton::RightShoulder: return tapKey(*widget, Qt::Key_Tab);
    case PadButton::Back: return openMenuBar(*widget->window());
    default: return move(*widget, stepOf(button), isRepeat);
    }
}

} // namespace tilecade
