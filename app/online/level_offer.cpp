#include "online/level_offer.h"

#include "contract/resolved_level.h"
#include "contract/shared_options.h"
#include "online/level_texts.h"

#include <QtConcurrentRun>

namespace tilecade {

std::optional<QString> LevelOffer::obstacleIn(const LevelSchema& level)
{
    const QString unplayable = tr("This level cannot be played. %1.");
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    if (!resolved)
        return unplayable.arg(resolved.error());
    if (const std::optional<Problem> error = resolved->error())
        return unplayable.arg(error->message);
    if (resolved->seats() < 2)
        return tr("This level has no room for a second player.");
    return std::nullopt;
}

LevelOffer::LevelOffer(const Pack& pack, int first, const Pack& others, const Settings& settings)
    : m_settings(&settings), m_entries{entryFor(pack, first)}
{
    if (isBattle(pack[first]))
        m_bots = shared_options::bots.in(pack[first]);
    connect(&m_listing, &QFutureWatcherBase::finished, this, &LevelOffer::takeListing);
    connect(&m_packing, &QFutureWatcherBase::finished, this, &LevelOffer::takePacked);
    m_listing.setFuture(QtConcurrent::run(&LevelOffer::list, pack, first, others));
}

void LevelOffer::choose(int index)
{
    LevelSchema level = m_settings->withBattleChoices(m_entries[index].level);
    if (m_bots && isBattle(level))
        shared_options::bots.set(level, *m_bots);
    m_candidate = index;
    m_packing.cancel();
    m_packing.setFuture(QtConcurrent::run(&net::SharedLevel::from, level));
}

void LevelOffer::setBots(int count)
{
    m_bots = count;
    chooseAgain();
}

LevelOffer::Entry LevelOffer::entryFor(const Pack& pack, int index)
{
    return {withSharedTexts(pack[index], index), pack[index].title(index)};
}

LevelOffer::Listing LevelOffer::list(const Pack& pack, int first, const Pack& others)
{
    Listing listing;
    for (int index = 0; index < pack.size(); ++index) {
        if (index == first)
            listing.first = static_cast<int>(listing.entries.size());
        if (index == first || !obstacleIn(pack[index]))
            listing.entries.append(entryFor(pack, index));
    }
    for (int index = 0; index < others.size(); ++index) {
        if (!obstacleIn(others[index]))
            listing.entries.append(entryFor(others, index));
    }
    return listing;
}

void LevelOffer::takeListing()
{
    const Listing listing = m_listing.result();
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
