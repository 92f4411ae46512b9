#include "arcade/battle_menu.h"

#include "bomber/symbols.h"
#include "contract/registry.h"

#include <QComboBox>

namespace tilecade {

BattleMenu::BattleMenu(ThemeLibrary& themes, Settings& settings)
    : PartyMenu(themes, settings), m_bots(addList("bots", tr("Bots"))),
      m_speed(addList("botSpeed", tr("Bot speed")))
{
    connect(m_bots, &QComboBox::activated, this, [this] { m_wantedBots = m_bots->currentData().toInt(); });
    connect(m_speed, &QComboBox::activated, this, [this] { m_wantedSpeed = m_speed->currentIndex(); });
}

bool BattleMenu::isBattle(const LevelSchema& level)
{
    return level.game() == u"bomber" && (level.rows.height() == 0 ? optionValue(level, u"battle").toBool()
                                                                  : !level.rows.find(bomber::door));
}

void BattleMenu::offerChoices(const LevelSchema& level)
{
    const auto drawn = static_cast<int>(level.rows.findAll(bomber::bot).size());
    const int fewest = players() + drawn > 1 || !isBattle(level) ? 0 : 1;
    const int most = isBattle(level) ? seatsOf(level) - players() : 0;
    Choices counts;
    for (int added = fewest; added <= most; ++added)
        counts.append({QString::number(drawn + added), added});
    fill(*m_bots, counts, std::max(fewest, m_wantedBots.value_or(optionValue(level, u"bots").toInt())));

    const int usual = optionValue(level, u"botStepMs").toInt();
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
        level.setOption("bots", m_bots->currentData().toInt());
    level.setOption("botStepMs", m_speed->currentData().toInt());
}

} // namespace tilecade
