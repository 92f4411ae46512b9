#pragma once

#include "pages/scenery_page.h"
#include "storage/library.h"

class QLabel;
class QPushButton;

namespace tilecade {

class LevelCards;
class LevelChecks;
class LevelRatings;
class Settings;

/// Comes after a pack's last level, with the times and medals of all of them. It is a victory only if
/// every level has been won.
class VictoryScreen : public SceneryPage {
    Q_OBJECT

public:
    VictoryScreen(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings, const Progress& progress,
                  const Settings& settings, QWidget* parent = nullptr);

    /// `next` is the world that follows, if there is one.
    void celebrate(const ListedPack& pack, const std::optional<ListedPack>& next);

signals:
    void playRequested(const LevelChoice& choice);
    void shareRequested();
    void leaveRequested();

private:
    const Progress* m_progress;
    std::optional<ListedPack> m_nextPack;
    QLabel* m_headline;
    QList<QLabel*> m_medals;
    QLabel* m_summary;
    LevelCards* m_cards;
    QPushButton* m_next;
    QPushButton* m_leave;
};

} // namespace tilecade
