#pragma once

#include "pages/scenery_page.h"
#include "storage/library.h"

class QLabel;
class QListWidget;
class QProgressBar;

namespace tilecade {

class AchievementCards;
class RecordTable;

/// The achievements, and each game's best times and scores.
class AchievementsScreen : public SceneryPage {
    Q_OBJECT

public:
    AchievementsScreen(ThemeLibrary& themes, Library& library, Progress& progress, QWidget* parent = nullptr);

    /// Reads the progress again, and shows the achievements.
    void open();

signals:
    void leaveRequested();

private:
    QWidget* createSideBar();
    void fillSections();
    void showSection();
    void showRecords(const GameKind& kind);
    void showTotals();
    /// The cards or the table.
    QWidget* content() const;

    Library* m_library;
    Progress* m_progress;
    QListWidget* m_sections;
    QLabel* m_earned;
    QProgressBar* m_earnedBar;
    QLabel* m_title;
    QLabel* m_summary;
    AchievementCards* m_cards;
    RecordTable* m_records;
};

} // namespace tilecade
