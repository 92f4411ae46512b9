#include "shell/main_window.h"

#include "achievements/achievement_toast.h"
#include "achievements/achievements_screen.h"
#include "arcade/arcade_flow.h"
#include "games/level_check.h"
#include "games/registry.h"
#include "home/home_screen.h"
#include "home/victory_screen.h"
#include "online/online_flow.h"
#include "replay/replay_file.h"
#include "settings/languages.h"
#include "settings/settings_dialog.h"
#include "ui/actions.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace tilecade {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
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
    connect(
        &m_progress, &Progress::trouble, this, [this](const QString& message) { showError(this, message); },
        Qt::QueuedConnection);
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
    m_victory = new VictoryScreen(m_themes, m_progress);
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
    if (m_game->isRunning())
        m_game->pause();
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
    connect(m_home, &HomeScreen::hostRequested, this, [this](const LevelChoice& choice) {
        m_place = choice;
        online().host(choice.pack.levels, choice.index, true);
    });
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
    connect(m_arcade, &ArcadeFlow::hostRequested, this,
            [this](const LevelChoice& choice, const LevelSchema& level) {
                m_place = choice;
                Pack levels = choice.pack.levels;
                levels[choice.index] = level;
                online().host(levels, choice.index, true);
            });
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
        online().host({level}, 0, false);
        m_isHostingFromEditor = currentWidget() != m_editor;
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
            [this] { std::exchange(m_isHostingFromEditor, false) ? showPage(editor()) : showHome(); });
    return *m_online;
}

void MainWindow::start(const WindowRequest& request)
{
    showFirstScreen(request);
    if (const std::optional<QString>& complaint = m_settings.complaint())
        showError(this, *complaint);
    // A statement of its own, so that the files found are unlocked again before they are offered.
    const bool hasUnsavedWork = !RecoveryFile::abandonedIn(m_folders.recovery()).empty();
    if (hasUnsavedWork && editor().autosave().offerRecovery(*this))
        showPage(editor());
}

void MainWindow::showFirstScreen(const WindowRequest& request)
{
    if (request.screen == WindowRequest::Screen::Edit)
        showPage(editor());
    else if (request.file.isEmpty())
        showHome();
    if (canPlayAtOnce(request)) {
        m_progress.reload();
        selectPack(m_library.pack(QFileInfo(request.file).absoluteFilePath()));
    } else if (!request.file.isEmpty()) {
        openFile(request.file);
    }
    if (request.screen == WindowRequest::Screen::Play && request.level < m_place.pack.levels.size()) {
        choose({m_place.pack, request.level});
        m_arcade->skipMenuIfPossible();
    }
}

bool MainWindow::canPlayAtOnce(const WindowRequest& request)
{
    if (request.screen != WindowRequest::Screen::Play || isReplayFile(request.file))
        return false;
    const Pack& levels = m_library.pack(QFileInfo(request.file).absoluteFilePath()).levels;
    return request.level < levels.size() && !firstError(checkLevel(levels[request.level]));
}

void MainWindow::selectPack(const ListedPack& pack)
{
    m_settings.addRecentFile(pack.path);
    m_place = {pack, 0};
}

void MainWindow::refuseFile(const QString& reason)
{
    if (currentWidget() == m_home && !m_home->isFilled()) // The file was to be the first screen.
        showHome();
    showError(this, reason);
}

