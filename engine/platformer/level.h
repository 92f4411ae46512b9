#pragma once

#include "contract/game.h"
#include "platformer/actor.h"

#include <optional>
#include <vector>

namespace tilecade {

enum class Obstacle : quint8 { Wall, Lava };

/// "wall" or "lava".
QString obstacleName(Obstacle obstacle);

/// Indexed [y][x]. Rows may differ in length.
using ObstacleGrid = std::vector<std::vector<std::optional<Obstacle>>>;
using ActorList = std::vector<std::unique_ptr<Actor>>;

/// The platformer's playing field: fixed obstacles and the actors among them.
class Level {
public:
    explicit Level(ObstacleGrid grid = {}, ActorList actors = {});
    Level(const Level& other);
    Level(Level&&) = default;
    Level& operator=(const Level& other) { return *this = Level(other); }
    Level& operator=(Level&&) = default;
    ~Level() = default;

    const ObstacleGrid& grid() const { return *m_grid; }
    const ActorList& actors() const { return m_actors; }
    /// The first actor of type Player, or null.
    Actor* player() const { return m_player; }
    int height() const { return static_cast<int>(m_grid->size()); }
    /// The longest row.
    int width() const { return m_width; }

    bool isFinished() const { return status && finishDelay < 0; }
    /// The first actor in the list that intersects this one, or null.
    Actor* actorAt(const Actor& actor) const;
    /// Outside the field there is wall, except for lava below it.
    std::optional<Obstacle> obstacleAt(Vector pos, Vector size) const;
    /// Destroys the actor. Does nothing if it is not in this level.
    void removeActor(const Actor* actor);
    bool noMoreActors(ActorType type) const;

    /// Lava loses the level. Does nothing once a status is set.
    void playerTouched(Obstacle obstacle);
    /// A fireball loses the level; a coin is removed, and the last one wins. Does nothing once a status is
    /// set.
    void playerTouched(ActorType type, const Actor* actor = nullptr);

    /// One tick: every actor acts once, in list order.
    void step(double time = tickSeconds);

    /// None while playing, then Won or Lost.
    std::optional<Status> status;
    double finishDelay = 1;

private:
    Actor* findPlayer() const;

    std::shared_ptr<const ObstacleGrid> m_grid;
    ActorList m_actors;
    Actor* m_player = nullptr;
    int m_width = 0;
    /// The index of the actor whose turn is next, during step().
    size_t m_nextTurn = 0;
};

// Inline, since the search spends a third of its time here.
inline std::optional<Obstacle> Level::obstacleAt(Vector pos, Vector size) const
{
    const double right = pos.x + size.x;
    const double bottom = pos.y + size.y;
    if (pos.x < 0 || right > m_width || pos.y < 0)
        return Obstacle::Wall;
    if (bottom > height())
        return Obstacle::Lava;
    if (!(pos.x <= right && pos.y <= bottom)) // An inside-out box overlaps nothing.
        return std::nullopt;
    for (int y = static_cast<int>(pos.y); y < bottom; ++y) {
        const auto& row = (*m_grid)[y];
        for (int x = static_cast<int>(pos.x); x < right && x < std::ssize(row); ++x) {
            if (row[x])
                return row[x];
        }
    }
    return std::nullopt;
}

} // namespace tilecade
