#pragma once

#include "analysis/analyzer.h"

namespace tilecade {

/// Plays the runs of a test-play again on a worker thread, to find their trails, and keeps the wins and
/// hands them to the analyzer.
class TestPlayTracer : public QObject {
    Q_OBJECT

public:
    TestPlayTracer(const Document& document, Analyzer& analyzer);
    ~TestPlayTracer() override;

    /// Runs of the current level, oldest first. Earlier ones are still traced to their end, as they may be
    /// wins.
    void trace(const QList<Replay>& runs);

signals:
    /// Only for the latest test-play, and only if its level is the current one.
    void traced(const QList<Trail>& trails);
    /// None when there is no work left.
    void progressChanged(std::optional<int> percent);
    void message(const QString& text);

private:
    struct TestPlay {
        QList<Replay> runs;
        LevelId level;
        /// None if the runs were not of the level as it stood, such as those from the cursor.
        std::optional<Revision> revision;
    };

    void reportWins(const TestPlay& testPlay, const QList<Trail>& trails);

    const Document* m_document;
    Analyzer* m_analyzer;
    const QObject* m_latestWatcher = nullptr;
};

} // namespace tilecade
