#include "shell/main_window.h"

#include "achievements/achievement_toast.h"
#include "home/start_page.h"
#include "online/online_flow.h"
#include "sound/scores.h"
#include "ui/actions.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QCloseEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace tilecade {

MainWindow::MainWindow(const UserFolders& folders) : m_context(folders)
{
    setAcceptDrops(true);
    setMinimumSize(1000, 560);
    if (!restoreGeometry(m_context.settings.windowGeometry())) {
        constexpr QSize frame(0, 36); // The real one is not known before the window shows.
        resize(QSize(1280, 760).boundedTo(screen()->availableSize() - frame));
    }
    addCommand(*this, {"settings", {}, Qt::CTRL | Qt::Key_Comma}, [this] { m_navigator.showSettings(); });
    addCommand(*this, {"fullScreen", {}, Qt::Key_F11}, [this] { toggleFullScreen(); });
    addCommand(*this, {"quitProgram", {}, Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    // Queued, since it may come in the middle of a tick.
    const auto report = [this](const QString& message) { showError(this, message); };
    connect(&m_context.progress, &Progress::trouble, this, report, Qt::QueuedConnection);
    connect(&m_context.settings.store(), &SettingsStore::trouble, this, report, Qt::QueuedConnection);
    connect(&m_context.progress, &Progress::achievementEarned, this, &MainWindow::announceAchievement);
    connectScreens();
    updateTitle();
}

MainWindow::~MainWindow()
{
    hide(); // Before the navigator deletes the screens.
}

void MainWindow::connectScreens()
{
    connect(&m_navigator, &Navigator::startPageCreated, this, [this](StartPage& page) {
        connect(&page, &StartPage::fullScreenToggled, this, &MainWindow::toggleFullScreen);
        connect(&page, &StartPage::quitRequested, this, &QWidget::close);
    });
    connect(&m_navigator, &Navigator::editorCreated, this, [this](EditorWindow& editor) {
        connect(&editor, &EditorWindow::titleChanged, this, &MainWindow::updateTitle);
        connect(&editor, &EditorWindow::quitRequested, this, &QWidget::close);
    });
    connect(&m_navigator, &Navigator::gameCreated, this, [this](GameScreen& game) {
        connect(&game, &GameScreen::eventsHappened, this, &MainWindow::eventsHappened);
    });
    connect(&m_navigator, &Navigator::onlineCreated, this, [this](OnlineFlow& online) {
        connect(&online, &OnlineFlow::eventsHappened, this, &MainWindow::eventsHappened);
    });
    connect(&m_navigator, &Navigator::soundSettingsChanged, this, &MainWindow::soundSettingsChanged);
    connect(&m_navigator, &Navigator::musicSettingsChanged, this, &MainWindow::musicChanged);
    connect(&m_navigator, &Navigator::screenShown, this, &MainWindow::musicChanged);
    connect(&m_navigator, &Navigator::screenShown, this, [this] {
        if (m_toast) // The screen has just been raised over it.
            m_toast->raise();
        updateTitle();
    });
}

void MainWindow::start(const WindowRequest& request)
{
    if (request.screen == WindowRequest::Screen::Edit)
        m_navigator.showEditor();
    if (request.screen == WindowRequest::Screen::Play)
        m_files.play(request.file, request.level);
    else if (!request.file.isEmpty())
        m_files.open(request.file);
    if (m_navigator.isBlank())
        m_navigator.showFrontDoor();

    if (const std::optional<QString>& complaint = m_context.settings.store().complaint())
        showError(this, *complaint);
    m_editing.offerRecovery();
}

const Score* MainWindow::music() const
{
    if (m_navigator.isEditing())
        return nullptr;
    const auto* game = qobject_cast<const PlayScreen*>(currentWidget());
    return game && game->level() ? &scoreFor(*game->level()) : &menuScore();
}

void MainWindow::updateTitle()
{
    if (!m_navigator.isEditing() && !m_navigator.isTestPlaying()) {
        setWindowTitle(tr("Tilecade"));
        return;
    }
    // Qt takes [*] for its own mark unless it is doubled.
    setWindowTitle(tr("%1 – Tilecade").arg(m_navigator.editor().title().replace("[*]", "[*][*]")));
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::announceAchievement(const QString& id)
{
    if (!m_toast)
        m_toast = new AchievementToast(*this);
    if (const Achievement* achievement = findAchievement(id))
        m_toast->announce(*achievement);
    emit achievementEarned();
}

bool MainWindow::event(QEvent* event)
{
    // A dialog is opening. Loss of focus does not tell: the window may not have had it yet.
    if (event->type() == QEvent::WindowBlocked)
        m_navigator.pauseGame();
    return QStackedWidget::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!Delivery::of(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, dropped = Delivery::of(*event->mimeData())] { m_files.receive(dropped); },
        Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_navigator.pauseGame();
    if (EditorWindow* editor = m_navigator.existingEditor()) {
        if (!editor->files().settleUnsavedWork()) {
            event->ignore();
            return;
        }
        editor->autosave().discard();
    }
    m_navigator.stopGame();
    storeLayout();
    if (const std::optional<QString> failure = m_context.settings.store().save())
        showError(this, *failure);
}

void MainWindow::storeLayout()
{
    if (const EditorWindow* editor = m_navigator.existingEditor())
        editor->saveSettings(m_context.settings.store());
    m_context.settings.setWindowGeometry(saveGeometry());
}

void MainWindow::backUp()
{
    if (EditorWindow* editor = m_navigator.existingEditor())
        editor->autosave().flushBlocking();
    m_context.settings.store().sync();
}

void MainWindow::prepareForTermination()
{
    DocumentFiles::finishTyping();
    storeLayout();
    backUp();
    m_navigator.stopGame();
}

} // namespace tilecade
