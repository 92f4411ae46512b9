#include "shell/window_sounds.h"

#include "shell/main_window.h"

namespace tilecade {

WindowSounds::WindowSounds(MainWindow& window, SoundEffects::OutputFactory createOutput)
    : m_effects(std::move(createOutput))
{
    const auto applyVolume = [this, &settings = window.settings()] {
        m_effects.setVolume(settings.isMuted() ? 0 : settings.volume());
    };
    applyVolume();
    m_musicDelay.setSingleShot(true);
    m_musicDelay.start(250);
    QObject::connect(&m_musicDelay, &QTimer::timeout, &m_effects, [this, &window] {
        m_effects.setMusic(window.music(), window.settings().isMuted() ? 0 : window.settings().musicVolume());
    });
    for (const auto changed : {&MainWindow::musicChanged, &MainWindow::soundSettingsChanged})
        QObject::connect(&window, changed, &m_musicDelay, qOverload<>(&QTimer::start));
    QObject::connect(&window, &MainWindow::eventsHappened, &m_effects, &SoundEffects::hear,
                     Qt::DirectConnection);
    QObject::connect(&window, &MainWindow::achievementEarned, &m_effects,
                     [this] { m_effects.play(Sound::Achievement); });
    QObject::connect(&window, &MainWindow::soundSettingsChanged, &m_effects, [this, applyVolume] {
        applyVolume();
        m_effects.play(Sound::Coin);
    });
}

} // namespace tilecade
