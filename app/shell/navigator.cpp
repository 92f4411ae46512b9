#include "shell/navigator.h"

#include "achievements/achievements_screen.h"
#include "home/front_door.h"
#include "home/home_screen.h"
#include "home/victory_screen.h"
#include "online/friends_page.h"
#include "online/online_flow.h"
#include "settings/settings_dialog.h"
#include "setup/menu_table.h"
#include "shell/app_context.h"
#include "window/editor_window.h"

#include <QApplication>
#include <QStackedWidget>

namespace tilecade {

Navigator::Navigator(AppContext& context, QStackedWidget& pages)
    : m_context(&context), m_pages(&pages), m_blank(new QWidget)
{
    pages.addWidget(m_blank);
}

// The screens point to the context, which goes before the stack would delete them.
Navigator::~Navigator()
{
    deleteScreens();
    delete std::exchange(m_editor, nullptr);
}

QWidget& Navigator::window() const
{
    return *m_pages->window();
}

void Navigator::addStartPage(StartPage& page)
{
    m_pages->addWidget(&page);
    connect(&page, &StartPage::settingsRequested, this, &Navigator::showSettings);
    connect(&page, &StartPage::editorRequested, this, &Navigator::showEditor);
    connect(&page, &StartPage::achievementsRequested, this, [this, &page] { showAchievements(page); });
    connect(&page, &StartPage::friendsRequested, this, &Navigator::showFriends);
    emit startPageCreated(page);
}

HomeScreen& Navigator::home()
{
    HomeScreen*& screen = m_screens.home;
    if (!screen) {
        screen = new HomeScreen(m_context->themes, m_context->library, m_context->checks, m_context->ratings,
                                m_context->progress, m_context->settings,
                                [](const LevelSchema& level) { return menuTypeFor(level) != nullptr; });
        addStartPage(*screen);
        connect(screen, &HomeScreen::leaveRequested, this, &Navigator::showFrontDoor);
        emit homeCreated(*screen);
    }
    return *screen;
}

GameScreen& Navigator::game()
{
    GameScreen*& screen = m_screens.game;
    if (!screen) {
        screen = new GameScreen(m_context->themes, m_context->progress, m_context->settings);
        m_pages->addWidget(screen);
        connect(screen, &GameScreen::settingsRequested, this, &Navigator::showSettings);
        emit gameCreated(*screen);
    }
    return *screen;
}

GameMenu& Navigator::menu(const MenuType& type)
{
    GameMenu*& screen = m_screens.menus[&type];
    if (!screen) {
        screen = type.create({m_context->themes, m_context->settings, m_context->checks}).release();
        m_pages->addWidget(screen);
        connect(screen, &GameMenu::leaveRequested, this, &Navigator::showHome);
        emit menuCreated(*screen);
    }
    return *screen;
}

VictoryScreen& Navigator::victory()
{
    VictoryScreen*& screen = m_screens.victory;
    if (!screen) {
        screen = new VictoryScreen(m_context->themes, m_context->checks, m_context->ratings,
                                   m_context->progress, m_context->settings);
        m_pages->addWidget(screen);
        connect(screen, &VictoryScreen::leaveRequested, this, &Navigator::showHome);
        emit victoryCreated(*screen);
    }
    return *screen;
}

EditorWindow& Navigator::editor()
{
    if (!m_editor) {
        m_editor =
            new EditorWindow(m_context->themes, {m_context->folders.levels(), m_context->folders.recovery(),
                                                 m_context->folders.stampsFile()});
        m_editor->setRecentFiles([settings = &m_context->settings] { return settings->recentFiles(); });
        const auto bestRun = [progress = &m_context->progress](const LevelSchema& level) {
            return progress->run(level, StoredRun::Best);
        };
        m_editor->insight().analyzer.setOwnWins({m_context->folders.wins(), bestRun});
        m_editor->restoreSettings(m_context->settings.store());
        m_pages->addWidget(m_editor);
        connect(m_editor, &EditorWindow::settingsRequested, this, &Navigator::showSettings);
        emit editorCreated(*m_editor);
    }
    return *m_editor;
}

OnlineFlow& Navigator::online()
{
    if (!m_online) {
        m_online = std::make_unique<OnlineFlow>(m_context->themes, m_context->progress, m_context->settings,
                                                *m_pages);
        connect(m_online.get(), &OnlineFlow::settingsRequested, this, &Navigator::showSettings);
        connect(m_online.get(), &OnlineFlow::pageRequested, this, [this](QWidget* page) { show(*page); });
        connect(m_online.get(), &OnlineFlow::leaveRequested, this, [this] {
            if (m_online->occasion() == Occasion::TestPlay)
                showEditor();
            else
                showHome();
        });
        emit onlineCreated(*m_online);
    }
    return *m_online;
}

bool Navigator::isShowing(const QWidget* screen) const
{
    return m_pages->currentWidget() == screen;
}

bool Navigator::isBlank() const
{
    return isShowing(m_blank);
}

bool Navigator::isEditing() const
{
    return isShowing(m_editor);
}

bool Navigator::isTestPlaying() const
{
    return isShowing(m_screens.game) && m_screens.game->occasion() == Occasion::TestPlay;
}

void Navigator::show(QWidget& screen)
{
    if (&screen != m_screens.game)
        stopGame();
    if (m_online)
        m_online->leaveFor(screen);
    m_pages->setCurrentWidget(&screen);
    if (&screen == m_screens.game || &screen == m_editor) // The others choose one of their buttons.
        screen.setFocus();
    if (QApplication::activeModalWidget())
        pauseGame();
    emit screenShown();
}

void Navigator::showEditor()
{
    show(editor());
}

void Navigator::showHome()
{
    show(home());
    home().setUnsavedWork(hasUnsavedWork());
    home().showPack(m_listedPack, m_listedLevel);
}

bool Navigator::hasUnsavedWork() const
{
    return m_editor && m_editor->document().isModified();
}

void Navigator::showFrontDoor()
{
    FrontDoor*& screen = m_screens.door;
    if (!screen) {
        screen =
            new FrontDoor(m_context->themes, m_context->library, m_context->progress, m_context->settings);
        addStartPage(*screen);
        connect(screen, &FrontDoor::listRequested, this, [this](const std::optional<LevelChoice>& choice) {
            setListPosition(choice ? choice->pack.path : QString(), choice ? choice->index : 0);
            showHome();
        });
    }
    show(*screen);
    screen->setUnsavedWork(hasUnsavedWork());
    screen->open();
}

void Navigator::showFriends()
{
    FriendsPage*& screen = m_screens.friends;
    if (!screen) {
        screen = new FriendsPage(m_context->themes, m_context->library, m_context->settings);
        m_pages->addWidget(screen);
        connect(screen, &FriendsPage::leaveRequested, this, &Navigator::showFrontDoor);
        connect(screen, &FriendsPage::joinRequested, this,
                [this](const std::optional<net::NearbyGame>& game) { online().join(game); });
        emit friendsCreated(*screen);
    }
    show(*screen);
}

void Navigator::setListPosition(const QString& packPath, int level)
{
    m_listedPack = packPath;
    m_listedLevel = level;
}

void Navigator::showAchievements(StartPage& from)
{
    AchievementsScreen*& screen = m_screens.achievements;
    if (!screen) {
        screen = new AchievementsScreen(m_context->themes, m_context->library, m_context->progress);
        m_pages->addWidget(screen);
    }
    disconnect(screen, &AchievementsScreen::leaveRequested, this, nullptr);
    connect(screen, &AchievementsScreen::leaveRequested, this, [this, &from] { show(from); });
    show(*screen);
    screen->open();
}

void Navigator::showSettings()
{
    pauseGame();
    const auto scope = isShowing(m_screens.home) || isShowing(m_screens.door) || isEditing()
                           ? SettingsDialog::Scope::Everything
                           : SettingsDialog::Scope::DuringGame;
    auto* dialog = new SettingsDialog(m_context->settings, scope, &window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::appearanceChanged, this, &Navigator::renewScreens);
    connect(dialog, &SettingsDialog::motionChanged, this,
            [this] { m_context->themes.setCalm(m_context->settings.reducesMotion()); });
    connect(dialog, &SettingsDialog::soundChanged, this, &Navigator::soundSettingsChanged);
    connect(dialog, &SettingsDialog::musicChanged, this, &Navigator::musicSettingsChanged);
    connect(dialog, &QDialog::finished, this, [this] {
        if (m_online)
            m_online->takeUpKeys();
    });
    dialog->open(); // Not exec(): the screen whose button was pressed may be deleted meanwhile.
}

void Navigator::pauseGame() const
{
    if (m_screens.game && m_screens.game->isRunning())
        m_screens.game->pause();
}

void Navigator::stopGame() const
{
    if (m_screens.game)
        m_screens.game->stop();
}

void Navigator::deleteScreens()
{
    stopGame();
    m_online.reset();
    m_screens = {};
    if (!isEditing()) // Or the stack would show each of the others in turn.
        m_pages->setCurrentWidget(m_blank);
    for (int index = m_pages->count() - 1; index >= 0; --index) {
        if (QWidget* page = m_pages->widget(index); page != m_editor && page != m_blank)
            delete page;
    }
}

void Navigator::renewScreens()
{
    const bool wasAtDoor = isShowing(m_screens.door);
    deleteScreens();
    m_context->applySettings();
    if (m_editor)
        m_editor->rebuild();
    if (isEditing())
        showEditor();
    else if (wasAtDoor)
        showFrontDoor();
    else
        showHome();
}

} // namespace tilecade
