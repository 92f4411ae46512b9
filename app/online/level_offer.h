#pragma once

#include "netplay/shared_level.h"

#include <QFutureWatcher>

namespace tilecade {

/// The levels that a host can choose from. They are checked and packed for sending on a worker thread.
class LevelOffer : public QObject {
    Q_OBJECT

public:
    /// Why several players cannot play a level, if they cannot.
    static std::optional<QString> obstacleIn(const LevelSchema& level);

    /// The level at `first` must have no obstacle. It is the only one until listed().
    LevelOffer(const Pack& pack, int first);

    QStringList titles() const;
    int chosen() const { return m_chosen; }
    bool hasNext() const { return m_chosen + 1 < m_entries.size(); }
    /// Between choose() and packed() or refused().
    bool isPacking() const { return m_candidate.has_value(); }

    void choose(int index);
    void setBots(int count);

signals:
    void listed();
    void packed(const tilecade::net::SharedLevel& level);
    /// The level that was chosen before stays.
    void refused(const QString& message);

private:
    struct Entry {
        LevelSchema level;
        QString title;
    };
    struct Listing {
        QList<Entry> entries;
        int first = 0;
    };

    static Entry entryFor(const Pack& pack, int index);
    static Listing list(const Pack& pack, int first);
    void takeListing();
    void takePacked();

    QList<Entry> m_entries;
    int m_chosen = 0;
    /// Being packed.
    std::optional<int> m_candidate;
    QFutureWatcher<Listing> m_listing;
    QFutureWatcher<Result<net::SharedLevel>> m_packing;
};

} // namespace tilecade
