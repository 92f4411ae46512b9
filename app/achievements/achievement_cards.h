#pragma once

#include <QListWidget>

namespace tilecade {

class Progress;

/// Every achievement as a card, with the day it was earned or how far along it is.
class AchievementCards : public QListWidget {
    Q_OBJECT

public:
    explicit AchievementCards(QWidget* parent = nullptr);

    void fill(const Progress& progress);

signals:
    /// Left was pressed in the first column.
    void leftEdgeReached();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace tilecade
