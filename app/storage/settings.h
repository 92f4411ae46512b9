#pragma once

#include "render/theme_library.h"
#include "storage/key_bindings.h"
#include "storage/pad_bindings.h"
#include "storage/settings_store.h"

#include <algorithm>

namespace tilecade {

enum class TouchControls { AfterTouch, Always, Never };

/// The user's preferences.
class Settings {
public:
    explicit Settings(const QString& path) : m_store(path) {}

    /// For those who keep their own keys, such as the editor.
    SettingsStore& store() { return m_store; }

    ArtStyle artStyle() const;
    void setArtStyle(ArtStyle style);
    bool showsGhost() const { return m_store.value("ghost", true).toBool(); }
    void setShowsGhost(bool shows) { m_store.setValue("ghost", shows); }
    bool reducesMotion() const { return m_store.value("reducedMotion").toBool(); }
    void setReducesMotion(bool reduces) { m_store.setValue("reducedMotion", reduces); }
    /// A code such as "pt_BR", or empty for the system's.
    QString language() const { return m_store.value("language").toString(); }
    void setLanguage(const QString& code) { m_store.setValue("language", code); }
    /// In percent, on top of the system's scale. None leaves it to the size of the screen.
    static std::optional<int> interfaceSizeIn(const QSettings& store)
    {
        const int percent = store.value("interfaceSize").toInt();
        return percent > 0 ? std::optional(std::clamp(percent, 100, 300)) : std::nullopt;
    }
    std::optional<int> interfaceSize() const { return interfaceSizeIn(m_store); }
    void setInterfaceSize(std::optional<int> percent)
    {
        m_store.setValue("interfaceSize", percent.value_or(0));
    }
    /// In percent.
    int volume() const { return std::clamp(m_store.value("volume", 70).toInt(), 0, 100); }
    void setVolume(int percent) { m_store.setValue("volume", percent); }
    int musicVolume() const { return std::clamp(m_store.value("musicVolume", 50).toInt(), 0, 100); }
    void setMusicVolume(int percent) { m_store.setValue("musicVolume", percent); }
    bool isMuted() const { return m_store.value("muted").toBool(); }
    void setMuted(bool isMuted) { m_store.setValue("muted", isMuted); }
    /// No ready screen or countdown, and a win against the clock goes straight on.
    bool isQuickPlay() const { return m_store.value("quickPlay").toBool(); }
    void setQuickPlay(bool isOn) { m_store.setValue("quickPlay", isOn); }
    TouchControls touchControls() const;
    void setTouchControls(TouchControls when);
    int answerTo(const BattleChoice& choice) const;
    void setAnswerTo(const BattleChoice& choice, int answer);
    /// With the stored answers, if the level is a battle.
    LevelSchema withBattleChoices(LevelSchema level) const;

    KeyBindings keyBindings() const { return KeyBindings::load(m_store); }
    void setKeyBindings(const KeyBindings& bindings) { bindings.save(m_store); }
    PadBindings padBindings() const { return PadBindings::load(m_store); }
    void setPadBindings(const PadBindings& bindings) { bindings.save(m_store); }
    /// How many last played the game on this computer.
    int playersOf(const QString& game) const { return m_store.value("players/" + game, 1).toInt(); }
    void setPlayersOf(const QString& game, int players) { m_store.setValue("players/" + game, players); }

    /// The contentId() of the game's built-in level that was played last.
    QString lastLevelOf(const QString& game) const { return m_store.value("lastLevel/" + game).toString(); }
    void setLastLevelOf(const QString& game, const QString& id) { m_store.setValue("lastLevel/" + game, id); }

    QByteArray windowGeometry() const { return m_store.value("windowGeometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { m_store.setValue("windowGeometry", geometry); }

    /// The latest first.
    QStringList recentFiles() const { return m_store.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);
    void removeRecentFile(const QString& path);

private:
    SettingsStore m_store;
};

} // namespace tilecade
