#include "online/network_session.h"

#include "contract/registry.h"
#include "online/level_texts.h"

namespace tilecade {

NetworkSession::NetworkSession(NetPlay& play)
    : m_play(&play), m_level(withOwnTexts(play.playedLevel())), m_kind(findKind(m_level)),
      m_names(play.game()->players())
{
    for (const net::Member& member : play.members()) {
        if (member.seat && *member.seat < m_names.size())
            m_names[*member.seat] = member.name;
    }
}

std::span<const Event> NetworkSession::step(const Inputs& inputs)
{
    m_play->step(inputs.front());
    if (!hasGame())
        return {};
    if (game().status() == Status::Playing)
        m_ticks = game().tick();
    else if (isOver())
        m_ticks = m_play->playedTicks();
    m_events = m_play->takeEvents();
    return m_events;
}

} // namespace tilecade
