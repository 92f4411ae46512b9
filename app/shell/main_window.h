#pragma once

#include "shell/app_context.h"
#include "shell/editor_flow.h"
#include "shell/file_opener.h"
#include "shell/level_flow.h"
#include "shell/navigator.h"
#include "shell/share_flow.h"
#include "shell/window_request.h"

#include <QStackedWidget>

namespace tilecade {

class AchievementToast;
struct Score;

/// The program's one window: its geometry and title, files dropped on it, and closing. What it shows is up to
/// the Navigator.
class MainWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit MainWindow(const UserFolders& folders);
    ~MainWindow() override;

    const Settings& settings() const { return m_context.settings; }
    Settings& settings() { return m_context.settings; }
    /// For the screen that is up. The editor has none.
    const Score* music() const;

    /// Goes to the first screen, then reports damaged files and offers unsaved work from an earlier run.
    void start(const WindowRequest& request);
    void openFile(const QString& path) { m_files.open(path); }
    /// Writes unsaved work for recovery, and the settings, without a question or an event loop.
    void backUp();
    /// For an end that leaves no time to ask: files the run in hand too.
    void prepareForTermination();

signals:
    /// In the game that is showing, after each tick.
    void eventsHappened(const QString& game, std::span<const Event> events);
    void soundSettingsChanged();
    /// Another screen is up, or the music has another volume.
    void musicChanged();
    void achievementEarned();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectScreens();
    void updateTitle();
    void toggleFullScreen();
    void announceAchievement(const QString& id);
    void storeLayout();

    AppContext m_context;
    Navigator m_navigator{m_context, *this};
    EditorFlow m_editing{m_context, m_navigator};
    ShareFlow m_sharing{m_context, m_navigator};
    LevelFlow m_levels{m_context, m_navigator, m_editing, m_sharing};
    FileOpener m_files{m_context, m_navigator, m_levels};
    AchievementToast* m_toast = nullptr;
};

} // namespace tilecade
