#include "ui/widgets.h"

#include "contract/registry.h"
#include "ui/svg_icon.h"

#include <QCoreApplication>
#include <QEvent>
#include <QFileDialog>
#include <QHash>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QStyle>
#include <qapplicationstatic.h>

namespace tilecade {
namespace {

class ElidingLabel final : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect area = contentsRect().adjusted(std::max(0, indent()), 0, 0, 0);
        QPainter(this).drawText(area, static_cast<int>(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

int runMessageBox(QWidget* parent, const QString& icon, const QString& text, const QStringList& answers,
                  int usual)
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Tilecade"), {}, QMessageBox::NoButton, parent);
    box.setIconPixmap(namedIcon(icon).pixmap(44));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons[usual]);
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

} // namespace

using IconsByName = QHash<QString, QIcon>;
Q_APPLICATION_STATIC(IconsByName, loadedIcons)

// Each new QIcon would parse its file anew.
QIcon namedIcon(const QString& name)
{
    QIcon& icon = (*loadedIcons)[name];
    if (icon.isNull())
        icon = svgIcon(":/icons/" + name + ".svg");
    return icon;
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* elidingLabel(const char* role)
{
    auto* label = new ElidingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setProperty("role", role);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QPushButton* iconButton(const QString& icon, const QString& text, const char* role)
{
    auto* button = new QPushButton(icon.isEmpty() ? QIcon() : namedIcon(icon), text);
    button->setProperty("role", role);
    button->setAutoDefault(true); // Enter presses it, as Space does.
    return button;
}

void showError(QWidget* parent, const QString& message)
{
    runMessageBox(parent, "warning", message, {QCoreApplication::translate("Dialogs", "OK")}, 0);
}

int askUser(QWidget* parent, const QString& question, const QStringList& answers, int usual)
{
    return runMessageBox(parent, "unknown", question, answers, usual);
}

const GameKind* askForGame(QWidget* parent, const QString& question, const GameKind* usual)
{
    QStringList answers;
    for (const GameKind* kind : gameKinds())
        answers.append(kind->name.text());
    answers.append(QCoreApplication::translate("Dialogs", "Cancel"));
    const auto found = std::ranges::find(gameKinds(), usual ? usual->id : QString(), &GameKind::id);
    const int preferred = found == gameKinds().end() ? 0 : static_cast<int>(found - gameKinds().begin());
    return gameKinds().value(askUser(parent, question, answers, preferred));
}

QString askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter)
{
    return QFileDialog::getOpenFileName(parent, QCoreApplication::translate("Dialogs", "Open"), folder,
                                        filter + ";;" +
                                            QCoreApplication::translate("Dialogs", "All files (*)"));
}

QString askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter)
{
    QFileDialog dialog(parent, QCoreApplication::translate("Dialogs", "Save As"), suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString formatTicks(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString::asprintf("%d:%02d.%02d", seconds / 60, seconds % 60,
                             ticks % ticksPerSecond * 100 / ticksPerSecond);
}

void setRole(QWidget& widget, const char* role)
{
    widget.setProperty("role", role);
    widget.style()->polish(&widget);
    QEvent changed(QEvent::StyleChange); // Its size may differ.
    QCoreApplication::sendEvent(&widget, &changed);
}

} // namespace tilecade
