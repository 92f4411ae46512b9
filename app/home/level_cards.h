#pragma once

#include "home/card_caption.h"
#include "render/theme_library.h"
#include "storage/library.h"

#include <QListView>

namespace tilecade {

class LevelCardModel;
class LevelChecks;
class LevelRatings;
class Settings;

/// A pack's levels as cards with a picture, the difficulty, the best time and the medal. A click selects one;
/// another click, or Enter, plays it.
class LevelCards : public QListView {
    Q_OBJECT

public:
    LevelCards(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings, const Progress& progress,
               const Settings& settings, QWidget* parent = nullptr);

    const ListedPack& pack() const;
    void setPack(const ListedPack& pack, int current);
    /// Fills the width with whole columns.
    QSize cardSize() const;
    CardCaption captionOf(const QModelIndex& index) const;

signals:
    void chosen(int index);
    void currentLevelChanged();
    /// Left was pressed in the first column.
    void leftEdgeReached();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QList<int> rowsInSight() const;

    LevelCardModel* m_model;
    /// The card under the mouse button, if that press will play it.
    QPersistentModelIndex m_pressed;
};

} // namespace tilecade
