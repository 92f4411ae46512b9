#pragma once

#include "arcade/game_menu.h"

class QComboBox;
class QFormLayout;
class QVBoxLayout;

namespace tilecade {

/// The menu of a game for several: the level, how many play, and who has which keys. A game adds its own
/// choices to the form.
class PartyMenu : public GameMenu {
    Q_OBJECT

public:
    PartyMenu(ThemeLibrary& themes, Settings& settings);

    void open(const LevelChoice& choice) override;
    /// Only where the level needs more players than last time.
    bool comesBeforeEveryRound() const override { return players() > usualPlayers(); }
    void start() override;

signals:
    /// With the level as it is set up here.
    void hostRequested(const LevelChoice& choice, const LevelSchema& level);

protected:
    using Choices = QList<std::pair<QString, QVariant>>;

    void showKeys() override { showSeats(); }
    QComboBox* addList(const char* name, const QString& label);
    /// Selects `wanted`, or else the last item.
    static void fill(QComboBox& list, const Choices& choices, const QVariant& wanted);
    int players() const;
    QSettings& store() const { return m_settings->store(); }

    /// The level or the number of players has changed.
    virtual void offerChoices(const LevelSchema& level) = 0;
    virtual void applyChoices(LevelSchema& level) const = 0;
    virtual bool lists(const LevelSchema& level) const = 0;
    /// A line under a player's name.
    virtual QString describeSeat(int /*player*/) const { return {}; }

private:
    const LevelSchema& listedLevel() const { return m_choice.pack.levels.at(m_choice.index); }
    int usualPlayers() const;
    LevelSchema chosenLevel() const;
    void showChosenLevel();
    void showSeats();

    Settings* m_settings;
    LevelChoice m_choice;
    QFormLayout* m_form;
    QComboBox* m_levels;
    QComboBox* m_players = nullptr;
    QLabel* m_picture;
    QVBoxLayout* m_seats;
    QList<QWidget*> m_seatRows;
    QPushButton* m_start = nullptr;
};

} // namespace tilecade
