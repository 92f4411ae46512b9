#include "online/level_offer.h"

#include "arcade/battle_menu.h"
#include "contract/level_check.h"
#include "contract/registry.h"
#include "online/level_texts.h"

#include <QtConcurrentRun>

namespace tilecade {

std::optional<QString> LevelOffer::obstacleIn(const LevelSchema& level)
{
    if (const std::optional<Problem> error = firstError(checkLevel(level)))
        return tr("This level cannot be played. %1.").arg(error->message);
    if (seatsOf(level) < 2)
        return tr("This level has no room for a second player.");
    return std::nullopt;
}

LevelOffer::LevelOffer(const Pack& pack, int first) : m_entries{entryFor(pack, first)}
{
    connect(&m_listing, &QFutureWatcherBase::finished, this, &LevelOffer::takeListing);
    connect(&m_packing, &QFutureWatcherBase::finished, this, &LevelOffer::takePacked);
    m_listing.setFuture(QtConcurrent::run(&LevelOffer::list, pack, first));
}

QStringList LevelOffer::titles() const
{
    QStringList all;
    for (const Entry& entry : m_entries)
        all.append(entry.title);
    return all;
}

void LevelOffer::choose(int index)
{
    const LevelSchema before = m_entries[m_candidate.value_or(m_chosen)].level;
    LevelSchema& level = m_entries[index].level;
    if (BattleMenu::isBattle(before) && BattleMenu::isBattle(level)) { // The bots come along.
        for (const QString key : {"bots", "botStepMs"})
            level.setOption(key, optionValue(before, key));
    }
    m_candidate = index;
    m_packing.cancel();
    m_packing.setFuture(QtConcurrent::run(&net::SharedLevel::from, level));
}

void LevelOffer::setBots(int count)
{
    const int index = m_candidate.value_or(m_chosen);
    m_entries[index].level.setOption("bots", count);
    choose(index);
}

LevelOffer::Entry LevelOffer::entryFor(const Pack& pack, int index)
{
    return {withSharedTexts(pack[index], index), pack[index].title(index)};
}

LevelOffer::Listing LevelOffer::list(const Pack& pack, int first)
{
    Listing listing;
    for (int index = 0; index < pack.size(); ++index) {
        if (index == first)
            listing.first = static_cast<int>(listing.entries.size());
        if (index == first || !obstacleIn(pack[index]))
            listing.entries.append(entryFor(pack, index));
    }
    return listing;
}

void LevelOffer::takeListing()
{
    Listing listing = m_listing.result();
    listing.entries[listing.first] = m_entries.first(); // Its bots may have been set meanwhile.
    m_entries = listing.entries;
    m_chosen = listing.first;
    if (m_candidate)
        m_candidate = listing.first;
    emit listed();
}

void LevelOffer::takePacked()
{
    const int index = std::exchange(m_candidate, std::nullopt).value_or(m_chosen);
    const Result<net::SharedLevel> level = m_packing.result();
    if (!level) {
        emit refused(level.error());
        return;
    }
    m_chosen = index;
    emit packed(*level);
}

} // namespace tilecade
