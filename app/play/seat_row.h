#pragma once

#include "contract/game.h"
#include "schema/level_schema.h"
#include "storage/key_bindings.h"

#include <QWidget>

class QHBoxLayout;

namespace tilecade {

class ThemeLibrary;

/// One for each player and rival, also for a player who is alone.
QList<Standing> everyoneIn(const Game& game);

/// A player or a bot before a game: the figure, the name, and what each of the keys does.
class SeatRow : public QWidget {
    Q_OBJECT
public:
    SeatRow(const LevelSchema& level, ThemeLibrary& themes, const Sprite& portrait, const QString& name);

    /// Beside the name.
    void addNote(const QString& note);
    /// `keySet` is the player whose bindings they are.
    void addKeys(const GameKind& kind, const KeyBindings& keys, int keySet);

private:
    QHBoxLayout* m_heading;
    QHBoxLayout* m_keys;
};

} // namespace tilecade
