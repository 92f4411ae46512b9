#pragma once

#include "contract/achievement.h"
#include "contract/battle_choice.h"
#include "contract/built_in_pack.h"
#include "contract/game.h"
#include "contract/play_traits.h"
#include "contract/solution.h"
#include "contract/sounds.h"
#include "core/cell_map.h"
#include "core/option_spec.h"
#include "core/result.h"
#include "schema/level_schema.h"
#include "schema/problem.h"

#include <QStringList>

namespace tilecade {

enum class SymbolRole {
    Terrain, ///< Stays in its cell.
    Actor,   ///< Becomes a sprite when the game starts.
    Start,   ///< An actor that a level has one of, so placing it moves it.
    Link,    ///< Part of a start's chain.
};

struct SymbolInfo {
    Symbol symbol = emptySymbol;
    SymbolRole role = SymbolRole::Terrain;
    Phrase name;
    Phrase description;
    /// What people type by mistake for this symbol.
    std::u32string_view lookAlikes = {};
    /// An actor's hit box before the first tick, relative to its cell.
    QRectF box{0, 0, 1, 1};
    /// For a start that has a body: the symbols of the body, pointing each Facing in turn. The editor draws
    /// it by a drag from the start.
    std::u32string_view chain = {};
    /// Its heading in the palette.
    Phrase group = {};
    /// What it becomes when left and right are exchanged, if that is another symbol.
    Symbol mirrored = emptySymbol;
    /// The author types a text for each one. See SignTexts.
    bool hasText = false;

    /// It is drawn in its cell, and shaped by its neighbours.
    bool isTile() const { return role == SymbolRole::Terrain || role == SymbolRole::Link || !chain.empty(); }
};

/// A summary of PlayTraits, for programs that ask for it. Tilecade itself does not.
enum class PlayStyle {
    /// Against the clock: the camera follows, the seed is fixed, a loss restarts and a win goes on.
    Course,
    /// For points: the whole board shows, every round has a new seed, and it ends with its results.
    Arcade,
    /// Against enemies: the whole board shows, every attempt has a new seed, and a loss waits for the player.
    Arena,
};

/// Which symbols stand for what most games have. The editor suggests them for a file that another program
/// wrote. One that the game does not list is never suggested.
struct CommonSymbols {
    Symbol wall = U'x';
    Symbol hazard = U'!';
    Symbol collectible = U'o';
};

constexpr Buttons directionButtons = Buttons(Button::Up) | Button::Left | Button::Down | Button::Right;

/// What some buttons do, for the screens that show a player's keys.
struct ButtonRole {
    Buttons buttons;
    Phrase verb;
};

struct AnalysisHooks;
class JsonNode;
class SearchModel;

/// A line through a level, in cells.
using Path = QList<QPointF>;

/// A line on the editor's canvas that shows what a piece will do.
struct PieceGuide {
    enum class Kind {
        Track,   ///< Where it moves, throws or fires.
        Link,    ///< A straight line to a piece that it works with.
        Outline, ///< Where it acts.
    };

    Kind kind = Kind::Track;
    /// The line has this symbol's colour.
    Symbol symbol = emptySymbol;
    Path path;
    /// For an outline, the piece's.
    QPoint cell = {};
};

/// What the shared code knows about one game. The hooks after `create` may be null.
/// New fields go at the end, since programs may fill them in by position.
struct GameKind {
    QString id;
    Phrase name;
    Phrase controls;
    QList<SymbolInfo> symbols;
    QList<OptionSpec> options;
    int mostPlayers = 1;
    /// Without one, the space bar pauses.
    std::optional<Button> spaceBar = Button::Action;
    PlayStyle style = PlayStyle::Course;
    /// A swipe is a tap on the button of its direction.
    bool takesSwipes = false;

    /// A small playable level to start drawing from.
    LevelSchema (*starterLevel)() = nullptr;
    /// The game's own problems; unknown symbols and bad options are found for it.
    QList<Problem> (*validate)(const LevelSchema&) = nullptr;
    /// Only called for a level without errors.
    std::unique_ptr<Game> (*create)(const LevelSchema&, quint64 seed) = nullptr;

    /// The level in a file of the game's own format, or nothing if it is not one. Throws ReadError.
    std::optional<LevelSchema> (*importLevel)(const JsonNode& root) = nullptr;
    /// The terrain that a cell outside the board acts as.
    Symbol (*surroundings)(const SymbolGrid&, QPoint cell) = nullptr;
    /// Where the things that move by themselves go.
    QList<Path> (*actorPaths)(const LevelSchema&) = nullptr;
    /// Where a player can get in one move from a cell.
    QList<Path> (*movesFrom)(const LevelSchema&, QPoint cell) = nullptr;
    /// Cells that the player cannot get out of. Empty if the level has no start.
    CellMap<bool> (*reachableArea)(const LevelSchema&) = nullptr;
    /// The search on a level without errors, for programs that call it. Tilecade itself does not.
    Solution (*solve)(const LevelSchema&, const SolveOptions&) = nullptr;
    /// As `create`, for as many players as the level has seats for.
    std::unique_ptr<Game> (*createForPlayers)(const LevelSchema&, quint64 seed, int players) = nullptr;
    /// How many can play a level without errors, where that is not `mostPlayers`.
    int (*seats)(const LevelSchema&) = nullptr;
    /// Rows made from the level's options, as a level without rows gets for each game.
    Result<SymbolGrid> (*generate)(const LevelSchema&, quint64 seed) = nullptr;
    /// For each player in turn, the key of the choice option that is theirs to set, such as their form.
    QStringList seatOptions = {};

    PlayTraits traits = {};
    /// For a level without errors. Without one, the search still decides small levels.
    std::unique_ptr<SearchModel> (*searchModel)(const LevelSchema&) = nullptr;
    /// Whether bots may take a level's free seats, as many as `shared_options::bots` says.
    bool (*takesBots)(const LevelSchema&) = nullptr;
    /// The options that tune those bots, for programs that ask. Tilecade itself offers `battleChoices`.
    QList<OptionSpec> botOptions = {};

    /// The levels that it adds to the level list.
    QList<BuiltInPack> packs = {};
    /// The first that fits an event counts. An event that none fits has the usual sound of its type.
    QList<EventSound> sounds = {};
    /// In the order of the achievements screen.
    QList<Achievement> achievements = {};
    CommonSymbols commonSymbols = {};
    /// Without them, a level gets a verdict and no more.
    const AnalysisHooks* analysis = nullptr;

    /// The level format that these symbols and rules are of.
    int format = LevelSchema::currentFormat;
    /// The same game in its next format, with these symbols first and then more. It is not registered.
    const GameKind* laterFormat = nullptr;
    QList<PieceGuide> (*pieceGuides)(const LevelSchema&) = nullptr;
    /// For the levels that take bots. The set-up screen and the lobby both offer them.
    QList<BattleChoice> battleChoices = {};
    /// Without them, the keys are shown as moves and an action.
    QList<ButtonRole> buttonRoles = {};

    const GameKind& inNewestFormat() const { return laterFormat ? laterFormat->inNewestFormat() : *this; }
    /// Null unless the symbol is unknown in this format and known in a later one.
    const SymbolInfo* laterSymbolInfo(Symbol symbol) const;
    const SymbolInfo* symbolInfo(Symbol symbol) const;
    /// Null unless the symbol is a link of some chain.
    const SymbolInfo* startOfChainWith(Symbol link) const;
    const OptionSpec* option(QStringView key) const;
    /// The first player's start.
    std::optional<Symbol> startSymbol() const;
};

} // namespace tilecade
