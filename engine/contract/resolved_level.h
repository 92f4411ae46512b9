#pragma once

#include "contract/game_kind.h"

namespace tilecade {

/// A level whose game has been looked up and whose problems have been found, so that neither is done again.
class ResolvedLevel {
public:
    /// Fails, saying why, for an unknown game or format. Takes time in proportion to the level's size.
    static Result<ResolvedLevel> of(const LevelSchema& level);

    const LevelSchema& schema() const { return m_schema; }
    const GameKind& kind() const { return *m_kind; }
    /// Errors first.
    const QList<Problem>& problems() const { return m_problems; }
    std::optional<Problem> error() const { return firstError(m_problems); }

    /// How many can play it, if it has no error.
    int seats() const { return m_kind->seats ? m_kind->seats(m_schema) : m_kind->mostPlayers; }
    /// Fails with the first error, or if there are too few seats.
    Result<std::unique_ptr<Game>> start(quint64 seed = 0, int players = 1) const;

private:
    ResolvedLevel(LevelSchema schema, const GameKind& kind);

    LevelSchema m_schema;
    const GameKind* m_kind;
    QList<Problem> m_problems;
};

} // namespace tilecade
