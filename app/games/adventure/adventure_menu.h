#pragma once

#include "core/option.h"
#include "setup/party_menu.h"

namespace tilecade {

/// Sets up Adventure: one player or two, and their forms, which are kept.
class AdventureMenu final : public PartyMenu {
    Q_OBJECT

public:
    explicit AdventureMenu(const MenuContext& context);

    static bool isNeededFor(const LevelSchema& level);

private:
    struct FormList {
        const Option<QString>* option;
        QComboBox* list;
    };

    FormList addFormList(const Option<QString>& option, const QString& label);
    void offerChoices(const LevelSchema& level) override;
    void applyChoices(LevelSchema& level) const override;
    bool lists(const LevelSchema& level) const override { return isNeededFor(level); }
    QString describeSeat(int player) const override;

    /// For each player.
    std::array<FormList, 2> m_forms;
};

} // namespace tilecade
