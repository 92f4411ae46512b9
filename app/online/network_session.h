#pragma once

#include "net/net_play.h"
#include "play/session.h"

#include <QHash>
#include <QPointer>

namespace tilecade {

/// One network game, for the play screen. It cannot pause.
class NetworkSession final : public Session {
public:
    /// The game has just started.
    explicit NetworkSession(NetPlay& play);

    const LevelSchema& level() const override { return m_level; }
    const GameKind& kind() const override { return *m_kind; }
    bool hasGame() const override { return m_play && m_play->game(); }
    const Game& game() const override { return *m_play->game(); }
    int ticks() const override { return m_ticks; }
    std::span<const Event> step(const Inputs& inputs) override;
    bool isMoving() const override { return !m_play->isWaiting() && !game().isFinished(); }
    bool canPause() const override { return false; }
    QList<Caption> captions() const override;

    /// Only while hasGame().
    const NetPlay& play() const { return *m_play; }
    /// By seat.
    const QStringList& playerNames() const { return m_names; }
    /// The ending has played out, and no rollback can take it back.
    bool isOver() const { return game().isFinished() && m_play->isEndingConfirmed(); }

private:
    QPointer<NetPlay> m_play;
    LevelSchema m_level;
    const GameKind* m_kind;
    /// By the text that everybody's game was started with.
    QHash<QString, QString> m_ownSignTexts;
    QStringList m_names;
    std::vector<Event> m_events;
    int m_ticks = 0;
};

} // namespace tilecade
