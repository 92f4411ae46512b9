#pragma once

#include "setup/game_menu.h"

class QComboBox;

class QGridLayout;
class QVBoxLayout;

namespace tilecade {

/// The menu of a game for several: the level, how many play, and who has which keys. A game adds its own
/// choices to the form.
class PartyMenu : public GameMenu {
    Q_OBJECT

public:
    explicit PartyMenu(const MenuContext& context);

    void open(const LevelChoice& choice) override;

    void start() override;

protected:
    using Choices = QList<std::pair<QString, QVariant>>;

    void showKeys() override { showSeats(); }
    QComboBox* addList(const QString& name, const QString& label);
    /// Selects `wanted`, or else the last item.
    static void fill(QComboBox& list, const Choices& choices, const QVariant& wanted);
    int players() const;

    /// The level or the number of players has changed.
    virtual void offerChoices(const LevelSchema& level) = 0;
    virtual void applyChoices(LevelSchema& level) const = 0;
    /// Whether another level of the pack is offered beside the chosen one.
    virtual bool lists(const LevelSchema& level) const = 0;
    /// A line under a player's name.
    virtual QString describeSeat(int /*player*/) const { return {}; }

private:
    const LevelSchema& listedLevel() const { return m_choice.pack.levels.at(m_choice.index); }
    int usualPlayers() const;
    LevelSchema chosenLevel() const;
    void showChosenLevel();
    void showSeats();

    LevelChecks* m_checks;
    LevelChoice m_choice;
    QVBoxLayout* m_form;
    QComboBox* m_levels;
    QComboBox* m_players = nullptr;
    QLabel* m_picture;
    QGridLayout* m_seats;
    QList<QWidget*> m_seatRows;
    QPushButton* m_start = nullptr;
};

} // namespace tilecade
