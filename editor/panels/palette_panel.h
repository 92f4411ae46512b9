#pragma once

#include "render/theme_library.h"
#include "tools/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace tilecade {

/// The symbols of the current level's game, under their headings. The first ten have a number key.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, ThemeLibrary& themes, QWidget* parent = nullptr);

    /// By its place among the game's symbols.
    void choose(int index);
    QListWidget& list() const { return *m_list; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In its newest format, since painting a symbol of that raises the level's.
    const GameKind* kind() const;
    void rebuild();
    void addHeading(const QString& text);
    void addSymbol(int index, const QImage& picture);
    void fitHeadings();
    void showChosen();
    /// In the lines under the tiles.
    void describe(const QListWidgetItem* item);

    Workspace* m_workspace;
    ThemeLibrary* m_themes;
    QListWidget* m_list;

    QLabel* m_description;
    std::pair<const GameKind*, const Theme*> m_builtFor;
};

} // namespace tilecade
