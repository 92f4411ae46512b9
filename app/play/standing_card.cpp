#include "play/standing_card.h"

#include "play/pictures.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace tilecade {

StandingCard::StandingCard(const LevelSchema& level, ThemeLibrary& themes, const Standing& standing,
                           const QString& name)
    : m_cup(plainLabel()), m_wins(plainLabel({}, "strong"))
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
    auto* items = new QHBoxLayout;
    items->setSpacing(3);
    for (const Counter& counter : standing.counters) {
        QLabel* picture = plainLabel();
        picture->setPixmap(counterPixmap(level, themes, counter, 19));
        m_values.append(plainLabel({}, "strong"));
        m_values.last()->setAccessibleName(counter.label.text());
        m_pictures.append(picture);
        (counter.isItem ? items : row)->addWidget(picture);
        (counter.isItem ? items : row)->addWidget(m_values.last(), counter.isItem ? 0 : 1);
    }
    items->addStretch();
    m_cup->setPixmap(namedIcon("cup").pixmap(18));
    m_wins->setAccessibleName(tr("Rounds won"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 5, 8, 6);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(portrait, 0, 0, 3, 1);
    grid->addWidget(title, 0, 1);
    grid->addWidget(m_cup, 0, 2);
    grid->addWidget(m_wins, 0, 3);
    grid->addLayout(row, 1, 1, 1, 3);
    grid->addLayout(items, 2, 1, 1, 3);
    showState(standing);
}

QString StandingCard::usualName(const Standing& standing)
{
    return standing.player ? tr("Player %1").arg(*standing.player + 1) : tr("Bot");
}

void StandingCard::showState(const Standing& standing, std::optional<int> wins)
{
    m_wins->setNum(wins.value_or(0));
    for (QLabel* part : {m_cup, m_wins})
        part->setHidden(!wins);
    setDisabled(standing.isOut);
    for (qsizetype index = 0; index < m_values.size(); ++index) {
        const Counter& counter = standing.counters[index];
        m_values[index]->setNum(counter.value);
        m_values[index]->setHidden(counter.isItem && counter.value < 2);
        m_pictures[index]->setHidden(counter.isItem && counter.value == 0);
    }
}

} // namespace tilecade
