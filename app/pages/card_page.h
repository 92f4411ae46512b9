#pragma once

#include "pages/scenery_page.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace tilecade {

/// A page that is one card before a game's scenery: a title, columns, and a row of buttons. Esc leaves it.
class CardPage : public SceneryPage {
    Q_OBJECT

public:
    explicit CardPage(ThemeLibrary& themes, QWidget* parent = nullptr);

signals:
    void leaveRequested();

protected:
    void setHeading(const QString& title, const QString& subtitle);
    QHBoxLayout& columns() const { return *m_columns; }
    /// For a page that may lead back to the editor.
    void nameWayOut(const QString& text);
    /// From the left; "Level list" stays on the right.
    QPushButton* addButton(const char* name, const QString& text, const char* role = nullptr);

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    QHBoxLayout* m_columns;
    QHBoxLayout* m_buttons;
    QPushButton* m_leave;
};

} // namespace tilecade
