#pragma once

#include "analysis/spotlight.h"

namespace tilecade {

/// Looks for ways to make one move of the current level's gentlest route easier, on a worker thread. It
/// forgets them when the level or the route changes.
class EasingSearch : public QObject {
    Q_OBJECT

public:
    EasingSearch(const Document& document, const Spotlight& spotlight);
    ~EasingSearch() override;

    /// Takes an index into the route's moves, and drops any earlier search.
    void start(int move);
    std::optional<int> move() const { return m_move; }
    /// None until the search is over.
    const std::optional<QList<Repair>>& repairs() const { return m_repairs; }

signals:
    void changed();

private:
    void dropIfStale();

    const Document* m_document;
    const Spotlight* m_spotlight;
    Revision m_revision{};
    Route m_route;
    std::optional<int> m_move;
    std::optional<QList<Repair>> m_repairs;
    QThreadPool m_thread;
    QFutureWatcher<QList<Repair>> m_search;
};

} // namespace tilecade
