#pragma once

#include <QDockWidget>

class QMainWindow;

namespace tilecade {

/// A panel of the editor. It has a title unless it has a tab, and comes to the front when it gets the focus.
class EditorPanel : public QDockWidget {
public:
    EditorPanel(QMainWindow& window, const QString& title, QWidget* content);

    void bringToFront();

private:
    void followTabs();

    QMainWindow* m_window;
    QWidget* m_title;
    QWidget* m_noTitle;
};

} // namespace tilecade
