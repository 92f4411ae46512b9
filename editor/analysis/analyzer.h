#pragma once

#include "analysis/level_judge.h"
#include "document/document.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace tilecade {

/// What can be seen in a level without searching for a win.
struct Inspection {
    QList<Problem> problems;
    QList<Path> actorPaths;
    CellMap<bool> reachable;
    QList<PieceGuide> pieceGuides;
};

/// Checks and analyses a document's levels on worker threads: the current one in full after each edit, then
/// the rest for their verdict and difficulty. An edit cancels the work in hand and never waits for it.
class Analyzer : public QObject {
    Q_OBJECT

public:
    explicit Analyzer(Document& document, QObject* parent = nullptr);
    ~Analyzer() override;

    /// Nothing is started while inactive, so that a game being played has the machine to itself.
    void setActive(bool isActive);
    /// After a change of language: drops the answers, which hold text. Their routes are tried again first.
    void startOver();
    /// For all the answers about a level, from the next one on.
    void setSearchTime(std::chrono::seconds time) { m_searchTime = time; }
    /// Whether the inspection's reachable area is narrowed to the game's bound, which takes a search.
    void setBoundWanted(bool isWanted);
    const OwnWins& ownWins() const { return m_ownWins; }
    void setOwnWins(const OwnWins& ownWins) { m_ownWins = ownWins; }

    /// Of the current level. It trails an edit by a moment, so that the panels do not flicker.
    const Inspection& inspection() const { return m_inspection; }
    /// Null until the level has a verdict as it is now. Further answers are added as they come.
    const Judgement* judgement(int index) const;
    /// Takes a run by hand that won one play revision of a level. It is proof if the level is offered to so
    /// many players; either way it is tried again after the next edit.
    void addWin(LevelId id, Revision revision, const Replay& win);
    /// A route that will win the current level after the next edit, so that no search is needed.
    void tryFirst(const Route& route);

signals:
    void inspected();
    /// Some level's judgement came, grew or went.
    void judgementsChanged();

private:
    struct Record {
        Revision revision{};
        Judgement judgement;
        /// By the number of players. They outlive edits, so that their routes are tried first after them.
        std::map<int, Analysis> lastWins;
    };
    struct Job {
        LevelId level{};
        Revision revision{};
        Thoroughness wanted{};

        bool operator==(const Job&) const = default;
    };

    void restart();
    void cancelJudging();
    void startInspecting();
    std::optional<Job> jobFor(int index) const;
    void startJudging();
    void takeJudgement(const Judgement& judgement);

    Document* m_document;
    bool m_isActive = false;
    bool m_isBoundWanted = false;
    std::chrono::seconds m_searchTime{8};
    OwnWins m_ownWins;
    Inspection m_inspection;
    std::map<LevelId, Record> m_records;
    std::shared_ptr<LevelJudge> m_judge = std::make_shared<LevelJudge>();

    QTimer m_settle;
    /// Not the global pool: Qt paints large images there, and the window would wait for a search.
    QThreadPool m_inspectingThread;
    QThreadPool m_judgingThread;
    QFutureWatcher<Inspection> m_inspecting;
    QFutureWatcher<Judgement> m_judging;
    std::optional<Job> m_job;
};

} // namespace tilecade
