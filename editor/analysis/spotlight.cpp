#include "analysis/spotlight.h"

namespace tilecade {

Spotlight::Spotlight(const Document& document, const Analyzer& analyzer)
    : m_document(&document), m_analyzer(&analyzer)
{
    connect(&analyzer, &Analyzer::judgementsChanged, this, &Spotlight::follow);
}

std::optional<RouteChoice> Spotlight::routeChoice() const
{
    const Judgement* known = judgement();
    if (known && known->routes.contains(m_wanted))
        return m_wanted;
    // One route giving way to another would flicker.
    if (!known || known->routes.empty() || !(known->isFinished() || known->gentlest))
        return std::nullopt;
    return known->routes.begin()->first;
}

void Spotlight::chooseRoute(RouteChoice choice)
{
    m_wanted = choice;
    m_chosen = {};
    follow();
    emit routeChosen();
}

void Spotlight::choose(const Highlight& highlight)
{
    m_chosen = highlight;
    emit changed();
    if (const QRect area = highlight.bounds(); !area.isEmpty())
        emit closeUpRequested(area);
}

void Spotlight::pointAt(const Highlight& highlight)
{
    if (std::exchange(m_pointedAt, highlight) == highlight)
        return;
    emit changed();
    if (!highlight.edits.isEmpty()) // A click would make them, so they must be in sight.
        emit revealRequested(highlight.bounds());
}

void Spotlight::follow()
{
    if (std::exchange(m_revision, m_document->playRevision()) != m_document->playRevision()) {
        m_chosen = {};
        m_pointedAt = {};
    }
    const std::optional<RouteChoice> choice = routeChoice();
    if (const auto route = choice ? judgement()->routes.at(*choice) : nullptr; route != m_route) {
        m_route = route;
        emit routeChanged();
    }
    emit changed();
}

} // namespace tilecade
