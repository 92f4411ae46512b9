#pragma once

#include "sharing/shared_pack.h"
#include "solver/analysis.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace tilecade {

/// Works out in the background whether the levels that are about to be shared can be won.
class ShareVerdicts : public QObject {
    Q_OBJECT

public:
    struct Answer {
        int index = 0;
        Verdict verdict = Verdict::Unknown;
        /// Or with no goal, so that there is nothing to prove.
        bool isEndless = false;
        QString reason = {};
        std::optional<Difficulty> difficulty = std::nullopt;

        bool isFine() const { return verdict == Verdict::Winnable || isEndless; }
    };

    /// A run in the pack is its level's proof. Only the level at `first` gets a difficulty.
    ShareVerdicts(SharedPack pack, int first);
    ~ShareVerdicts() override { m_work.cancel(); }
    Q_DISABLE_COPY_MOVE(ShareVerdicts)

    /// It begins with the first level alone.
    void includeAllLevels();
    const QMap<int, Answer>& answers() const { return m_answers; }

signals:
    void answered();

private:
    void start();

    SharedPack m_pack;
    int m_first;
    bool m_includesAll = false;
    QMap<int, Answer> m_answers;
    QThreadPool m_worker;
    QFutureWatcher<Answer> m_work;
};

} // namespace tilecade
