#pragma once

#include "setup/party_menu.h"

namespace tilecade {

/// Sets up a Bomber battle: how many bots take the empty seats, and how quick they are.
class BattleMenu final : public PartyMenu {
    Q_OBJECT

public:
    explicit BattleMenu(const MenuContext& context);

    /// A battle, or a field that has a start for another player.
    static bool isNeededFor(const LevelSchema& level);
    static bool isBattle(const LevelSchema& level);

private:
    void offerChoices(const LevelSchema& level) override;
    void applyChoices(LevelSchema& level) const override;
    bool lists(const LevelSchema& level) const override { return isBattle(level); }

    QComboBox* m_bots;
    QComboBox* m_speed;
    /// What the player last chose, which outlives a change of arena.
    std::optional<int> m_wantedBots;
    int m_wantedSpeed = 1;
};

} // namespace tilecade
