#pragma once

#include "online/level_offer.h"

#include <QWidget>

namespace tilecade {

class Stepper;

/// What the host sets in the lobby: the game and its level, and for a battle the bots, the rounds and the
/// clock.
class HostChoices : public QWidget {
    Q_OBJECT
public:
    explicit HostChoices(Settings& settings);

    /// A guest is given none.
    void offerLevels(const QList<LevelOffer::Entry>& levels, int chosen);
    void showLevel(const LevelSchema& level, int seats);

signals:
    void levelChosen(int index);
    void botsChosen(int count);
    /// The new answer is in the settings.
    void battleChanged();

private:
    void listLevelsOf(const QString& game);

    Settings* m_settings;
    QList<LevelOffer::Entry> m_offered;
    Stepper* m_games;
    Stepper* m_levels;
    Stepper* m_bots;
    QList<Stepper*> m_battleChoices;
    const GameKind* m_battleKind = nullptr;
};

} // namespace tilecade
