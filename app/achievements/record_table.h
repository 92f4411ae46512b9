#pragma once

#include "storage/library.h"

#include <QTreeWidget>

namespace tilecade {

/// The best times and high scores of one game's levels, built in and the user's, pack by pack.
class RecordTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Totals {
        int levelsToWin = 0;
        int levelsWon = 0;
        int bestScore = 0;
    };

    explicit RecordTable(QWidget* parent = nullptr);

    Totals fill(const GameKind& kind, Library& library, const Progress& progress);

signals:
    /// Left was pressed.
    void leftEdgeReached();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Column { Name, BestTime, Score, Scorer, Wins, Losses };

    void addHeading(const QString& title);
    void addLevel(const LevelSchema& level, int index, const LevelRecord& record);
};

} // namespace tilecade
