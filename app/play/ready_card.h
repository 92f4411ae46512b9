#pragma once

#include "play/session.h"
#include "play/stage.h"
#include "storage/key_bindings.h"

#include <QFrame>

namespace tilecade {

/// Shown over a game before it starts: the level, who is who, and each player's keys.
class ReadyCard : public QFrame {
    Q_OBJECT
public:
    ReadyCard(const Session& session, const QString& title, const Stage::Cast& cast, const KeyBindings& keys,
              ThemeLibrary& themes);
};

} // namespace tilecade
