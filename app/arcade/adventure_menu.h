#pragma once

#include "arcade/party_menu.h"

namespace tilecade {

/// Sets up Adventure: one player or two, and their forms, which are kept.
class AdventureMenu final : public PartyMenu {
    Q_OBJECT

public:
    AdventureMenu(ThemeLibrary& themes, Settings& settings);

private:
    void offerChoices(const LevelSchema& level) override;
    void applyChoices(LevelSchema& level) const override;
    bool lists(const LevelSchema& level) const override;
    QString describeSeat(int player) const override;

    std::array<QComboBox*, 2> m_forms;
};

} // namespace tilecade
