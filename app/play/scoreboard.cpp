#include "play/scoreboard.h"

#include "play/pictures.h"
#include "play/standing_card.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace tilecade {

Scoreboard::Scoreboard(const LevelSchema& level, ThemeLibrary& themes, const QList<Standing>& standings,
                       const MatchScore& score, const QStringList& names)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < standings.size(); ++row) {
        const Standing& standing = standings[row];
        QLabel* portrait = plainLabel();
        portrait->setPixmap(portraitPixmap(level, themes, standing.portrait, 44));
        QLabel* name = elidingLabel(row == score.roundWinner ? "prompt" : "hud");
        name->setText(names.value(standing.player.value_or(-1), StandingCard::usualName(standing)));
        name->setAccessibleDescription(tr("%n round(s) won", nullptr, score.wins.value(row)));
        grid->addWidget(portrait, row, 0);
        grid->addWidget(name, row, 1);
        for (int round = 0; round < score.winsNeeded; ++round) {
            QLabel* cup = plainLabel({}, "socket");
            cup->setFixedSize(40, 40);
            cup->setAlignment(Qt::AlignCenter);
            if (round < score.wins.value(row))
                cup->setPixmap(namedIcon("cup").pixmap(32));
            grid->addWidget(cup, row, 2 + round);
        }
    }
}

} // namespace tilecade