void MainWindow::openFile(const QString& path)
{
    if (isReplayFile(path)) {
        watchFile(path);
    } else if (m_editor && currentWidget() == m_editor) {
        m_editor->files().open(path);
    } else if (const ListedPack& pack = m_library.pack(QFileInfo(path).absoluteFilePath());
               !pack.error.isEmpty()) {
        refuseFile(pack.error);
    } else {
        selectPack(pack);
        showHome();
    }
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
    updateTitle();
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

void MainWindow::choose(const LevelChoice& choice)
{
    if (m_arcade->openMenu(choice))
        m_place = choice;
    else
        play(choice, {choice.pack.levels[choice.index], {}});
}

void MainWindow::play(const LevelChoice& choice, GameScreen::Setup setup)
{
    const LevelSchema& level = setup.level;
    setup.hasNextLevel = nextPlayable(choice).has_value();
    setup.title = isArcade(level)
                      ? level.title(choice.index)
                      : tr("%1/%2   %3")
                            .arg(QString::number(choice.index + 1),
                                 QString::number(choice.pack.levels.size()), level.title(choice.index));
    if (const Result<> started = m_game->start(setup); !started) {
        if (askUser(this, tr("This level cannot be played. %1.").arg(started.error()),
                    {tr("&Edit It"), tr("Cancel")}) == 0)
            edit(choice);
        return;
    }
    if (!setup.replay)
        m_progress.setBookmark({choice.pack.path, choice.pack.ids[choice.index], choice.index});
    m_place = choice;
    showPage(*m_game);
}

std::optional<int> MainWindow::nextPlayable(const LevelChoice& after)
{
    for (int index = after.index + 1; index < after.pack.levels.size(); ++index) {
        if (!firstError(checkLevel(after.pack.levels[index])))
            return index;
    }
    return std::nullopt;
}

void MainWindow::goOn()
{
    if (const std::optional<int> next = nextPlayable(m_place)) {
        choose({m_place.pack, *next});
        if (isCourse(m_place.pack.levels.at(*next)))
            m_arcade->skipMenuIfPossible();
        return;
    }
    const QStringList worlds = Library::builtInPaths();
    std::optional<ListedPack> nextWorld;
    if (worlds.contains(m_place.pack.path) && m_place.pack.path != worlds.last()) {
        nextWorld = m_library.pack(worlds[worlds.indexOf(m_place.pack.path) + 1]);
        m_progress.setBookmark({nextWorld->path, nextWorld->ids.first(), 0});
    }
    showPage(*m_victory);
    m_victory->celebrate(m_place.pack, nextWorld);
}

void MainWindow::leaveGame()
{
    if (m_arcade->returnToResults(*m_game))
        return;
    if (m_game->occasion() != Occasion::TestPlay) {
        showHome();
        return;
    }
    showPage(editor());
    if (const QList<Replay>& runs = m_game->session()->history(); !runs.isEmpty())
        editor().showTestPlay(runs);
}

void MainWindow::edit(const LevelChoice& choice)
{
    DocumentFiles& files = editor().files();
    const LevelSchema& level = choice.pack.levels[choice.index];
    if (choice.pack.isBuiltIn() ? files.openCopyOfBuiltIn(level, level.title(choice.index))
                                : files.openAt(choice.pack.path, level, choice.index))
        showPage(editor());
}

void MainWindow::testPlay(const LevelSchema& level, const std::optional<Replay>& replay, int players)
{
    if (players > seatsOf(level) && !firstError(checkLevel(level))) {
        showError(this, tr("Draw a start for the second player first."));
        return;
    }
    const QString title = replay ? tr("Solution") : tr("Test-play  ·  Esc returns");
    const Result<> started = m_game->start({.level = level,
                                            .title = title,
                                            .occasion = Occasion::TestPlay,
                                            .replay = replay,
                                            .players = players});
    started ? showPage(*m_game) : showError(this, started.error());
}

void MainWindow::watchFile(const QString& path)
{
    const Result<Replay> replay = readReplayFile(path);
    const Result<> started =
        replay
            ? m_game->start({replay->level, QFileInfo(path).fileName(), Occasion::ReplayFile, false, *replay})
            : Failure{replay.error()};
    started ? showPage(*m_game) : refuseFile(started.error());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_game->isRunning())
        m_game->pause();
    if (m_editor && !m_editor->files().settleUnsavedWork()) {
        event->ignore();
        return;
    }
    m_game->stop();
    if (m_editor) {
        m_editor->autosave().discard();
        m_editor->saveSettings(m_settings.store());
    }
    m_settings.setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { openFile(path); }, Qt::QueuedConnection);
}

} // namespace tilecade
