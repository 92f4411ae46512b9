#pragma once

#include "canvas/board_view.h"
#include "tools/workspace.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace tilecade {

/// The status bar: how to use the tool, or a passing message; the cursor's cell; the size and the zoom.
class EditorStatus : public QStatusBar {
    Q_OBJECT

public:
    EditorStatus(const Workspace& workspace, const BoardView& canvas, QWidget* parent = nullptr);

    void announce(const QString& message);
    /// Of the tracing of a test-play. None hides the bar.
    void showProgress(std::optional<int> percent);

private:
    void showToolHint();
    void showPosition();

    const Workspace* m_workspace;
    const BoardView* m_canvas;
    QLabel* m_hint;
    QLabel* m_position;
    QLabel* m_task;
    QProgressBar* m_progress;
    QTimer m_messageTime;
};

} // namespace tilecade
