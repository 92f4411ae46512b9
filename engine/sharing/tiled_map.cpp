#include "sharing/tiled_map.h"

#include "schema/json_text.h"
#include "schema/json_tree.h"
#include "sharing/pack_format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilecade::tiled {
namespace {

class TiledProperties {
    Q_DECLARE_TR_FUNCTIONS(TiledProperties)
};

bool fitsXml(Symbol symbol)
{
    return symbol >= U' ' && !QChar::isSurrogate(symbol) && !QChar::isNonCharacter(symbol) &&
           symbol != U'\ufeff';
}

bool isPlainLine(const QString& text)
{
    return std::ranges::all_of(SymbolGrid::rowFromString(text), fitsXml);
}

/// Outside a string JSON has no character that would need this.
QString jsonForXml(const QByteArray& json)
{
    QString text;
    for (const Symbol symbol : QString::fromUtf8(json).toUcs4()) {
        if (fitsXml(symbol)) {
            text += symbolText(symbol);
            continue;
        }
        for (const char16_t unit : QChar::fromUcs4(symbol))
            text += QString::asprintf("\\u%04x", unit);
    }
    return text;
}

QJsonObject property(const QString& name, const char* type, const QJsonValue& value)
{
    return {{"name", name}, {"type", type}, {"value", value}};
}

/// Null for a value that has to be written as JSON text.
const char* tiledTypeOf(const LevelProperties::Entry& entry)
{
    if (entry.value.isBool())
        return "bool";
    if (entry.json == QByteArray::number(entry.value.toInt()))
        return "int";
    return entry.value.isString() && isPlainLine(entry.value.toString()) ? "string" : nullptr;
}

/// With the level reader's own parser, which keeps the order of keys and the digits of numbers.
std::optional<LevelProperties::Entry> entryFromJson(const QString& key, const QString& json)
{
    const SourceText source(json.toUtf8());
    try {
        const JsonTree tree(source, source.skipBlanks(0));
        if (source.skipBlanks(tree.end()) == source.size())
            return LevelProperties::Entry{key, tree.root().toValue(), tree.root().toJson()};
    } catch (const ReadError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

/// Empty for another program's map.
QJsonObject layoutOf(const QJsonObject& map)
{
    const QJsonValue text = propertiesOf(map).value(layoutProperty);
    const QJsonObject layout = QJsonDocument::fromJson(text.toString().toUtf8()).object();
    if (!text.isUndefined() && !layout["version"].isDouble())
        throw FormatError(TiledProperties::tr("the map's property \"%1\" is damaged").arg(layoutProperty));
    if (layout["version"].toDouble() > layoutVersion)
        throw FormatError(TiledProperties::tr("this map was exported by a newer Tilecade"));
    return layout;
}

QSize mapSizeOf(const SymbolGrid& rows)
{
    return rows.size().expandedTo({1, 1});
}

} // namespace

QJsonObject propertiesOf(const QJsonObject& owner)
{
    QJsonObject byName = owner["properties"].toObject(); // Before Tiled 1.2.
    for (const QJsonValue item : owner["properties"].toArray())
        byName.insert(item["name"].toString(), item["value"]);
    return byName;
}

QJsonArray mapPropertiesOf(const LevelSchema& level)
{
    QJsonArray properties;
    QJsonArray keys;
    for (const LevelProperties::Entry& entry : level.properties.entries()) {
        QJsonObject key{{"key", QString::fromUtf8(jsonText(entry.key))}};
        const char* type = tiledTypeOf(entry);
        if (entry.key == layoutProperty || entry.key.isEmpty() || !isPlainLine(entry.key)) {
            key["value"] = QString::fromUtf8(entry.json);
            keys.append(key);
        } else if (type) {
            properties.append(property(entry.key, type, entry.value));
            keys.append(entry.key);
        } else {
            properties.append(property(entry.key, "string", jsonForXml(entry.json)));
            keys.append(QJsonObject{{"json", entry.key}});
        }
    }
    QJsonObject layout{{"version", layoutVersion}, {"keys", keys}};
    QJsonArray lengths;
    bool isRagged = level.rows.size().isEmpty();
    for (int y = 0; y < level.rows.height(); ++y) {
        lengths.append(level.rows.rowLength(y));
        isRagged = isRagged || level.rows.rowLength(y) < level.rows.width();
    }
    if (isRagged)
        layout["rowLengths"] = lengths;
    properties.append(property(layoutProperty, "string", jsonForXml(jsonText(layout))));
    return properties;
}

LevelProperties levelPropertiesOf(const QJsonObject& map, QList<Problem>& notes)
{
    QJsonObject left = propertiesOf(map);
    left.remove(layoutProperty);
    QList<LevelProperties::Entry> entries;
    const auto addAsJson = [&](const QString& key, const QString& json) {
        const std::optional<LevelProperties::Entry> entry = entryFromJson(key, json);
        if (!entry)
            throw FormatError(TiledProperties::tr("the map's property \"%1\" is not JSON").arg(key));
        entries.append(*entry);
    };
    const auto add = [&](const QString& key, bool isJson) {
        const QJsonValue value = left.take(key);
        if (isJson && value.isString())
            addAsJson(key, value.toString());
        else if (!value.isUndefined())
            entries.append({key, value, jsonText(value)});
    };
    for (const QJsonValue key : layoutOf(map)["keys"].toArray()) {
        if (const std::optional<LevelProperties::Entry> name = entryFromJson({}, key["key"].toString()))
            addAsJson(name->value.toString(), key["value"].toString());
        else
            add(key["json"].toString(key.toString()), key.isObject());
    }
    if (!left.take(u"rows").isUndefined())
        notes.append({Severity::Warning, TiledProperties::tr("The map's property \"rows\" is left out")});
    for (const QString& key : left.keys()) {
        const bool isKeyOfObjects = key == u"options" || key == u"signs";
        add(key, isKeyOfObjects && entryFromJson(key, left[key].toString()));
    }
    return LevelProperties(entries);
}

SymbolGrid withExportedLengths(const SymbolGrid& rows, const QJsonObject& map)
{
    const QJsonValue stored = layoutOf(map)["rowLengths"];
    const QJsonArray lengths = stored.toArray();
    int width = 0;
    for (const QJsonValue length : lengths)
        width = std::max(width, length.toInt());
    const QSize exported = QSize(width, static_cast<int>(lengths.size())).expandedTo({1, 1});
    if (!stored.isArray() || mapSizeOf(rows) != exported)
        return rows;
    QList<SymbolGrid::Row> cut = rows.rows();
    for (int y = 0; y < cut.size(); ++y) {
        while (cut[y].size() > std::max(0, lengths.at(y).toInt()) && cut[y].last() == emptySymbol)
            cut[y].removeLast();
    }
    if (lengths.isEmpty() && cut.value(0).isEmpty())
        cut.clear();
    return SymbolGrid(cut);
}

QString symbolName(Symbol symbol)
{
    return fitsXml(symbol) ? symbolText(symbol) : QString::asprintf("U+%04X", static_cast<uint>(symbol));
}

std::optional<Symbol> symbolNamed(const QString& name)
{
    if (const SymbolGrid::Row symbols = SymbolGrid::rowFromString(name); symbols.size() == 1)
        return symbols.first();
    bool isNumber = false;
    const uint code = name.mid(2).toUInt(&isNumber, 16);
    if (name.startsWith(u"U+") && isNumber && code <= QChar::LastValidCodePoint)
        return code;
    return std::nullopt;
}

} // namespace tilecade::tiled
