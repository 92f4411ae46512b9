#pragma once

#include "pages/card_page.h"
#include "play/local_session.h"

namespace tilecade {

/// After a round that is played for points: its score and time, what it used, and the table of high scores.
class ResultsScreen : public CardPage {
    Q_OBJECT

public:
    /// Which of the ways on there are, beside playing again.
    struct Offers {
        bool nextLevel = false;
        bool menu = false;
    };

    ResultsScreen(ThemeLibrary& themes, const Progress& progress);

    void present(const LocalSession& session, const QString& levelTitle, Offers offers);

signals:
    void againRequested();
    void menuRequested();
    void nextRequested();
    void watchRequested();
    void shareRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createRound(const LocalSession& session) const;
    QWidget* createTable(const LocalSession& session) const;

    const Progress* m_progress;
    QList<QWidget*> m_parts;
    QPushButton* m_again;
    QPushButton* m_next;
    QPushButton* m_menu = nullptr;
};

} // namespace tilecade
