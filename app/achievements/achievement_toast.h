#pragma once

#include <QTimer>
#include <QWidget>

namespace tilecade {

struct Achievement;

/// Shows earned achievements in a corner of a window, one after another. It takes no focus and no clicks.
class AchievementToast : public QWidget {
    Q_OBJECT

public:
    explicit AchievementToast(QWidget& window);

    void announce(const Achievement& achievement);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    void keepInCorner();

    /// The first is showing.
    QList<const Achievement*> m_queue;
    QTimer* m_timer;
};

} // namespace tilecade
