#pragma once

#include "core/input_script.h"
#include "core/symbol_grid.h"

namespace tilecade {

enum class Difficulty { Easy, Medium, Hard, Extreme };

/// "easy", "medium", "hard" or "extreme".
QString difficultyName(Difficulty difficulty);
/// In the user's language.
QString difficultyTitle(Difficulty difficulty);

/// Buttons that win a level with seed 0, one script for each player, cut off at the win.
struct Route {
    QList<InputScript> scripts;

    int ticks() const;
    Inputs inputsAt(int tick) const;
    int buttonChanges() const;

    bool operator==(const Route&) const = default;
};

/// One change of a player's buttons along a route.
struct TimedMove {
    /// A wider window counts as this.
    static constexpr int widestWindow = 60;
    static constexpr int widestTightWindow = 9;

    int player = 0;
    /// The first with the new buttons, counted from 0.
    int tick = 0;
    Buttons before;
    Buttons after;
    /// The middle of the player at that moment, in cells.
    QPointF at;
    /// On how many consecutive ticks it may come and still lead to a win.
    int window = widestWindow;

    bool isTight() const { return window <= widestTightWindow; }
};

struct RatedRoute {
    Route route;
    /// In the order of their ticks.
    QList<TimedMove> moves;
    /// How often a player whose timing is a little off would get through in one attempt, from 0 to 1.
    double successRate = 1;
    Difficulty difficulty = Difficulty::Easy;

    /// Of the tightest move.
    int window() const;
};

/// What stands between where a player can get and the first goal that they cannot.
struct Blockers {
    static constexpr int mostCells = 40;

    QList<QPoint> cells;
    /// Such as "This gap is 9 wide; the widest that can be jumped here is 7."
    QString sentence;
    /// The goal behind them.
    QPoint goal;
};

/// Where a living player can stand with no way left to win. A cell is the one that the feet are in.
struct Traps {
    /// A player who comes here before taking some goal cannot go back for it.
    struct PointOfNoReturn {
        QList<QPoint> cells;
        QList<QPoint> goalsLeftBehind;
    };

    /// No winning run stands in any of these.
    QList<QPoint> cells;
    QList<PointOfNoReturn> pointsOfNoReturn = {};
    /// It is proven that a player can get stuck nowhere else.
    bool isComplete = false;
};

struct CellEdit {
    QPoint cell;
    Symbol symbol = emptySymbol;

    bool operator==(const CellEdit&) const = default;
};

/// Edits that make a level winnable, or one of its moves easier.
struct Repair {
    QList<CellEdit> edits;
    /// Such as "Add a stepping stone".
    QString title;
    /// It has been replayed to a win on the edited level.
    Route route = {};
    /// For a move that was made easier: its window after the edits.
    std::optional<int> window = std::nullopt;

    SymbolGrid appliedTo(SymbolGrid rows) const;
};

/// A numbered step of a win, for a game in which the player's track says nothing.
struct RouteMark {
    QList<QPoint> cells;
    /// What stands there, such as an apple or a block.
    Symbol symbol = emptySymbol;
    /// When it was taken or put down.
    int tick = 0;
};

} // namespace tilecade
