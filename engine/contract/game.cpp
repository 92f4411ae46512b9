#include "contract/game.h"

namespace tilecade {

QString statusName(Status status)
{
    switch (status) {
    case Status::Playing: return QStringLiteral("playing");
    case Status::Won: return QStringLiteral("won");
    case Status::Lost: return QStringLiteral("lost");
    }
    return {};
}

Game::Game()
{
    m_events.reserve(8);
}

void Game::step(const Inputs& inputs)
{
    m_events.clear();
    ++m_tick;
    advance(inputs);
}

QJsonObject Game::report() const
{
    QJsonObject state = details();
    state["tick"] = m_tick;
    state["status"] = statusName(status());
    state["checksum"] = QStringLiteral("%1").arg(checksum(), 16, 16, QChar(u'0'));
    return state;
}

} // namespace tilecade
