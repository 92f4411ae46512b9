#pragma once

#include "arcade/game_menu.h"

class QComboBox;
class QFormLayout;

namespace tilecade {

/// Snake's rules, and the choice of a level or of free play and its settings, which are kept.
class SnakeMenu final : public GameMenu {
    Q_OBJECT

public:
    SnakeMenu(ThemeLibrary& themes, Settings& settings);

    void open(const LevelChoice& choice) override;
    bool comesBeforeEveryRound() const override { return false; }
    void start() override;

protected:
    void showKeys() override;

private:
    QWidget* createRules();
    QWidget* createFreePlayForm();
    /// Stored as soon as it changes, with `usual` on first use.
    void addList(QFormLayout& form, const QString& key, const QString& label,
                 const QList<std::pair<QString, int>>& items, int usual);
    void addSwitch(QFormLayout& form, const QString& key, const QString& label);
    void showChosenLevel();

    Settings* m_settings;
    LevelChoice m_choice;
    QComboBox* m_levels;
    QLabel* m_picture;
    QLabel* m_steering = nullptr;
    QWidget* m_freePlay = nullptr;
    QPushButton* m_start = nullptr;
    /// Free play's settings by key.
    QJsonObject m_values;
};

} // namespace tilecade
