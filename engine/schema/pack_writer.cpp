#include "schema/pack_writer.h"

#include "schema/json_text.h"

namespace tilecade {
namespace {

QByteArray writeRows(const SymbolGrid& rows, const QByteArray& indent)
{
    if (rows.height() == 0)
        return "[]";
    QByteArray out = "[";
    for (int y = 0; y < rows.height(); ++y) {
        out += (y > 0 ? ",\n  " : "\n  ") + indent;
        appendJsonString(out, rows.rows()[y]);
    }
    return out + '\n' + indent + ']';
}

} // namespace

QByteArray writeLevel(const LevelSchema& level)
{
    if (level.properties.entries().isEmpty())
        return writeRows(level.rows, "  ");
    QByteArrayList members;
    for (const LevelProperties::Entry& entry : level.properties.entries())
        members.append(jsonText(entry.key) + ": " + entry.json);
    if (level.properties.value(u"rows").isUndefined())
        members.append("\"rows\": " + writeRows(level.rows, "    "));
    return "{\n    " + members.join(",\n    ") + "\n  }";
}

QByteArray writePack(const Pack& pack)
{
    QByteArrayList levels;
    for (const LevelSchema& level : pack)
        levels.append(writeLevel(level));
    return "[\n  " + levels.join(",\n  ") + "\n]\n";
}

QByteArray writePack(const Pack& pack, const PackHeader& header)
{
    if (header.isEmpty())
        return writePack(pack);
    QByteArray out = "{\n";
    if (!header.keys.value(u"title").isString() && !header.keys.value(u"author").isString())
        out += "  \"title\": \"\",\n"; // The reader knows this form by one of the two.
    for (const LevelProperties::Entry& entry : header.keys.entries())
        out += "  " + jsonText(entry.key) + ": " + entry.json + ",\n";
    return out + "  \"levels\": " + writePack(pack).chopped(1).replace('\n', "\n  ") + "\n}\n";
}

} // namespace tilecade
