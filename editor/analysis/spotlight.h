#pragma once

#include "analysis/analyzer.h"
#include "analysis/highlight.h"

namespace tilecade {

/// Which of the current level's findings are on show: a route, a chosen finding and one that is pointed at.
/// An edit drops the last two.
class Spotlight : public QObject {
    Q_OBJECT

public:
    Spotlight(const Document& document, const Analyzer& analyzer);

    /// Of the current level; null while it has none.
    const Judgement* judgement() const { return m_analyzer->judgement(m_document->currentIndex()); }

    /// Null while there is none to draw.
    const std::shared_ptr<const TracedRoute>& route() const { return m_route; }
    /// The one that was asked for if the level has it, and otherwise the best that it has.
    std::optional<RouteChoice> routeChoice() const;
    void chooseRoute(RouteChoice choice);

    const Highlight& chosen() const { return m_chosen; }
    void choose(const Highlight& highlight);
    void pointAt(const Highlight& highlight);
    /// The one that is pointed at, or else the chosen one.
    const Highlight& shown() const { return m_pointedAt.isEmpty() ? m_chosen : m_pointedAt; }

signals:
    /// Anything, the judgement included.
    void changed();
    void routeChanged();
    /// The user asked for a route, so it should not stay hidden.
    void routeChosen();
    /// These should be in sight.
    void revealRequested(QRect cells);
    /// These should be in sight, and large enough to study.
    void closeUpRequested(QRect cells);

private:
    void follow();

    const Document* m_document;
    const Analyzer* m_analyzer;
    Revision m_revision{};
    RouteChoice m_wanted = RouteChoice::Gentlest;
    std::shared_ptr<const TracedRoute> m_route;
    Highlight m_chosen;
    Highlight m_pointedAt;
};

} // namespace tilecade
