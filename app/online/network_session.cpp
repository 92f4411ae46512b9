#include "online/network_session.h"

#include "contract/registry.h"
#include "online/level_texts.h"
#include "schema/sign_texts.h"

namespace tilecade {

NetworkSession::NetworkSession(NetPlay& play)
    : m_play(&play), m_level(withOwnTexts(play.playedLevel())), m_kind(findKind(m_level)),
      m_names(play.game()->players())
{
    for (const net::Member& member : play.members()) {
        if (member.seat && *member.seat < m_names.size())
            m_names[*member.seat] = member.name;
    }
    const SignTexts shared = signTextsOf(play.playedLevel().properties);
    const SignTexts own = signTextsOf(m_level.properties);
    for (auto sign = shared.begin(); sign != shared.end(); ++sign) {
        if (const QString text = own.value(sign.key()); text != *sign)
            m_ownSignTexts.insert(*sign, text);
    }
}

QList<Caption> NetworkSession::captions() const
{
    QList<Caption> all = game().captions();
    for (Caption& caption : all)
        caption.text = m_ownSignTexts.value(caption.text, caption.text);
    return all;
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
