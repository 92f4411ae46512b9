#pragma once

#include "setup/party_menu.h"

namespace tilecade {

/// Sets up a Bomber battle: how many bots take the empty seats, their speed, the rounds and the clock.
class BattleMenu final : public PartyMenu {
    Q_OBJECT

public:
    explicit BattleMenu(const MenuContext& context);

    /// A battle, or a field that has a start for another player.
    static bool isNeededFor(const LevelSchema& level);

private:
    void offerChoices(const LevelSchema& level) override;
    void applyChoices(LevelSchema& level) const override;
    bool lists(const LevelSchema& level) const override;

    QComboBox* m_bots;
    /// One for each of the game's battle choices.
    QList<QComboBox*> m_choices;
};

} // namespace tilecade
