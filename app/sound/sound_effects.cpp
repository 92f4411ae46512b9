#include "sound/sound_effects.h"

#include "modules/module_loader.h"
#include "sound/event_sounds.h"
#include "sound/speaker.h"

#include <atomic>
#include <cstdlib>
#include <set>

namespace tilecade {
namespace {

thread_local bool isAudioThread = false;
std::atomic<QtMessageHandler> usualMessageHandler = nullptr;

/// Qt Multimedia complains of a missing sound server outside any logging category that could be turned off.
/// Newer versions also announce their FFmpeg.
void dropAudioComplaints(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    const QtMessageHandler usual = usualMessageHandler;
    const bool isComplaint = isAudioThread && (type == QtWarningMsg || type == QtCriticalMsg);
    const bool isFfmpegVersion = type == QtInfoMsg && qstrcmp(context.category, "qt.multimedia.ffmpeg") == 0;
    if (usual && !isComplaint && !isFfmpegVersion)
        usual(type, context, message);
}

} // namespace

SoundEffects::~SoundEffects()
{
    if (!m_thread)
        return;
    m_thread->quit();
    if (m_thread->wait(QDeadlineTimer(std::chrono::seconds(1)))) {
        qInstallMessageHandler(usualMessageHandler);
        return;
    }
    // A sound server that hangs must not keep the program from ending. Qt Multimedia's static objects would
    // wait for it too, so the program leaves before they are destroyed.
    std::ignore = m_thread.release();
    std::atexit([] { std::_Exit(EXIT_SUCCESS); });
}

std::unique_ptr<AudioOutput> SoundEffects::loadAudioModule()
{
    return createFromModule<AudioOutput>("tilecade_audio", "createAudioOutput");
}

void SoundEffects::setVolume(int percent)
{
    m_volume = percent;
    if (m_speaker)
        QMetaObject::invokeMethod(m_speaker,
                                  [speaker = m_speaker, volume = m_volume] { speaker->setVolume(volume); });
}

void SoundEffects::hear(const QString& game, std::span<const Event> events)
{
    if (!prepare())
        return;
    std::set<Sound> sounds;
    for (const Event& event : events) {
        if (const std::optional<Sound> sound = soundOf(game, event); sound && sounds.insert(*sound).second)
            play(*sound);
    }
}

void SoundEffects::play(Sound sound)
{
    if (prepare())
        QMetaObject::invokeMethod(m_speaker, [speaker = m_speaker, sound] { speaker->play(sound); });
}

void SoundEffects::setMusic(const Score* score, int volume)
{
    if (score && volume > 0)
        startThread();
    if (m_speaker)
        QMetaObject::invokeMethod(m_speaker,
                                  [speaker = m_speaker, score, volume] { speaker->setMusic(score, volume); });
}

bool SoundEffects::prepare()
{
    if (m_volume > 0)
        startThread();
    return m_volume > 0;
}

void SoundEffects::startThread()
{
    if (m_thread)
        return;
    if (const QtMessageHandler usual = qInstallMessageHandler(dropAudioComplaints);
        usual != dropAudioComplaints)
        usualMessageHandler = usual;
    m_thread = std::make_unique<QThread>();
    m_thread->setObjectName("audio");
    m_speaker = new Speaker;
    m_speaker->setVolume(m_volume);
    m_speaker->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::started, m_speaker, [speaker = m_speaker, create = m_createOutput] {
        isAudioThread = true;
        speaker->setOutput(create());
    });
    connect(m_thread.get(), &QThread::finished, m_speaker, &QObject::deleteLater);
    m_thread->start();
}

} // namespace tilecade
