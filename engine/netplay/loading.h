#pragma once

namespace tilecade::net {

/// Long work that a player is waiting for.
struct Loading {
    enum class Stage { Level, Game, CatchUp };

    Stage stage = Stage::Level;
    /// 0 too where it cannot be told.
    int percent = 0;

    bool operator==(const Loading&) const = default;
};

} // namespace tilecade::net
