#include "netplay/shared_level.h"

#include "contract/level_check.h"
#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "netplay/bounds.h"
#include "schema/pack_writer.h"

namespace tilecade::net {

Result<SharedLevel> SharedLevel::from(const LevelSchema& level)
{
    // Read back, so that the host plays exactly what its guests will.
    return read(writePack({level}));
}

Result<SharedLevel> SharedLevel::read(const QByteArray& text)
{
    if (text.size() > largestLevel)
        return Failure{tr("This level is too large for network play; the limit is 1 MiB")};
    const Result<ReadPack> pack = readPack(text, tr("The level"));
    if (!pack)
        return Failure{pack.error()};
    if (pack->levels.size() != 1)
        return Failure{tr("There must be exactly one level")};
    const LevelSchema& level = pack->levels.first();
    if (const std::optional<Problem> error = firstError(checkLevel(level)))
        return Failure{error->message};
    return SharedLevel{level, text, seatsOf(level)};
}

const OptionSpec* SharedLevel::formOption(std::optional<int> seat) const
{
    const GameKind* kind = findKind(schema);
    return kind && seat ? kind->option(kind->seatOptions.value(*seat)) : nullptr;
}

QString SharedLevel::formFor(std::optional<int> seat, const QString& choice) const
{
    const OptionSpec* option = formOption(seat);
    if (!option)
        return {};
    return option->accepts(choice) ? choice : option->valueIn(schema.options()).toString();
}

GameSetup SharedLevel::setupFor(const QStringList& choices, quint64 seed) const
{
    GameSetup setup{schema, seed, std::clamp(static_cast<int>(choices.size()), 1, seats)};
    for (int seat = 0; seat < setup.players; ++seat) {
        if (const QString form = formFor(seat, choices.value(seat)); form != formFor(seat, {}))
            setup.level.setOption(formOption(seat)->key, form);
    }
    return setup;
}

} // namespace tilecade::net
