#include "online/run_recorder.h"

#include "contract/registry.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tilecade {

namespace {

struct RecordingOutcome {
    bool isCounted = false;
    QStringList troubles;
};

/// As another copy of the program would, which the progress file's lock allows for.
RecordingOutcome recordOnDisk(const UserFolders& folders, const Replay& run, Status end)
{
    RecordingOutcome outcome;
    Progress writer(folders);
    QObject::connect(&writer, &Progress::trouble,
                     [&](const QString& message) { outcome.troubles.append(message); });
    writer.addRun(run, end);
    Progress reader(folders);
    reader.reload();
    const QString id = contentId(run.level);
    outcome.isCounted = reader.record(id).wins >= writer.record(id).wins &&
                        reader.record(id).deaths >= writer.record(id).deaths;
    return outcome;
}

} // namespace

RunRecorder::RunRecorder(Progress& progress) : m_progress(&progress)
{
    m_writer.setMaxThreadCount(1);
}

void RunRecorder::record(const Replay& run, Status end, const std::function<void()>& afterwards)
{
    auto* job = new QFutureWatcher<RecordingOutcome>(this);
    connect(job, &QFutureWatcherBase::finished, this, [this, job, run, end, afterwards] {
        job->deleteLater();
        const RecordingOutcome outcome = job->result();
        if (outcome.isCounted) {
            m_progress->reload();
            for (const QString& message : outcome.troubles)
                emit m_progress->trouble(message);
        } else {
            m_progress->addRun(run, end); // It keeps in memory what it cannot write, and says why.
        }
        afterwards();
    });
    job->setFuture(QtConcurrent::run(&m_writer, recordOnDisk, m_progress->folders(), run, end));
}

} // namespace tilecade
