#pragma once

#include "analysis/judgement.h"
#include "analysis/own_wins.h"

#include <QCache>

namespace tilecade {

/// Works out judgements, and remembers finished ones by their levels' content. It is for one worker thread.
class LevelJudge {
public:
    struct Request {
        LevelSchema level;
        Thoroughness wanted = Thoroughness::Full;
        std::chrono::milliseconds time{};
        /// Of a level that was won before an edit. Its routes are tried first.
        Analysis earlier = {};
        /// What is known of the level as it is. None of it is taken back while the rest is worked out.
        Judgement known = {};
        OwnWins ownWins = {};
    };
    /// Gets all that is known whenever that has grown: on any thread, but never twice at once.
    using Report = std::function<void(const Judgement&)>;

    /// Unless it is cancelled, the last report is at least as thorough as was wanted.
    void judge(const Request& request, const std::function<bool()>& isCancelled, const Report& report);

private:
    static constexpr qsizetype mostBytesKept = qsizetype{32} * 1024 * 1024;

    QCache<QString, Judgement> m_finished{mostBytesKept};
};

} // namespace tilecade
