#pragma once

#include "adventure/floors.h"

#include <unordered_map>

namespace tilecade::adventure {

/// Where one form may get from where, erring only towards "reachable". It grows as it is asked.
class FloorGraph {
public:
    /// Where a flight starts.
    struct Node {
        enum class Kind {
            Floor,
            Spawn,  ///< Appearing in a cell.
            Drop,   ///< Touching a cell's item on the way down.
            Launch, ///< Being thrown, lifted or teleported.
        };

        Kind kind = Kind::Floor;
        /// For Kind::Floor.
        int floor = 0;
        /// For Kind::Spawn and Kind::Drop.
        QPoint cell = {};
        /// For Kind::Launch.
        ArcEnds::Trigger trigger = {};
        /// They are taken to last for ever.
        Boots boots = {};
    };

    /// What one flight may come to.
    struct Moves {
        std::vector<int> nextNodes;
        std::vector<ArcEnds::Touch> touches;
        bool mayDie = false;
    };

    FloorGraph(const Terrain& terrain, const Form& form, bool hasPartner);

    const Form& form() const { return *m_form; }
    ArcTracer& tracer() { return m_tracer; }
    const ArcTracer& tracer() const { return m_tracer; }
    const Floors& floors() const { return m_floors; }
    /// Roughly, and without the terrain.
    size_t bytes() const { return m_bytes + m_floors.size() * sizeof(Floor); }

    /// Nodes are numbered as they are first asked for.
    int indexOf(const Node& node);
    int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    const Node& node(int index) const { return m_nodes[index]; }
    /// The flights are added to the silhouette when they are first asked for.
    const Moves& movesFrom(int node, Silhouette* silhouette = nullptr);
    Moves movesOf(ArcEnds ends, Node from);

private:
    ArcEnds trace(const Node& from, Silhouette* silhouette);

    const Terrain* m_terrain;
    const Form* m_form;
    ArcTracer m_tracer;
    Floors m_floors;
    size_t m_bytes = 0;
    std::deque<Node> m_nodes;
    std::deque<std::optional<Moves>> m_moves;
    std::unordered_map<quint64, int> m_nodeByKey;
};

} // namespace tilecade::adventure
