#pragma once

#include "home/start_page.h"
#include "storage/pack_loader.h"
#include "storage/settings.h"

class QLabel;
class QProgressBar;

namespace tilecade {

class LevelCards;
class LevelChecks;
class LevelRatings;
class PackShelf;

/// The level list: packs on the left, the chosen pack's levels on the right.
class HomeScreen : public StartPage {
    Q_OBJECT

public:
    HomeScreen(ThemeLibrary& themes, Library& library, LevelChecks& checks, LevelRatings& ratings,
               Progress& progress, Settings& settings, bool (*hasSetUp)(const LevelSchema&));

    /// Lists the packs and reads the progress again, and goes to a level. Without a path, to the one that
    /// Continue plays.
    void showPack(const QString& path = {}, int level = 0);

signals:
    void setUpRequested(const LevelChoice& choice);
    void editRequested(const LevelChoice& choice);
    void watchRequested(const LevelChoice& choice, StoredRun which);
    void hostRequested(const LevelChoice& choice);
    void shareRequested(const LevelChoice& choice);
    /// A friend's pack is to be copied among the user's own.
    void keepRequested(const ListedPack& pack);
    void leaveRequested();

private:
    QWidget* createSideBar();

    QLayout* createLevelArea();

    /// At once if the pack is at hand, or else when it has been read.
    void showChosenPack(int level);
    void addLevelActions();
    void showLevels(const ListedPack& pack);
    void updateLevelActions();
    std::optional<LevelChoice> currentChoice() const;

    Settings* m_settings;
    bool (*m_hasSetUp)(const LevelSchema&);
    PackShelf* m_shelf;
    LevelCards* m_cards;

    QLabel* m_title;
    QLabel* m_summary;
    QProgressBar* m_loadingBar;
    PackLoader m_loader;
    int m_wantedLevel = 0;
    QAction* m_play = nullptr;
    QAction* m_setUp = nullptr;
    QAction* m_host = nullptr;
    QAction* m_keep = nullptr;
    QAction* m_share = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_watchBest = nullptr;
    QAction* m_watchLast = nullptr;
};

} // namespace tilecade
