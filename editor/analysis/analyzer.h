#pragma once

#include "document/document.h"
#include "replay/replay.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace tilecade {

/// What can be seen in a level without searching it.
struct Inspection {
    QList<Problem> problems;
    QList<Path> actorPaths;
    CellMap<bool> reachable;
};

struct Judgement {
    Solution solution;
    /// If the verdict is Winnable: the winning run, without its level, and its players' ways through the
    /// level.
    std::optional<Replay> proof;
    QList<Trail::Track> route;
};

/// Checks and solves a document's levels on a worker thread: the current one after each edit, then the rest.
/// An edit cancels the work in hand and never waits for it.
class Analyzer : public QObject {
    Q_OBJECT

public:
    explicit Analyzer(Document& document, QObject* parent = nullptr);
    ~Analyzer() override;

    /// Nothing is started while inactive, so that a game being played has the machine to itself.
    void setActive(bool isActive);
    /// After a change of language: drops the problems and reasons, which are text. Proofs stay.
    void startOver();
    /// For each level, from the next search on.
    void setSearchTime(std::chrono::seconds time) { m_searchTime = time; }

    /// Of the current level. It trails an edit by a moment, so that the panels do not flicker.
    const Inspection& inspection() const { return m_inspection; }
    /// Null until the level has been judged as it is now.
    const Judgement* judgement(int index) const;
    /// Takes a run that won one revision of a level. It is proof if the level is offered to so many players;
    /// either way it is tried again after the next edit.
    void addWin(LevelId id, Revision revision, const Replay& win, const QList<Trail::Track>& route);

signals:
    void inspected();
    /// Some level's judgement came or went.
    void judgementsChanged();

private:
    struct Record {
        Revision revision{};
        Judgement judgement;
        /// By the number of players, and without the level. They outlive edits, to be tried first after them.
        std::map<int, Replay> lastWins;
    };

    void cancelWork();
    void restart();
    void startNextJob();
    void startInspecting();
    void finishInspecting();
    void startJudging(int index);
    void finishJudging();
    void record(LevelId id, Revision revision, Judgement judgement);

    Document* m_document;
    bool m_isActive = false;
    std::chrono::seconds m_searchTime{4};
    Inspection m_inspection;
    std::optional<Revision> m_inspectedRevision;
    std::map<LevelId, Record> m_records;

    QTimer m_settle;
    /// Not the global pool: Qt paints large images there, and the window would wait for a search.
    QThreadPool m_worker;
    QFutureWatcher<Inspection> m_inspecting;
    QFutureWatcher<Judgement> m_judging;
    LevelId m_judgedLevel{};
    Revision m_judgedRevision{};
};

} // namespace tilecade
