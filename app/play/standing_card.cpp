#include "play/standing_card.h"

#include "play/pictures.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace tilecade {

StandingCard::StandingCard(const LevelSchema& level, ThemeLibrary& themes, const Standing& standing,
                           const QString& name)
{
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "plate");
    setObjectName("standing");
    setAccessibleName(name);

    QLabel* portrait = plainLabel();
    portrait->setPixmap(portraitPixmap(level, themes, standing.portrait, 40));
    QLabel* title = plainLabel(name, "strong");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (const Counter& counter : standing.counters) {
        QLabel* picture = plainLabel();
        picture->setPixmap(counterPixmap(level, themes, counter, 19));
        m_values.append(plainLabel({}, "strong"));
        m_values.last()->setAccessibleName(counter.label.text());
        row->addWidget(picture);
        row->addWidget(m_values.last(), 1);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 5, 8, 6);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(portrait, 0, 0, 2, 1);
    grid->addWidget(title, 0, 1);
    grid->addLayout(row, 1, 1);
    showState(standing);
}

QString StandingCard::usualName(const Standing& standing)
{
    return standing.player ? tr("Player %1").arg(*standing.player + 1) : tr("Bot");
}

void StandingCard::showState(const Standing& standing)
{
    setDisabled(standing.isOut);
    for (qsizetype index = 0; index < m_values.size(); ++index)
        m_values[index]->setNum(standing.counters[index].value);
}

} // namespace tilecade
