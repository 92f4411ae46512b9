#pragma once

#include "analysis/insight.h"

#include <QCoreApplication>

namespace tilecade {

/// One entry of the findings panel.
struct Finding {
    enum class Style {
        Heading,
        Note, ///< Quiet, and without a plate.
        Card,
        SubCard, ///< It belongs to the card above.
    };

    /// It stays the same while more answers come, and is the object name of the entry's widget.
    QString key;
    Style style = Style::Card;
    QString icon = {};
    QString title = {};
    QString text = {};
    /// Of a tight move, in place of an icon.
    std::optional<int> number = std::nullopt;
    std::optional<Difficulty> difficulty = std::nullopt;
    /// Shown while it is pointed at.
    Highlight highlight = {};
    bool isChosen = false;
    /// What a click does. May be empty.
    std::function<void()> activate = {};
    /// Says that a click changes the level, as in "Apply".
    QString offer = {};
    /// For the button "Make this easier". May be empty.
    std::function<void()> makeEasier = {};
};

/// Puts what is known about the current level into words.
class FindingList {
    Q_DECLARE_TR_FUNCTIONS(FindingList)

public:
    static QList<Finding> of(Insight& insight);
    static QString nameOf(RouteChoice choice);

private:
    FindingList(Insight& insight, const Judgement& judgement) : m_insight(&insight), m_judgement(&judgement)
    {}

    void addCause();
    /// Its size, and what tells it from the last one with the same title.
    static QString detailOf(const QList<Repair>& repairs, qsizetype index);
    void addRepairs();
    void addDifficulty();
    void addTraps();
    void addRoutes();
    void addPar();
    void addSolo();

    void addHeading(const QString& key, const QString& title);
    void addNote(const QString& key, const QString& icon, const QString& text);
    void addCountOfHidden(const QString& key, qsizetype hidden);
    /// A click on it shows its highlight until the next click.
    void addPlace(Finding finding);
    void addMove(Finding finding, int move);
    void addRepair(Finding finding, const Repair& repair);
    void addEasings(int move);
    QString nameOf(const TimedMove& move) const;

    Insight* m_insight;
    const Judgement* m_judgement;
    QList<Finding> m_findings;
};

} // namespace tilecade
