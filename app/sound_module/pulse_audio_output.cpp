#include "sound/audio_output.h"

#include <QDeadlineTimer>

#include <pulse/pulseaudio.h>

#include <memory>

namespace tilecade {
namespace {

/// For PulseAudio and PipeWire. Qt Multimedia connects to them once and names its device, so it stays silent
/// after a late or restarted server, and stays on the old device. Here each stream has a connection of its
/// own, and leaves the choice of device to the server.
class PulseAudioOutput : public AudioOutput {
public:
    bool open() override
    {
        const QDeadlineTimer deadline(std::chrono::seconds(2));
        if (connectToServer(deadline) && startStream(deadline))
            return true;
        close();
        return false;
    }

    std::optional<qsizetype> room() const override
    {
        exchangeMessages();
        if (pa_stream_get_state(m_stream.get()) != PA_STREAM_READY)
            return std::nullopt;
        return static_cast<qsizetype>(pa_stream_writable_size(m_stream.get()) / sizeof(qint16));
    }

    void write(std::span<const qint16> samples) override
    {
        pa_stream_write(m_stream.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
        exchangeMessages();
    }

    void close() override
    {
        m_stream.reset();
        m_context.reset();
        m_loop.reset();
    }

private:
    struct Releaser {
        void operator()(pa_mainloop* loop) const { pa_mainloop_free(loop); }
        void operator()(pa_stream* stream) const { pa_stream_unref(stream); }
        void operator()(pa_context* context) const
        {
            pa_context_disconnect(context);
            pa_context_unref(context);
        }
    };

    bool connectToServer(QDeadlineTimer deadline)
    {
        m_loop.reset(pa_mainloop_new());
        if (m_loop)
            m_context.reset(pa_context_new(pa_mainloop_get_api(m_loop.get()), "Tilecade"));
        if (!m_context || pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0)
            return false;
        while (pa_context_get_state(m_context.get()) != PA_CONTEXT_READY) {
            if (!PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context.get())) || !waitForMessage(deadline))
                return false;
        }
        return true;
    }

    bool startStream(QDeadlineTimer deadline)
    {
        constexpr pa_sample_spec format{PA_SAMPLE_S16NE, samplesPerSecond, 1};
        constexpr auto usual = static_cast<uint32_t>(-1);
        const auto length = static_cast<uint32_t>(pa_usec_to_bytes(bufferMicroseconds, &format));
        const pa_buffer_attr buffer{
            .maxlength = usual, .tlength = length, .prebuf = usual, .minreq = length / 6, .fragsize = usual};
        // Early requests keep the device's own buffer short, so all of this one bridges delays.
        m_stream.reset(pa_stream_new(m_context.get(), "Tilecade", &format, nullptr));
        if (!m_stream || pa_stream_connect_playback(m_stream.get(), nullptr, &buffer,
                                                    PA_STREAM_EARLY_REQUESTS, nullptr, nullptr) < 0)
            return false;
        while (pa_stream_get_state(m_stream.get()) == PA_STREAM_CREATING && waitForMessage(deadline)) {
        }
        return pa_stream_get_state(m_stream.get()) == PA_STREAM_READY;
    }

    /// False once the deadline has passed.
    bool waitForMessage(QDeadlineTimer deadline) const
    {
        const auto microseconds = static_cast<int>(deadline.remainingTimeNSecs() / 1000);
        return microseconds > 0 && pa_mainloop_prepare(m_loop.get(), microseconds) >= 0 &&
               pa_mainloop_poll(m_loop.get()) >= 0 && pa_mainloop_dispatch(m_loop.get()) >= 0;
    }

    /// Sends and receives what it can without waiting.
    void exchangeMessages() const
    {
        while (pa_mainloop_iterate(m_loop.get(), 0, nullptr) > 0) {
        }
    }

    std::unique_ptr<pa_mainloop, Releaser> m_loop;
    std::unique_ptr<pa_context, Releaser> m_context;
    std::unique_ptr<pa_stream, Releaser> m_stream;
};

} // namespace
} // namespace tilecade

extern "C" Q_DECL_EXPORT tilecade::AudioOutput* createAudioOutput()
{
    return new tilecade::PulseAudioOutput;
}
