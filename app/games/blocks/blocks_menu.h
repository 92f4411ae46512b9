#pragma once

#include "setup/game_menu.h"

class QLineEdit;
class QScrollArea;
class QToolButton;

namespace tilecade {

/// The Blocks entry screen: the player's name, and the four figures that fall first.
class BlocksMenu final : public GameMenu {
    Q_OBJECT

public:
    explicit BlocksMenu(const MenuContext& context);

    static bool isNeededFor(const LevelSchema& level);

    void open(const LevelChoice& choice) override;
    bool comesBeforeEveryRound() const override { return true; }
    void start() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QToolButton* figureButton(const QString& name, const QString& description);
    void pick(int figure);
    void refresh();
    /// Empty if the game can start.
    QString reasonNotToStart() const;

    LevelChoice m_choice;
    QList<QPixmap> m_pictures;
    QList<int> m_picked;
    QLineEdit* m_name;
    QScrollArea* m_shelf;
    QList<QToolButton*> m_figures;
    QList<QToolButton*> m_places;
    QLabel* m_reason;
    QPushButton* m_start = nullptr;
};

} // namespace tilecade
