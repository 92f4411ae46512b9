#pragma once

#include "render/theme_library.h"

#include <QWidget>

namespace tilecade {

/// A page with a level's scenery, dimmed, behind its widgets.
class SceneryPage : public QWidget {
public:
    explicit SceneryPage(ThemeLibrary& themes, QWidget* parent = nullptr) : QWidget(parent), m_themes(&themes)
    {}

protected:
    ThemeLibrary& themes() const { return *m_themes; }
    void setScenery(const LevelSchema& level);
    void paintEvent(QPaintEvent* event) override;

private:
    ThemeLibrary* m_themes;
    LevelSchema m_level;
};

} // namespace tilecade
