#pragma once

#include "contract/game_kind.h"
#include "core/input.h"

#include <QList>
#include <QString>

class QSettings;

namespace tilecade {

inline constexpr std::array allButtons{Button::Up, Button::Left, Button::Down, Button::Right, Button::Action};

/// What any player can ask of a running game.
enum class GameCommand { Pause, Restart, Ghost };

/// A key that has no name goes by the number of its position, in a range beyond Qt's keys.
constexpr Qt::Key numberedKey(quint32 position)
{
    return static_cast<Qt::Key>(0x01e00000 + (position & 0xffff));
}

/// The key for every action, by its position on the keyboard.
class KeyBindings {
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)

public:
    /// Slots number the actions: each player's buttons in turn, and then the commands.
    static constexpr int slotCount = maxPlayers * allButtons.size() + 3;
    static constexpr int slotOf(int player, size_t buttonIndex)
    {
        return static_cast<int>(player * allButtons.size() + buttonIndex);
    }
    static constexpr int slotOf(GameCommand command)
    {
        return slotOf(maxPlayers, 0) + static_cast<int>(command);
    }

    /// A key that is missing or unreadable is the usual one.
    static KeyBindings load(const QSettings& store);
    void save(QSettings& store) const;

    Qt::Key key(int slot) const { return m_keys.at(slot); }
    Qt::Key key(GameCommand command) const { return key(slotOf(command)); }
    void setKey(int slot, Qt::Key key) { m_keys.at(slot) = key; }
    /// Another slot with the same key.
    std::optional<int> rivalOf(int slot) const;

    /// Esc and F11 always belong to the window.
    static bool isBindable(Qt::Key key);
    static QString nameOf(Qt::Key key);
    static QString buttonName(size_t buttonIndex);
    /// Such as "Player 2: Left" or "Pause".
    static QString slotName(int slot);
    /// Such as "W A S D".
    QString describeDirections(int player) const;
    /// Such as "W A S D, Q".
    QString describe(int player) const;
    /// The game's own words, with these keys in place of the usual ones.
    QString describeControls(const GameKind& kind) const;

    bool operator==(const KeyBindings&) const = default;

private:
    // clang-format off
    std::array<Qt::Key, slotCount> m_keys{
        Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space,
        Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q,
        Qt::Key_I, Qt::Key_J, Qt::Key_K, Qt::Key_L, Qt::Key_U,
        Qt::Key_8, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_0,
        Qt::Key_P, Qt::Key_R, Qt::Key_G};
    // clang-format on
};

} // namespace tilecade
