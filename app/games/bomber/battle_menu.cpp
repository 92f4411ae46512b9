#include "games/bomber/battle_menu.h"

#include "bomber/bomber_kind.h"
#include "bomber/bomber_options.h"
#include "bomber/symbols.h"
#include "contract/registry.h"

#include <QComboBox>

namespace tilecade {

BattleMenu::BattleMenu(const MenuContext& context)
    : PartyMenu(context), m_bots(addList("bots", tr("Bots"))), m_speed(addList("botSpeed", tr("Bot speed")))
{
    connect(m_bots, &QComboBox::activated, this, [this] { m_wantedBots = m_bots->currentData().toInt(); });
    connect(m_speed, &QComboBox::activated, this, [this] { m_wantedSpeed = m_speed->currentIndex(); });
}

bool BattleMenu::isNeededFor(const LevelSchema& level)
{
    return isBattle(level) || (level.game() == bomberKind().id && level.rows.find(bomber::otherStart));
}

bool BattleMenu::isBattle(const LevelSchema& level)
{
    return level.game() == bomberKind().id && bomberKind().takesBots(level);
}

void BattleMenu::offerChoices(const LevelSchema& level)
{
    const auto drawn = static_cast<int>(level.rows.findAll(bomber::bot).size());
    const int fewest = players() + drawn > 1 || !isBattle(level) ? 0 : 1;
    const int most = isBattle(level) ? seatsOf(level) - players() : 0;
    Choices counts;
    for (int added = fewest; added <= most; ++added)
        counts.append({QString::number(drawn + added), added});
    fill(*m_bots, counts, std::max(fewest, m_wantedBots.value_or(shared_options::bots.in(level))));

    const int usual = bomber::options::botStepMs.in(level);
    fill(*m_speed,
         {{tr("Slow"), std::min(usual * 5 / 3, 5000)},
          {tr("Normal"), usual},
          {tr("Fast"), std::max(usual * 2 / 3, 100)}},
         usual);
    m_speed->setCurrentIndex(m_wantedSpeed);
}

void BattleMenu::applyChoices(LevelSchema& level) const
{
    if (isBattle(level))
        shared_options::bots.set(level, m_bots->currentData().toInt());
    bomber::options::botStepMs.set(level, m_speed->currentData().toInt());
}

} // namespace tilecade
