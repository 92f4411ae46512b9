#pragma once

#include "contract/game.h"
#include "schema/level_schema.h"

#include <QWidget>

class QLabel;

namespace tilecade {

class ThemeLibrary;

/// One player or bot on a plate: a portrait, a name and its counters. It fades when they are out.
class StandingCard : public QWidget {
    Q_OBJECT

public:
    StandingCard(const LevelSchema& level, ThemeLibrary& themes, const Standing& standing,
                 const QString& name);

    /// "Player 2" or "Bot".
    static QString usualName(const Standing& standing);
    /// `wins` is the rounds won, in a match.
    void showState(const Standing& standing, std::optional<int> wins = std::nullopt);

private:
    QList<QLabel*> m_pictures;
    QList<QLabel*> m_values;
    QLabel* m_cup;
    QLabel* m_wins;
};

} // namespace tilecade
