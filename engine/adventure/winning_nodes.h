#pragma once

#include "adventure/party_reach.h"

namespace tilecade::adventure {

/// Which nodes of a lone player's graph a winning run may pass. A run goes only forwards, so each coin must
/// lie before or after such a node, and the end of the level after it. A death leads to every checkpoint.
class WinningNodes {
public:
    /// `reach` is for one player and has no lost goals. Nothing if its budget runs out.
    static std::optional<WinningNodes> of(PartyReach& reach);

    bool has(int node) const { return m_isWinning[node]; }
    /// If not even the start is a winning node: the goals that cannot be had along with the others.
    const QList<QPoint>& conflictingGoals() const { return m_conflictingGoals; }
    /// For each winning node, the coins that cannot be reached from it. Nothing if the budget runs out.
    std::optional<std::vector<QList<QPoint>>> coinsBehind() const;

private:
    using Links = std::vector<std::vector<int>>;
    struct Coin {
        QPoint cell;
        /// From which it can be taken.
        std::vector<int> nodes = {};
    };

    explicit WinningNodes(PartyReach& reach) : m_reach(&reach) {}

    void link();
    /// True if some nodes were ruled out.
    bool ruleOut();
    /// Along winning nodes only.
    std::vector<bool> flood(const std::vector<int>& starts, const Links& links) const;

    PartyReach* m_reach;
    Links m_next;
    Links m_previous;
    std::vector<Coin> m_coins;
    /// From which an exit can be reached or, without exits, any coin.
    std::vector<int> m_lastNodes;
    std::vector<bool> m_isWinning;
    QList<QPoint> m_conflictingGoals;
};

} // namespace tilecade::adventure
