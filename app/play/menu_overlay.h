#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tilecade {

/// A column of choices over the dimmed game. Arrows, or W and S, move through them.
class MenuOverlay : public QWidget {
    Q_OBJECT

public:
    struct Item {
        const char* name;
        QString text;
        std::function<void()> run;
        /// A key that chooses it; letters go by position.
        Qt::Key key = Qt::Key_unknown;
    };

    explicit MenuOverlay(QWidget* parent = nullptr);

    /// The first item has the focus, and is what Esc chooses unless another item has that key.
    void open(const QString& title, const QString& text, const QList<Item>& items);
    /// False while it is closed.
    bool hasItem(const char* name) const;
    void focusItem(const char* name);
    /// Until the next open(), for a player who is still tapping it when the game ends.
    void ignoreSpace();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QLabel* m_title;
    QLabel* m_text;
    QVBoxLayout* m_column;
    QList<Item> m_items;
    bool m_ignoresSpace = false;
    bool m_hasFreshKey = false;
    quint64 m_lastReleaseTime = 0;
    QList<QPushButton*> m_buttons;
};

} // namespace tilecade
