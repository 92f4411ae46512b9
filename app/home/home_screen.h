#pragma once

#include "pages/scenery_page.h"
#include "storage/pack_loader.h"
#include "storage/settings.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace tilecade {

class LevelCards;
class LevelChecks;
class LevelRatings;
class PackShelf;

/// The level list: packs on the left, the chosen pack's levels on the right.
class HomeScreen : public SceneryPage {
    Q_OBJECT

public:
    HomeScreen(ThemeLibrary& themes, Library& library, LevelChecks& checks, LevelRatings& ratings,
               Progress& progress, Settings& settings, QWidget* parent = nullptr);

    /// Lists the packs and reads the progress again, and goes to a level. Without a path, to the one that
    /// Continue plays.
    void showPack(const QString& path = {}, int level = 0);

    /// The list shows files as they are saved, so it says when the editor holds more.
    void setUnsavedWork(bool hasUnsavedWork);

signals:
    void playRequested(const LevelChoice& choice);
    void editRequested(const LevelChoice& choice);
    void watchRequested(const LevelChoice& choice, StoredRun which);
    void hostRequested(const LevelChoice& choice);
    void shareRequested(const LevelChoice& choice);
    /// A friend's pack is to be copied among the user's own.
    void keepRequested(const ListedPack& pack);
    void pasteRequested();
    void joinRequested();
    void settingsRequested();
    void editorRequested();
    void achievementsRequested();
    void openRequested();
    void fullScreenToggled();
    void quitRequested();

private:
    QWidget* createSideBar();
    QLayout* createIconRow();
    QLayout* createLevelArea();
    LevelChoice levelToContinue();
    /// At once if the pack is at hand, or else when it has been read.
    void showChosenPack(int level);
    void addLevelActions();
    void showLevels(const ListedPack& pack);
    void updateLevelActions();
    std::optional<LevelChoice> currentChoice() const;

    Library* m_library;
    Progress* m_progress;
    Settings* m_settings;
    PackShelf* m_shelf;
    LevelCards* m_cards;
    QPushButton* m_continue;
    QPushButton* m_editor = nullptr;
    QLabel* m_continueLevel;
    QLabel* m_title;
    QLabel* m_summary;
    QProgressBar* m_loadingBar;
    PackLoader m_loader;
    int m_wantedLevel = 0;
    QAction* m_host = nullptr;
    QAction* m_keep = nullptr;
    QAction* m_share = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_watchBest = nullptr;
    QAction* m_watchLast = nullptr;
};

} // namespace tilecade
