#pragma once

#include <QListView>

#include <optional>

namespace tilecade {

/// Shows a PackModel as thumbnails with names and verdicts, and lets a level be dragged to a new place.
class PackList : public QListView {
    Q_OBJECT

public:
    explicit PackList(QWidget* parent = nullptr);

    /// Opens the current level's name for typing, unless it is open.
    void renameCurrent();
    /// Leaves a level that is being dragged where it was.
    void cancelDrag();

signals:
    void moveRequested(int from, int to);
    void deleteRequested();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The row that a level dropped at this height would go before.
    int gapAt(int y) const;

    std::optional<int> m_draggedRow;
    QPoint m_pressedAt;
    std::optional<int> m_gap;
};

} // namespace tilecade
