#pragma once

#include "pages/card_page.h"
#include "play/session.h"

namespace tilecade {

/// After a round of an arcade game: its score and time, what it used, and the table of high scores.
class ResultsScreen : public CardPage {
    Q_OBJECT

public:
    ResultsScreen(ThemeLibrary& themes, const Progress& progress);

    void present(const Session& session, const QString& levelTitle, bool hasNextLevel);

signals:
    void againRequested();
    void menuRequested();
    void nextRequested();
    void watchRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createRound(const Session& session) const;
    QWidget* createTable(const Session& session) const;

    const Progress* m_progress;
    QList<QWidget*> m_parts;
    QPushButton* m_again;
    QPushButton* m_next;
};

} // namespace tilecade
