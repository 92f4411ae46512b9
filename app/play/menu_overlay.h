#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QFrame;
class QLabel;
class QPushButton;

namespace tilecade {

/// A card over the dimmed game: a menu with a column of choices, or a result with a row of them. Arrows, or W
/// and S, move through them.
class MenuOverlay : public QWidget {
    Q_OBJECT

public:
    struct Item {
        const char* name;
        QString text;
        std::function<void()> run;
        /// A key that chooses it; letters go by position.
        Qt::Key key = Qt::Key_unknown;
        /// On a result it stands in a second row.
        bool isMinor = false;
    };

    explicit MenuOverlay(QWidget* parent = nullptr);

    /// The first item has the focus, and is what Esc chooses unless another item has that key.
    void open(const QString& title, const QString& text, const QList<Item>& items);
    /// The same with figures above the choices, which it takes over. Space does nothing, since a player may
    /// still be tapping it.
    void openResult(const QString& title, const QString& text, QWidget* details, const QList<Item>& items);
    /// False while it is closed.
    bool hasItem(const char* name) const;
    void focusItem(const char* name);
    bool isShowingResult() const { return isVisible() && m_details; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QPushButton* createButton(const Item& item);

    QFrame* m_card;
    QLabel* m_title;
    QLabel* m_text;
    QBoxLayout* m_detailsPlace;
    QBoxLayout* m_choices;
    QBoxLayout* m_minorChoices;
    /// Null in a menu.
    QWidget* m_details = nullptr;
    QList<Item> m_items;

    bool m_hasFreshKey = false;
    quint64 m_lastReleaseTime = 0;
    QList<QPushButton*> m_buttons;
};

} // namespace tilecade
