#include "shell/main_window.h"

#include "achievements/achievement_toast.h"
#include "achievements/achievements_screen.h"
#include "arcade/arcade_flow.h"
#include "contract/registry.h"
#include "home/home_screen.h"
#include "home/victory_screen.h"
#include "online/online_flow.h"
#include "settings/languages.h"
#include "settings/settings_dialog.h"
#include "ui/actions.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QApplication>
#include <QDir>
#include <QScreen>

namespace tilecade {
namespace {

/// Spares making the editor at every start.
bool mayHoldUnsavedWork(const QString& folder)
{
    const auto files = RecoveryFile::abandonedIn(folder);
    return !files || !files->empty();
}

} // namespace

MainWindow::MainWindow(const UserFolders& folders)
    : m_folders(folders), m_settings(folders.settingsFile()), m_progress(folders), m_library(folders.levels())
{
    createScreens();
    setAcceptDrops(true);
    setMinimumSize(1000, 560);
    if (!restoreGeometry(m_settings.windowGeometry())) {
        constexpr QSize frame(0, 36); // The real one is not known before the window shows.
        resize(QSize(1280, 760).boundedTo(screen()->availableSize() - frame));
    }
    addCommand(*this, {"settings", {}, Qt::CTRL | Qt::Key_Comma}, [this] { showSettings(); });
    addCommand(*this, {"fullScreen", {}, Qt::Key_F11}, [this] { toggleFullScreen(); });
    addCommand(*this, {"quitProgram", {}, Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    // Queued, since it may come in the middle of a tick.
    const auto report = [this](const QString& message) { showError(this, message); };
    connect(&m_progress, &Progress::trouble, this, report, Qt::QueuedConnection);
    connect(&m_settings.store(), &SettingsStore::trouble, this, report, Qt::QueuedConnection);
    connect(&m_progress, &Progress::achievementEarned, this, &MainWindow::announceAchievement);
    connect(&m_progress, &Progress::achievementEarned, this, &MainWindow::achievementEarned);
    updateTitle();
}

MainWindow::~MainWindow()
{
    // The screens point to members, which would otherwise go first.
    hide();
    deleteScreens();
    delete m_editor;
}

void MainWindow::createScreens()
{
    installLanguage(m_settings.language());
    m_themes.setStyle(m_settings.artStyle());
    m_themes.setCalm(m_settings.reducesMotion());
    m_home = new HomeScreen(m_themes, m_library, m_progress, m_settings);
    m_game = new GameScreen(m_themes, m_progress, m_settings);
    m_victory = new VictoryScreen(m_themes, m_progress, m_settings);
    m_arcade = new ArcadeFlow(m_themes, m_progress, m_settings, *this);
    for (QWidget* page : std::initializer_list<QWidget*>{m_home, m_game, m_victory})
        addWidget(page);
    connectHome();
    connectGame();
}

void MainWindow::deleteScreens()
{
    m_game->stop();
    m_online.reset();
    delete m_arcade;
    m_achievements = nullptr;
    for (int index = count(); index-- > 0;) {
        if (widget(index) != m_editor)
            delete widget(index);
    }
}

void MainWindow::renewScreens()
{
    const bool wasEditing = currentWidget() == m_editor;
    deleteScreens();
    m_library.forget();
    createScreens();
    if (m_editor)
        m_editor->rebuild();
    wasEditing ? showPage(editor()) : showHome();
}

void MainWindow::showSettings()
{
    pauseGame();
    const bool isAtRest = currentWidget() == m_home || currentWidget() == m_editor;
    auto* dialog = new SettingsDialog(
        m_settings, isAtRest ? SettingsDialog::Scope::Everything : SettingsDialog::Scope::DuringGame, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::appearanceChanged, this, &MainWindow::renewScreens);
    connect(dialog, &SettingsDialog::motionChanged, this,
            [this] { m_themes.setCalm(m_settings.reducesMotion()); });
    connect(dialog, &SettingsDialog::soundChanged, this, &MainWindow::soundSettingsChanged);
    connect(dialog, &QDialog::finished, this, [this] {
        if (m_online)
            m_online->takeUpKeys();
    });
    dialog->open(); // Not exec(): the screen whose button was pressed may be deleted meanwhile.
}

void MainWindow::connectHome()
{
    connect(m_home, &HomeScreen::playRequested, this, &MainWindow::choose);
    connect(m_home, &HomeScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_home, &HomeScreen::joinRequested, this, [this] { online().join(); });
    connect(m_home, &HomeScreen::hostRequested, this,
            [this](const LevelChoice& choice) { host(choice, choice.pack.levels[choice.index]); });
    connect(m_home, &HomeScreen::editRequested, this, &MainWindow::edit);
    connect(m_home, &HomeScreen::editorRequested, this, [this] { showPage(editor()); });
    connect(m_home, &HomeScreen::achievementsRequested, this, &MainWindow::showAchievements);
    connect(m_home, &HomeScreen::fullScreenToggled, this, &MainWindow::toggleFullScreen);
    connect(m_home, &HomeScreen::quitRequested, this, &QWidget::close);
    connect(m_home, &HomeScreen::watchRequested, this, [this](const LevelChoice& choice, StoredRun which) {
        const Result<Replay> replay = m_progress.run(choice.pack.levels[choice.index], which);
        replay ? play(choice, {.level = replay->level, .title = {}, .replay = *replay})
               : showError(this, replay.error());
    });
    connect(m_home, &HomeScreen::openRequested, this, [this] {
        const QString folder = QFileInfo(m_settings.recentFiles().value(0, QDir::homePath() + "/.")).path();
        if (const QString path =
                askForFileToOpen(this, folder, tr("Levels and replays (*.json *.js *.txt *.replay)"));
            !path.isEmpty())
            openFile(path);
    });
}

void MainWindow::connectGame()
{
    connect(m_game, &GameScreen::completed, this, [this] {
        if (isArcade(m_game->session()->level()))
            m_arcade->showResults(m_place, *m_game, nextPlayable(m_place).has_value());
        else
            goOn();
    });
    connect(m_game, &GameScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(m_game, &GameScreen::eventsHappened, this, &MainWindow::eventsHappened);
    connect(m_game, &GameScreen::menuRequested, this, [this] { choose(m_place); });
    connect(m_arcade, &ArcadeFlow::pageRequested, this, [this](QWidget* page) { showPage(*page); });
    connect(m_arcade, &ArcadeFlow::playRequested, this, &MainWindow::play);
    connect(m_arcade, &ArcadeFlow::hostRequested, this, &MainWindow::host);
    connect(m_arcade, &ArcadeFlow::nextRequested, this, &MainWindow::goOn);
    connect(m_arcade, &ArcadeFlow::leaveRequested, this, &MainWindow::showHome);
    connect(m_game, &GameScreen::skipRequested, this, &MainWindow::goOn);
    connect(m_game, &GameScreen::leaveRequested, this, &MainWindow::leaveGame);
    connect(m_game, &GameScreen::editRequested, this, [this] {
        const bool isListed = m_game->occasion() == Occasion::LevelList;
        edit(isListed ? m_place : LevelChoice{{":/", tr("Replay"), {m_game->session()->level()}}, 0});
    });
    connect(m_victory, &VictoryScreen::playRequested, this, &MainWindow::choose);
    connect(m_victory, &VictoryScreen::leaveRequested, this, &MainWindow::showHome);
}

EditorWindow& MainWindow::editor()
{
    if (m_editor)
        return *m_editor;
    m_editor = new EditorWindow(m_themes, {m_folders.levels(), m_folders.recovery()});
    m_editor->restoreSettings(m_settings.store());
    addWidget(m_editor);
    connect(m_editor, &EditorWindow::titleChanged, this, &MainWindow::updateTitle);
    connect(m_editor, &EditorWindow::settingsRequested, this, &MainWindow::showSettings);
    connect(m_editor, &EditorWindow::quitRequested, this, &QWidget::close);
    connect(m_editor, &EditorWindow::testPlayRequested, this,
            [this](const LevelSchema& level, int players) { testPlay(level, std::nullopt, players); });
    connect(m_editor, &EditorWindow::watchRequested, this,
            [this](const Replay& replay) { testPlay(replay.level, replay); });
    connect(m_editor, &EditorWindow::hostRequested, this, [this](const LevelSchema& level) {
        m_editor->autosave().flush();
        online().host({level}, 0, Occasion::TestPlay);
    });
    connect(m_editor, &EditorWindow::homeRequested, this, [this] {
        if (const Origin& origin = m_editor->files().origin(); origin.hasFile())
            m_place = {{origin.path, {}}, m_editor->document().currentIndex()};
        showHome();
    });
    connect(&m_editor->files(), &DocumentFiles::originChanged, this, [this] {
        if (const Origin& origin = m_editor->files().origin(); origin.hasFile())
            m_settings.addRecentFile(origin.path);
    });
    return *m_editor;
}

OnlineFlow& MainWindow::online()
{
    if (m_online)
        return *m_online;
    m_online = std::make_unique<OnlineFlow>(m_themes, m_progress, m_settings, *this);
    connect(m_online.get(), &OnlineFlow::eventsHappened, this, &MainWindow::eventsHappened);
    connect(m_online.get(), &OnlineFlow::settingsRequested, this, &MainWindow::showSettings);
    connect(m_online.get(), &OnlineFlow::pageRequested, this, [this](QWidget* page) { showPage(*page); });
    connect(m_online.get(), &OnlineFlow::leaveRequested, this,
            [this] { m_online->occasion() == Occasion::TestPlay ? showPage(editor()) : showHome(); });
    return *m_online;
}

void MainWindow::start(const WindowRequest& request)
{
    showFirstScreen(request);
    if (const std::optional<QString>& complaint = m_settings.store().complaint())
        showError(this, *complaint);
    if (mayHoldUnsavedWork(m_folders.recovery()) && editor().autosave().offerRecovery(*this))
        showPage(editor());
}

void MainWindow::showPage(QWidget& page)
{
    if (&page != m_game)
        m_game->stop();
    if (m_online)
        m_online->leaveFor(page);
    setCurrentWidget(&page);
    if (m_toast) // The page has just been raised over it.
        m_toast->raise();
    if (&page == m_game || &page == m_editor)
        page.setFocus();
    if (QApplication::activeModalWidget())
        pauseGame();
    updateTitle();
}

void MainWindow::pauseGame()
{
    if (m_game->isRunning())
        m_game->pause();
}

bool MainWindow::event(QEvent* event)
{
    // A dialog is opening. Loss of focus does not tell: the window may not have had it yet.
    if (event->type() == QEvent::WindowBlocked)
        pauseGame();
    return QStackedWidget::event(event);
}

void MainWindow::updateTitle()
{
    const bool isEditing =
        m_editor && (currentWidget() == m_editor ||
                     (currentWidget() == m_game && m_game->occasion() == Occasion::TestPlay));
    // Qt takes [*] for its own mark unless it is doubled.
    setWindowTitle(isEditing ? tr("%1 – Tilecade").arg(m_editor->title().replace("[*]", "[*][*]"))
                             : tr("Tilecade"));
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::showHome()
{
    showPage(*m_home);
    m_home->setUnsavedWork(m_editor && m_editor->document().isModified());
    m_home->showPack(m_place.pack.path, m_place.index);
}

void MainWindow::showAchievements()
{
    if (!m_achievements) {
        m_achievements = new AchievementsScreen(m_themes, m_library, m_progress);
        addWidget(m_achievements);
        connect(m_achievements, &AchievementsScreen::leaveRequested, this, [this] { showPage(*m_home); });
    }
    showPage(*m_achievements);
    m_achievements->open();
}

void MainWindow::announceAchievement(const QString& id)
{
    if (!m_toast)
        m_toast = new AchievementToast(*this);
    if (const Achievement* achievement = findAchievement(id))
        m_toast->announce(*achievement);
}

} // namespace tilecade
