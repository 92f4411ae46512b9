#pragma once

#include "netplay/shared_level.h"
#include "storage/settings.h"

#include <QFutureWatcher>

namespace tilecade {

/// The levels that a host can choose from. They are checked and packed for sending on a worker thread.
class LevelOffer : public QObject {
    Q_OBJECT

public:
    /// Why several players cannot play a level, if they cannot.
    static std::optional<QString> obstacleIn(const LevelSchema& level);

    struct Entry {
        LevelSchema level;
        QString title;
    };

    /// The level at `first` must have no obstacle. It is the only one until listed(). `others` come after the
    /// pack's.
    LevelOffer(const Pack& pack, int first, const Pack& others, const Settings& settings);

    const QList<Entry>& entries() const { return m_entries; }
    int chosen() const { return m_chosen; }
    bool hasNext() const
    {
        return m_chosen + 1 < m_entries.size() &&
               m_entries[m_chosen + 1].level.game() == m_entries[m_chosen].level.game();
    }
    /// Between choose() and packed() or refused().
    bool isPacking() const { return m_candidate.has_value(); }

    void choose(int index);
    void setBots(int count);
    /// After a change of the battle choices in the settings.
    void chooseAgain() { choose(m_candidate.value_or(m_chosen)); }

signals:
    void listed();
    void packed(const tilecade::net::SharedLevel& level);
    /// The level that was chosen before stays.
    void refused(const QString& message);

private:
    struct Listing {
        QList<Entry> entries;
        int first = 0;
    };

    static Entry entryFor(const Pack& pack, int index);
    static Listing list(const Pack& pack, int first, const Pack& others);
    void takeListing();
    void takePacked();

    const Settings* m_settings;
    QList<Entry> m_entries;
    /// They go along from one battle to the next.
    std::optional<int> m_bots;
    int m_chosen = 0;
    /// Being packed.
    std::optional<int> m_candidate;
    QFutureWatcher<Listing> m_listing;
    QFutureWatcher<Result<net::SharedLevel>> m_packing;
};

} // namespace tilecade
