#pragma once

#include <QIcon>
#include <QStringList>

class QLabel;
class QPushButton;
class QWidget;

namespace tilecade {

struct GameKind;

QIcon namedIcon(const QString& name);

/// A label that never takes its text for HTML. `role` picks its rule in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// One line of plain text that takes the width it is given, and ends in "…" where that is too little.
QLabel* elidingLabel(const char* role);
/// A tool tip that shows the text as it is.
QString plainToolTip(const QString& text);
QPushButton* iconButton(const QString& icon, const QString& text, const char* role = nullptr);

void showError(QWidget* parent, const QString& message);
/// Returns the index of the answer. Enter gives the `usual` one, and closing the box the last.
int askUser(QWidget* parent, const QString& question, const QStringList& answers, int usual = 0);

/// Null when cancelled.
const GameKind* askForGame(QWidget* parent, const QString& question, const GameKind* usual = nullptr);

/// Both return an empty path when cancelled.
QString askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter);
QString askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter);

/// m:ss.cc
QString formatTicks(int ticks);

/// Changes which rule of the style sheet a widget has.
void setRole(QWidget& widget, const char* role);

} // namespace tilecade
