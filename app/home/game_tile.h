#pragma once

#include "render/game_art.h"

#include <QAbstractButton>
#include <QTimer>

namespace tilecade {

/// A game on the front door: its picture, its name and how much of it is won.
class GameTile : public QAbstractButton {
    Q_OBJECT
public:
    GameTile(const GameKind& kind, ArtStyle style);

    const GameKind& kind() const { return *m_kind; }
    void setProgress(int won, int levels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect pictureArea() const;
    void renewPoster();
    void paintCaption(QPainter& painter, QRect area) const;

    const GameKind* m_kind;
    ArtStyle m_style;
    QImage m_poster;
    /// The poster waits until the window is up, or has stopped growing.
    QTimer m_posterDelay;
    int m_won = 0;
    int m_levels = 0;
};

} // namespace tilecade
