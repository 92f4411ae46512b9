#include "panels/finding_list.h"

#include "contract/shared_options.h"
#include "ui/widgets.h"

#include <QLocale>

namespace tilecade {
namespace {

constexpr qsizetype mostMovesListed = 20;
constexpr qsizetype mostTrapsListed = 6;

QString numberedKey(const char* key, qsizetype index)
{
    return key + QString::number(index + 1);
}

template <typename T>
std::function<void()> optionSetter(Document& document, const Option<T>& option, T value,
                                   const QString& undoText)
{
    return [&document, &option, value, undoText] {
        LevelSchema level = document.level();
        option.set(level, value);
        document.setProperties(level.properties, undoText);
    };
}

} // namespace

QList<Finding> FindingList::of(Insight& insight)
{
    const Judgement* judgement = insight.spotlight.judgement();
    if (!judgement)
        return {
            {.key = "checking", .style = Finding::Style::Note, .icon = "pending", .text = tr("Checking…")}};
    FindingList list(insight, *judgement);
    if (judgement->isWinnable()) {
        list.addDifficulty();
        list.addTraps();
        list.addRoutes();
        list.addPar();
    } else {
        list.addCause();
        list.addRepairs();
    }
    list.addSolo();
    if (!judgement->isFinished())
        list.addNote("working", "pending",
                     judgement->isWinnable() ? tr("Looking closer…") : tr("Looking for repairs…"));
    return list.m_findings;
}

void FindingList::addHeading(const QString& key, const QString& title)
{
    m_findings.append({.key = key, .style = Finding::Style::Heading, .title = title});
}

void FindingList::addNote(const QString& key, const QString& icon, const QString& text)
{
    m_findings.append({.key = key, .style = Finding::Style::Note, .icon = icon, .text = text});
}

void FindingList::addCountOfHidden(const QString& key, qsizetype hidden)
{
    if (hidden > 0)
        addNote(key, {}, tr("and %1 more").arg(hidden));
}

void FindingList::addPlace(Finding finding)
{
    finding.isChosen = m_insight->spotlight.chosen() == finding.highlight;
    finding.activate = [insight = m_insight, next = finding.isChosen ? Highlight() : finding.highlight] {
        insight->playback.stop();
        insight->spotlight.choose(next);
    };
    m_findings.append(finding);
}

void FindingList::addRepair(Finding finding, const Repair& repair)
{
    finding.icon = "repair";
    finding.title = repair.title;
    finding.highlight = Highlight::of(repair);
    finding.offer = tr("Apply");
    finding.activate = [insight = m_insight, repair] { insight->apply(repair); };
    m_findings.append(finding);
}

void FindingList::addCause()
{
    const Solution& solution = m_judgement->solution;
    const bool isProven = solution.verdict == Verdict::Unwinnable;
    if (isProven || m_judgement->blockers || !solution.unreached.isEmpty())
        addHeading("causeHeading", isProven ? tr("Why it cannot be won") : tr("Where the search got stuck"));
    Finding cause{.key = "cause", .icon = isProven ? "error" : "unknown", .title = solution.reason};
    if (const std::optional<Blockers>& blockers = m_judgement->blockers) {
        cause.title = blockers->sentence;
        cause.text = solution.reason;
        cause.highlight = Highlight::of(*blockers);
    } else if (!solution.unreached.isEmpty()) {
        cause.highlight = {.kind = Highlight::Kind::Blockers, .goals = {solution.unreached.first()}};
    }
    if (cause.highlight.isEmpty())
        m_findings.append(cause);
    else
        addPlace(cause);
}

QString FindingList::detailOf(const QList<Repair>& repairs, qsizetype index)
{
    const Repair& repair = repairs[index];
    QString cells = tr("Changes %n cell(s)", nullptr, static_cast<int>(repair.edits.size()));
    const auto namesake = std::find_if(repairs.rend() - index, repairs.rend(),
                                       [&](const Repair& earlier) { return earlier.title == repair.title; });
    if (namesake == repairs.rend())
        return cells;
    const QPoint offset = repair.edits.first().cell - namesake->edits.first().cell;
    if (offset.isNull())
        return cells;
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return (offset.x() < 0 ? tr("%1, further left") : tr("%1, further right")).arg(cells);
    return (offset.y() < 0 ? tr("%1, higher up") : tr("%1, lower down")).arg(cells);
}

void FindingList::addRepairs()
{
    if (!m_judgement->repairs && !m_judgement->winByTwo)
        return;
    addHeading("repairHeading", tr("What would fix it"));
    const QList<Repair> repairs = m_judgement->repairs.value_or(QList<Repair>());
    for (qsizetype index = 0; index < repairs.size(); ++index)
        addRepair({.key = numberedKey("repair", index), .text = detailOf(repairs, index)}, repairs[index]);
    if (m_judgement->winByTwo) {
        m_findings.append({.key = "offerToTwo",
                           .icon = "two-players",
                           .title = tr("Make it a level for two"),
                           .text = tr("Two players can win it as it is."),
                           .activate = optionSetter(m_insight->document, shared_options::needsTwo, true,
                                                    tr("Offer to Two")),
                           .offer = tr("Apply")});
    } else if (repairs.isEmpty()) {
        addNote("noRepair", {}, tr("No small change was found that makes it winnable."));
    }
}

QString FindingList::nameOf(const TimedMove& move) const
{
    const Buttons pressed = move.after & ~move.before;
    const Buttons released = move.before & ~move.after;
    QString name = tr("Let go");
    if (pressed.testFlag(Button::Up))
        name = tr("Jump");
    else if (pressed.testFlag(Button::Action))
        name = tr("Press the action button");
    else if (pressed.testFlag(Button::Left))
        name = tr("Go left");
    else if (pressed.testFlag(Button::Right))
        name = tr("Go right");
    else if (pressed.testFlag(Button::Down))
        name = tr("Press Down");
    else if (released.testAnyFlags(Button::Left | Button::Right))
        name = tr("Stop running");
    else if (released.testFlag(Button::Up))
        name = tr("Let go of Jump");
    return m_judgement->proof().players() > 1 ? tr("Player %1: %2").arg(move.player + 1).arg(name) : name;
}

void FindingList::addMove(Finding finding, int move)
{
    const TimedMove& timed = m_judgement->gentlest->moves[move];
    finding.title = nameOf(timed);
    finding.text = tr("You have %n tick(s) to get it right, %1 into the run", nullptr, timed.window)
                       .arg(formatTicks(timed.tick));
    finding.highlight = {.kind = Highlight::Kind::Move,
                         .caption =
                             tr("%1: %n tick(s) to get it right", nullptr, timed.window).arg(finding.title),
                         .spot = timed.at};
    finding.isChosen = m_insight->spotlight.chosen() == finding.highlight;
    const auto show = [insight = m_insight, highlight = finding.highlight, tick = timed.tick] {
        insight->showMove(highlight, tick);
    };
    if (m_insight->easing.move() != move) {
        finding.makeEasier = [insight = m_insight, show, move] {
            show();
            insight->easing.start(move);
        };
    }
    addPlace(finding);
    if (!finding.isChosen)
        m_findings.last().activate = show;
    addEasings(move);
}

void FindingList::addEasings(int move)
{
    if (m_insight->easing.move() != move)
        return;
    const std::optional<QList<Repair>>& repairs = m_insight->easing.repairs();
    if (!repairs)
        return addNote("easing", "pending", tr("Looking for an easier way…"));
    if (repairs->isEmpty())
        return addNote("noEasing", {}, tr("No small change was found that makes this move easier."));
    for (qsizetype index = 0; index < repairs->size(); ++index) {
        const std::optional<int> window = repairs->at(index).window;
        addRepair({.key = numberedKey("easing", index),
                   .style = Finding::Style::SubCard,
                   .text = window ? tr("Leaves %n tick(s) to get it right", nullptr, *window) : QString()},
                  repairs->at(index));
    }
}

void FindingList::addDifficulty()
{
    if (!m_judgement->gentlest)
        return;
    const RatedRoute& route = *m_judgement->gentlest;
    addHeading("difficultyHeading", tr("How hard it is"));
    m_findings.last().difficulty = route.difficulty;
    if (route.window() >= TimedMove::widestWindow)
        return addNote("window", {},
                       tr("No move needs timing: each may come at any moment within a second."));
    addNote("window", {},
            tr("The hardest move leaves %1 ms to get it right, which is %n tick(s).", nullptr, route.window())
                .arg(qRound(route.window() * tickSeconds * 1000)));
    int tightMoves = 0;
    for (int move = 0; move < route.moves.size(); ++move) {
        if (route.moves[move].isTight() && ++tightMoves <= mostMovesListed)
            addMove({.key = numberedKey("tightMove", tightMoves - 1), .number = tightMoves}, move);
    }
    addCountOfHidden("moreMoves", tightMoves - mostMovesListed);
    const auto tightest = std::ranges::min_element(route.moves, {}, &TimedMove::window);
    if (leewayOf(*tightest) == Leeway::Narrow)
        addMove({.key = "tightestMove", .icon = "arc"}, static_cast<int>(tightest - route.moves.begin()));
}

void FindingList::addTraps()
{
    if (!m_judgement->traps)
        return;
    const QList<QList<QPoint>>& groups = m_judgement->trapGroups;
    const QList<Traps::PointOfNoReturn>& points = m_judgement->traps->pointsOfNoReturn;
    addHeading("trapHeading", tr("Where a player gets stuck"));
    if (groups.isEmpty() && points.isEmpty()) {
        if (m_judgement->traps->isComplete)
            return addNote("noTraps", "winnable", tr("Nowhere: there is always a way on."));
        return addNote("noTraps", {}, tr("No trap turned up, but there could still be one."));
    }
    for (qsizetype index = 0; index < std::min(groups.size(), mostTrapsListed); ++index) {
        const QPoint cell = groups[index].first();
        const QString sentence = tr("A player who gets here can no longer win.");
        addPlace({.key = numberedKey("trap", index),
                  .icon = "trap",
                  .title = tr("A trap in column %1, row %2").arg(cell.x()).arg(cell.y()),
                  .text = sentence,
                  .highlight = {Highlight::Kind::Trap, sentence, groups[index]}});
    }
    addCountOfHidden("moreTraps", groups.size() - mostTrapsListed);
    for (qsizetype index = 0; index < std::min(points.size(), mostTrapsListed); ++index) {
        const auto& [cells, goals] = points[index];
        const QString sentence =
            tr("From here there is no way back to %n coin(s).", nullptr, static_cast<int>(goals.size()));
        addPlace({.key = numberedKey("noReturn", index),
                  .icon = "no-return",
                  .title = tr("Point of no return"),
                  .text = sentence,
                  .highlight = {Highlight::Kind::Trap, sentence, cells, goals}});
    }
    addCountOfHidden("morePoints", points.size() - mostTrapsListed);
}

QString FindingList::nameOf(RouteChoice choice)
{
    switch (choice) {
    case RouteChoice::Gentlest: return tr("Gentlest route");
    case RouteChoice::Fastest: return tr("Fastest route");
    case RouteChoice::OwnWin: return tr("Your own win");
    case RouteChoice::Found: return tr("A way to win");
    }
    return {};
}

void FindingList::addRoutes()
{
    constexpr std::array keys{"gentlestRoute", "fastestRoute", "ownRoute", "foundRoute"};
    constexpr std::array icons{"route", "fastest", "trophy", "route"};
    if (!m_judgement->routes.empty())
        addHeading("routeHeading", tr("How it is played"));
    for (const auto& [choice, route] : m_judgement->routes) {
        const QString time = formatTicks(route->run.ticks());
        m_findings.append(
            {.key = keys.at(static_cast<size_t>(choice)),
             .icon = icons.at(static_cast<size_t>(choice)),
             .title = nameOf(choice),
             .text = route->marks.isEmpty()
                         ? tr("%1, changing buttons %n time(s)", nullptr,
                              Route{route->run.scripts}.buttonChanges())
                               .arg(time)
                         : tr("%1, in %n numbered step(s)", nullptr, static_cast<int>(route->marks.size()))
                               .arg(time),
             .isChosen = m_insight->spotlight.routeChoice() == choice,
             .activate = [insight = m_insight, wanted = choice] { insight->spotlight.chooseRoute(wanted); }});
    }
}

void FindingList::addPar()
{
    const std::optional<int> par = valueIfListed(shared_options::par, m_insight->document.level());
    if (!m_judgement->par || !par)
        return;
    const int suggested = *m_judgement->par;
    Finding finding{
        .key = "suggestedPar", .icon = "medal-gold", .title = tr("Suggested par: %1 s").arg(suggested)};
    if (*par == suggested) {
        finding.text = tr("That is the level's par.");
    } else {
        finding.text = *par == 0 ? tr("The level has none yet.") : tr("Its par is %1 s now.").arg(*par);
        finding.offer = tr("Set");
        finding.activate = optionSetter(m_insight->document, shared_options::par, suggested, tr("Set Par"));
    }
    m_findings.append(finding);
}

void FindingList::addSolo()
{
    if (m_judgement->solo.isEmpty())
        return;
    std::map<Verdict, QStringList> names;
    for (const SoloVerdict& solo : m_judgement->solo)
        names[solo.verdict].append(solo.name.text());
    QStringList lines;
    for (const auto& [verdict, sentence] : {std::pair(Verdict::Winnable, tr("Can win: %1")),
                                            {Verdict::Unwinnable, tr("Cannot win: %1")},
                                            {Verdict::Unknown, tr("Not proven: %1")}}) {
        if (names.contains(verdict))
            lines.append(sentence.arg(QLocale().createSeparatedList(names[verdict])));
    }
    addHeading("soloHeading", tr("Alone"));
    m_findings.append({.key = "solo",
                       .icon = "one-player",
                       .title = names.contains(Verdict::Winnable)  ? tr("One player can win")
                                : names.contains(Verdict::Unknown) ? tr("No win by one player was found")
                                                                   : tr("One player cannot win"),
                       .text = lines.join(u'\n')});
}

} // namespace tilecade
