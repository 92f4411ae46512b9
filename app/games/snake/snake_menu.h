#pragma once

#include "core/option.h"
#include "setup/game_menu.h"

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace tilecade {

/// Snake's rules, and the choice of a level or of free play and its settings, which are kept.
class SnakeMenu final : public GameMenu {
    Q_OBJECT

public:
    explicit SnakeMenu(const MenuContext& context);

    static bool isNeededFor(const LevelSchema& level);

    void open(const LevelChoice& choice) override;

    void start() override;

protected:
    void showKeys() override;

private:
    QWidget* createRules();
    QWidget* createFreePlayForm();
    /// Stored as soon as it changes, with `usual` on first use.
    void addList(QVBoxLayout& form, const Option<int>& option, const QString& label,
                 const QList<std::pair<QString, int>>& items, int usual);
    void addSwitch(QVBoxLayout& form, const Option<bool>& option, const QString& label);
    QCheckBox* addStoredBox(QVBoxLayout& form, const QString& name, const QString& label, bool usual = true);
    void showChosenLevel();

    LevelChoice m_choice;
    QComboBox* m_levels;
    QLabel* m_picture;
    QLabel* m_steering = nullptr;
    QWidget* m_freePlay = nullptr;
    QPushButton* m_start = nullptr;
    // Free play's settings.
    QList<std::pair<const Option<int>*, QComboBox*>> m_lists;
    QList<std::pair<const Option<bool>*, QCheckBox*>> m_switches;
    /// Free play and drawn levels each have their own.
    QCheckBox* m_respawn = nullptr;
    QCheckBox* m_respawnInLevels = nullptr;
};

} // namespace tilecade
