#include "contract/registry.h"

#include "contract/resolved_level.h"
#include "contract/shared_options.h"
#include "schema/json_text.h"

#include <QCryptographicHash>

#include <algorithm>

namespace tilecade {
namespace {

QList<const GameKind*>& kindRegistry()
{
    static QList<const GameKind*> kinds = builtInGames();
    return kinds;
}

} // namespace

Result<> registerGame(const GameKind& kind)
{
    if (std::ranges::count(gameKinds(), kind.id, &GameKind::id) > 0)
        return Failure{
            QCoreApplication::translate("Registry", "There is already a game called \"%1\"").arg(kind.id)};
    kindRegistry().append(&kind);
    return {};
}

const QList<const GameKind*>& gameKinds()
{
    return kindRegistry();
}

QList<BuiltInPack> builtInPacks()
{
    QList<BuiltInPack> packs;
    for (const GameKind* kind : gameKinds())
        packs += kind->packs;
    std::ranges::stable_sort(packs, {}, &BuiltInPack::position);
    return packs;
}

Result<const GameKind*> kindOf(const LevelSchema& level)
{
    const QString id = level.game();
    const auto first = std::ranges::find(gameKinds(), id, &GameKind::id);
    const QJsonValue format = level.properties.value(u"format");
    const double number = format.isUndefined() ? LevelSchema::currentFormat : format.toDouble();
    for (const GameKind* kind = first != gameKinds().end() ? *first : nullptr; kind;
         kind = kind->laterFormat) {
        if (kind->format != number)
            continue;
        // The reader carries along what it cannot read in a later format.
        if (level.hasNewerFormat() && !level.properties.value(u"rows").isUndefined())
            return Failure{QCoreApplication::translate("Registry", "\"rows\" must be a list of quoted rows")};
        return kind;
    }
    if (number != LevelSchema::currentFormat) {
        const QString message =
            level.hasNewerFormat()
                ? QCoreApplication::translate("Registry",
                                              "This level has format %1 and needs a newer Tilecade")
                : QCoreApplication::translate("Registry", "\"format\" must be a whole number from 1, not %1");
        return Failure{message.arg(QString::fromUtf8(jsonText(format)))};
    }
    return Failure{
        QCoreApplication::translate("Registry", "This version of Tilecade has no game called \"%1\"")
            .arg(id)};
}

const GameKind* findKind(const LevelSchema& level)
{
    const Result<const GameKind*> kind = kindOf(level);
    return kind ? *kind : nullptr;
}

PlayTraits traitsOf(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind ? kind->traits : PlayTraits();
}

bool isArcade(const LevelSchema& level)
{
    return traitsOf(level).result == PlayTraits::Result::Score;
}

bool isCourse(const LevelSchema& level)
{
    return findKind(level) && traitsOf(level).camera == PlayTraits::Camera::FollowsPlayer;
}

bool isBattle(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind && kind->takesBots && kind->takesBots(level);
}

bool isEndless(const LevelSchema& level)
{
    return valueIfListed(shared_options::goal, level) == 0;
}

std::optional<LevelSchema> importLevel(const JsonNode& root)
{
    for (const GameKind* kind : gameKinds()) {
        if (std::optional<LevelSchema> level = kind->importLevel ? kind->importLevel(root) : std::nullopt)
            return level;
    }
    return std::nullopt;
}

QJsonValue optionValue(const LevelSchema& level, QStringView key)
{
    const GameKind* kind = findKind(level);
    const OptionSpec* spec = kind ? kind->option(key) : nullptr;
    return spec ? spec->valueIn(level.options()) : QJsonValue(QJsonValue::Undefined);
}

int seatsOf(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    if (!kind)
        return 1;
    return kind->seats ? kind->seats(level) : kind->mostPlayers;
}

Result<std::unique_ptr<Game>> startGame(const LevelSchema& level, quint64 seed)
{
    return startGame(level, seed, 1);
}

Result<std::unique_ptr<Game>> startGame(const LevelSchema& level, quint64 seed, int players)
{
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    return resolved ? resolved->start(seed, players) : Failure{resolved.error()};
}

QString contentId(const LevelSchema& level)
{
    QByteArray content = level.game().toUtf8() + '\n' + QByteArray::number(level.rows.width()) + '\n';
    for (SymbolGrid::Row row : level.rows.rows()) {
        while (row.endsWith(emptySymbol))
            row.removeLast();
        appendJsonString(content, row);
    }
    if (const GameKind* kind = findKind(level)) {
        QJsonObject rules;
        for (const OptionSpec& spec : kind->options) {
            const QJsonValue value = spec.valueIn(level.options());
            if (spec.effect == OptionEffect::Rules && value != spec.defaultValue)
                rules[spec.key] = value;
        }
        content += jsonText(rules);
        if (kind->format > LevelSchema::currentFormat)
            content += QByteArray::number(kind->format);
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).first(16).toHex());
}

} // namespace tilecade
