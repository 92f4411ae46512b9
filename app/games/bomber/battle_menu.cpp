#include "games/bomber/battle_menu.h"

#include "bomber/bomber_kind.h"
#include "bomber/bomber_options.h"
#include "bomber/symbols.h"
#include "contract/registry.h"

#include <QComboBox>

namespace tilecade {

BattleMenu::BattleMenu(const MenuContext& context) : PartyMenu(context), m_bots(addList("bots", tr("Bots")))
{
    connect(m_bots, &QComboBox::activated, this,
            [this] { store().setValue("battle/bots", m_bots->currentData()); });
    for (const BattleChoice& choice : bomberKind().battleChoices) {
        QComboBox* list = addList(choice.key, choice.label.text());
        for (const Phrase& answer : choice.answers)
            list->addItem(answer.text());
        connect(list, &QComboBox::activated, this,
                [this, &choice](int answer) { settings().setAnswerTo(choice, answer); });
        m_choices.append(list);
    }
}

bool BattleMenu::isNeededFor(const LevelSchema& level)
{
    return level.game() == bomberKind().id && (isBattle(level) || level.rows.find(bomber::otherStart));
}

bool BattleMenu::lists(const LevelSchema& level) const
{
    return level.game() == bomberKind().id && isBattle(level);
}

void BattleMenu::offerChoices(const LevelSchema& level)
{
    const auto drawn = static_cast<int>(level.rows.findAll(bomber::bot).size());
    const int fewest = players() + drawn > 1 || !isBattle(level) ? 0 : 1;
    const int most = isBattle(level) ? seatsOf(level) - players() : 0;
    Choices counts;
    for (int added = fewest; added <= most; ++added)
        counts.append({QString::number(drawn + added), added});
    fill(*m_bots, counts,
         std::max(fewest, store().value("battle/bots", shared_options::bots.in(level)).toInt()));
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        m_choices[index]->setCurrentIndex(settings().answerTo(bomberKind().battleChoices[index]));
        m_choices[index]->setVisible(isBattle(level));
    }
}

void BattleMenu::applyChoices(LevelSchema& level) const
{
    if (isBattle(level))
        shared_options::bots.set(level, m_bots->currentData().toInt());
}

} // namespace tilecade
