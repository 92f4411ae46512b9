#include "sound/audio_output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>
#include <QPointer>

#include <memory>

namespace tilecade {
namespace {

/// For systems without PulseAudio.
class QtAudioOutput : public AudioOutput {
public:
    /// Reaches the sound server now, so that the first sound need not.
    QtAudioOutput() : m_device(QMediaDevices::defaultAudioOutput())
    {
        QObject::connect(&m_devices, &QMediaDevices::audioOutputsChanged, &m_devices, [this] {
            m_hasNewDefault = QMediaDevices::defaultAudioOutput().id() != m_device.id();
        });
    }

    bool open() override
    {
        m_device = QMediaDevices::defaultAudioOutput();
        m_hasNewDefault = false;
        if (m_device.isNull())
            return false;
        QAudioFormat format;
        format.setSampleRate(samplesPerSecond);
        format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(m_device, format);
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_stream = m_sink->start();
        if (!m_stream)
            close();
        return !m_stream.isNull();
    }

    std::optional<qsizetype> room() const override
    {
        // A sink stays on its device, so a new default needs a new stream.
        if (!m_stream || m_sink->state() == QAudio::StoppedState || m_hasNewDefault)
            return std::nullopt;
        return m_sink->bytesFree() / m_sink->format().bytesPerFrame();
    }

    void write(std::span<const qint16> samples) override
    {
        m_stream->write(reinterpret_cast<const char*>(samples.data()),
                        static_cast<qint64>(samples.size_bytes()));
    }

    void close() override
    {
        m_stream.clear();
        // A sink may process events as it goes, and one of them may open the next.
        if (m_sink)
            m_sink.release()->deleteLater();
    }

private:
    QMediaDevices m_devices;
    QAudioDevice m_device;
    bool m_hasNewDefault = false;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream;
};

} // namespace
} // namespace tilecade

extern "C" Q_DECL_EXPORT tilecade::AudioOutput* createAudioOutput()
{
    return new tilecade::QtAudioOutput;
}
