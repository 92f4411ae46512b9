#pragma once

#include "analysis/analyzer.h"
#include "render/theme_library.h"

#include <QWidget>

class QToolBar;

namespace tilecade {

class PackList;

/// The pack's levels, and the commands that add, copy, rename, move and delete them.
class PackPanel : public QWidget {
    Q_OBJECT

public:
    PackPanel(Document& document, const Analyzer& analyzer, ThemeLibrary& themes, QWidget* parent = nullptr);

    /// Marks clipboard text that is whole levels, and not cells.
    static constexpr const char* levelsMimeType = "application/x-tilecade-levels";

    QList<QAction*> commands() const;
    /// At the far end of the row of buttons.
    void addButton(QAction& action);
    void copyCurrent();
    PackList& list() const { return *m_list; }

signals:
    void failed(const QString& message);
    /// A command needs the panel to be in sight.
    void showRequested();
    void pasteRequested();

private:
    void addCommands();
    void insertAfterCurrent(const LevelSchema& level, const QString& name);
    void showCurrent();

    Document* m_document;
    PackList* m_list;
    QToolBar* m_buttons;
};

} // namespace tilecade
