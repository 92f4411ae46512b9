#include "shell/main_window.h"

#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QCloseEvent>

namespace tilecade {

void MainWindow::closeEvent(QCloseEvent* event)
{
    pauseGame();
    if (m_editor && !m_editor->files().settleUnsavedWork()) {
        event->ignore();
        return;
    }
    m_game->stop();
    if (m_editor)
        m_editor->autosave().discard();
    storeLayout();
    if (const std::optional<QString> failure = m_settings.store().save())
        showError(this, *failure);
}

void MainWindow::storeLayout()
{
    if (m_editor)
        m_editor->saveSettings(m_settings.store());
    m_settings.setWindowGeometry(saveGeometry());
}

void MainWindow::backUp()
{
    if (m_editor)
        m_editor->autosave().flushBlocking();
    m_settings.store().sync();
}

void MainWindow::prepareForTermination()
{
    DocumentFiles::finishTyping();
    storeLayout();
    backUp();
    m_game->stop();
}

} // namespace tilecade
