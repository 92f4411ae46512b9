#include "adventure/floor_graph.h"

#include "adventure/tile_effects.h"

namespace tilecade::adventure {

FloorGraph::FloorGraph(const Terrain& terrain, const Form& form, bool hasPartner)
    : m_terrain(&terrain), m_form(&form), m_tracer(terrain, hasPartner),
      m_floors(terrain, Abilities(form).width)
{}

int FloorGraph::indexOf(const Node& node)
{
    quint64 place = node.cell.y() * m_terrain->rows.width() + node.cell.x();
    if (node.kind == Node::Kind::Floor)
        place = node.floor;
    else if (node.kind == Node::Kind::Launch)
        place = static_cast<quint64>(node.trigger.rise) << 32 | static_cast<quint64>(node.trigger.launcher);
    const quint64 key =
        (place << 2 | static_cast<quint64>(node.kind)) * Boots::combinations + node.boots.index();
    const auto [entry, isNew] = m_nodeByKey.try_emplace(key, nodeCount());
    if (isNew) {
        constexpr size_t bytesPerNode = 256;
        m_nodes.push_back(node);
        m_moves.emplace_back();
        m_bytes += bytesPerNode;
    }
    return entry->second;
}

const FloorGraph::Moves& FloorGraph::movesFrom(int node, Silhouette* silhouette)
{
    std::optional<Moves>& moves = m_moves[node];
    if (!moves) {
        moves = movesOf(trace(m_nodes[node], silhouette), m_nodes[node]);
        m_bytes +=
            moves->nextNodes.capacity() * sizeof(int) + moves->touches.capacity() * sizeof(ArcEnds::Touch);
    }
    return *moves;
}

ArcEnds FloorGraph::trace(const Node& from, Silhouette* silhouette)
{
    const Abilities player(*m_form, from.boots);
    if (from.kind == Node::Kind::Floor)
        return m_tracer.fromFloor(player, m_floors[from.floor].row, m_floors[from.floor].places, silhouette);
    if (from.kind == Node::Kind::Spawn)
        return m_tracer.fromSpawn(player, from.cell, silhouette);
    if (from.kind == Node::Kind::Launch)
        return m_tracer.fromLauncher(player, from.trigger, silhouette);
    const Box item = itemBox(m_terrain->rows.at(from.cell), from.cell, player.width);
    const Launch touching{{item.y, item.bottom() + player.height},
                          XRanges({item.x - player.width, item.right()})};
    return m_tracer.falling(player, touching, silhouette);
}

FloorGraph::Moves FloorGraph::movesOf(ArcEnds ends, Node from)
{
    Moves moves{{}, std::move(ends.touches), ends.mayDie};
    for (const int floor : m_floors.landingsOf(ends))
        moves.nextNodes.push_back(indexOf({.floor = floor, .boots = from.boots}));
    for (const ArcEnds::Trigger trigger : ends.triggers)
        moves.nextNodes.push_back(
            indexOf({.kind = Node::Kind::Launch, .trigger = trigger, .boots = from.boots}));
    // Boots that are found in mid-air count as worn since the take-off.
    const Boots worn = from.boots;
    for (const ArcEnds::Touch& touch : moves.touches)
        from.boots = from.boots | effectsOf(m_terrain->rows.at(touch.cell)).boots;
    if (from.boots != worn)
        moves.nextNodes.push_back(indexOf(from));
    return moves;
}

} // namespace tilecade::adventure
