#pragma once

#include "analysis/background_job.h"
#include "document/document.h"
#include "replay/replay.h"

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

    /// Nothing is started while inactive, so that a game being played has the machine to itself.
    void setActive(bool isActive);
    /// Drops what is put in words, after a change of language. Proofs stay.
    void startOver();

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

    void restart();
    void startNextJob();
    void startInspecting();
    void startJudging(int index);
    void record(LevelId id, Revision revision, Judgement judgement);

    Document* m_document;
    bool m_isActive = false;
    Inspection m_inspection;
    std::optional<Revision> m_inspectedRevision;
    std::map<LevelId, Record> m_records;

    QTimer m_settle;
    BackgroundJob m_job;
};

} // namespace tilecade
