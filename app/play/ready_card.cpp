#include "play/ready_card.h"

#include "play/seat_row.h"
#include "play/standing_card.h"
#include "storage/key_texts.h"
#include "ui/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tilecade {

ReadyCard::ReadyCard(const Session& session, const QString& title, const Stage::Cast& cast,
                     const KeyBindings& keys, ThemeLibrary& themes)
{
    setProperty("role", "card");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedWidth(560);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 16, 28, 20);
    column->setSpacing(8);

    QLabel* heading = elidingLabel("title");
    heading->setText(title.simplified());
    column->addWidget(heading);
    if (const QString hint = hintWithBoundKeys(session.level().hint(), keys).simplified().left(200);
        !hint.isEmpty()) {
        QLabel* label = plainLabel(hint, "muted");
        label->setWordWrap(true);
        label->ensurePolished();
        label->setFixedHeight(label->heightForWidth(width() - 60));
        column->addWidget(label);
    }

    const bool isAlone = session.game().players() == 1;
    for (const Standing& standing : everyoneIn(session.game())) {
        const QString usual = isAlone && standing.player ? tr("You") : StandingCard::usualName(standing);
        auto* row = new SeatRow(session.level(), themes, standing.portrait,
                                cast.names.value(standing.player.value_or(-1), usual));
        if (standing.player && cast.isHere(*standing.player))
            row->addKeys(session.kind(), keys, cast.localPlayer ? 0 : *standing.player);
        column->addWidget(row);
    }

    QLabel* prompt =
        plainLabel(session.canPause() ? tr("Press one of your keys to start") : tr("Get ready!"), "prompt");
    prompt->setAlignment(Qt::AlignCenter);
    column->addWidget(prompt);
}

} // namespace tilecade
