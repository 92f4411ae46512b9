#include "contract/resolved_level.h"

#include "contract/level_check.h"
#include "contract/registry.h"

namespace tilecade {

Result<ResolvedLevel> ResolvedLevel::of(const LevelSchema& level)
{
    const Result<const GameKind*> kind = kindOf(level);
    if (!kind)
        return Failure{kind.error()};
    return ResolvedLevel(level, **kind);
}

ResolvedLevel::ResolvedLevel(LevelSchema schema, const GameKind& kind)
    : m_schema(std::move(schema)), m_kind(&kind), m_problems(checkLevelOfKind(m_schema, kind))
{}

Result<std::unique_ptr<Game>> ResolvedLevel::start(quint64 seed, int players) const
{
    if (const std::optional<Problem> problem = error())
        return Failure{problem->message};
    if (players <= 1)
        return m_kind->create(m_schema, seed);
    if (const int room = seats(); players > room)
        return Failure{
            QCoreApplication::translate("Registry", "This level has room for %n player(s)", nullptr, room)};
    return m_kind->createForPlayers(m_schema, seed, players);
}

} // namespace tilecade
