#pragma once

#include "render/theme_library.h"
#include "tools/workspace.h"

#include <QListWidget>

namespace tilecade {

/// The symbols of the current level's game, in the order of the number keys.
class PalettePanel : public QListWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, ThemeLibrary& themes, QWidget* parent = nullptr);

    void choose(int index);
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rebuild();
    void showChosen();

    Workspace* m_workspace;
    ThemeLibrary* m_themes;
    std::pair<const GameKind*, const Theme*> m_builtFor;
};

} // namespace tilecade
