#pragma once

#include "setup/game_menu.h"

class QLineEdit;
class QScrollArea;
class QToolButton;

namespace tilecade {

/// The Blocks entry screen: the player's name, and the four figures that fall first. Both are kept.
class BlocksMenu final : public GameMenu {
    Q_OBJECT

public:
    explicit BlocksMenu(const MenuContext& context);

    static bool isNeededFor(const LevelSchema& level);

    void open(const LevelChoice& choice) override;
    /// With the name and figures as they stand. Whatever is missing is left to chance.
    void start() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QToolButton* figureButton(const QString& name, const QString& description);
    void play(const QList<int>& opening);
    void pick(int figure);
    void refresh();
    /// Empty if the game can start.
    QString reasonNotToStart() const;
    bool hasGoodName() const;

    LevelChoice m_choice;
    QList<QPixmap> m_pictures;
    QList<int> m_picked;
    QLineEdit* m_name;
    QScrollArea* m_shelf;
    QList<QToolButton*> m_figures;
    QList<QToolButton*> m_places;
    QLabel* m_reason;
    QPushButton* m_start = nullptr;
    QPushButton* m_quickStart = nullptr;
    /// The widgets for picking, which a level with a fixed order has no use for.
    QWidget* m_picking;
};

} // namespace tilecade
