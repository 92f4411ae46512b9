#pragma once

#include "storage/pack_loader.h"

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

    explicit RecordTable(const Progress& progress, QWidget* parent = nullptr);

    /// The built-in packs at once. The user's follow one by one, for as long as the table is shown.
    void fill(const GameKind& kind, Library& library);
    /// Of the packs read so far.
    const Totals& totals() const { return m_totals; }
    int packsLeft() const { return static_cast<int>(m_unread.size()); }

signals:
    void totalsChanged();
    /// Left was pressed.
    void leftEdgeReached();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Column { Name, BestTime, Score, Scorer, Wins, Losses };

    void addPack(const ListedPack& pack);
    void readNextPack();
    void addHeading(const QString& title);
    void addLevel(const LevelSchema& level, int index, const LevelRecord& record);

    const Progress* m_progress;
    const GameKind* m_kind = nullptr;
    Totals m_totals;
    QStringList m_unread;
    PackLoader m_loader;
};

} // namespace tilecade
