#pragma once

#include <QProcess>

namespace tilecade::test {

/// A server or recorder that runs for as long as this exists.
class BackgroundProcess : public QProcess {
public:
    BackgroundProcess(const QString& program, const QStringList& arguments) { start(program, arguments); }
    ~BackgroundProcess() override
    {
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(BackgroundProcess)

    /// Its standard output so far.
    QByteArray output() { return m_output += readAllStandardOutput(); }

private:
    QByteArray m_output;
};

} // namespace tilecade::test
