#include "window/editor_panel.h"

#include "ui/widgets.h"

#include <QApplication>
#include <QLabel>
#include <QMainWindow>

namespace tilecade {

EditorPanel::EditorPanel(QMainWindow& window, const QString& title, QWidget* content)
    : QDockWidget(title, &window), m_window(&window), m_title(plainLabel(title, "panelTitle")),
      m_noTitle(new QWidget(this))
{
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    m_noTitle->hide();
    setTitleBarWidget(m_title);
    setWidget(content);
    connect(
        this, &QDockWidget::visibilityChanged, this,
        [this] {
            for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
                if (auto* panel = dynamic_cast<EditorPanel*>(dock))
                    panel->followTabs();
            }
        },
        Qt::QueuedConnection);
    // Qt leaves a panel behind a tab in the chain of the Tab key.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*old*/, const QWidget* now) {
        if (isAncestorOf(now))
            raise();
    });
}

void EditorPanel::bringToFront()
{
    show();
    raise();
}

void EditorPanel::followTabs()
{
    const bool hasTab = std::ranges::any_of(m_window->tabifiedDockWidgets(this),
                                            [](const QDockWidget* other) { return !other->isHidden(); });
    if (QWidget* wanted = hasTab ? m_noTitle : m_title; wanted != titleBarWidget())
        setTitleBarWidget(wanted);
}

} // namespace tilecade
