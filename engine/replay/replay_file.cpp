#include "replay/replay_file.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "schema/file_io.h"
#include "schema/json_text.h"
#include "schema/level_reader.h"
#include "schema/pack_writer.h"

#include <QDir>

namespace tilecade {
namespace {

constexpr int replayVersion = 1;

class ReplayReader {
    Q_DECLARE_TR_FUNCTIONS(ReplayReader)

public:
    static Replay read(const SourceText& source)
    {
        const JsonTree tree(source, 0);
        if (const qsizetype rest = source.skipBlanks(tree.end()); rest < source.size())
            throw ReadError(rest, tr("there is more text after the end of the replay"));
        const JsonNode root = tree.root();
        if (const JsonNode version = require(root, u"tilecadeReplay"); version.toValue() != replayVersion)
            throw ReadError(version.offset(), tr("this version of Tilecade reads replays of version 1 only"));

        const JsonNode levelNode = require(root, u"level");
        const LevelSchema level = readLevel(levelNode).level;
        if (const std::optional<Problem> error = firstError(checkLevel(level)))
            throw ReadError(levelNode.offset(), tr("its level cannot be played: %1").arg(error->message));
        return {level, readSeed(require(root, u"seed")),
                readScripts(require(root, u"inputs"), seatsOf(level))};
    }

private:
    static JsonNode require(const JsonNode& root, QStringView key)
    {
        const std::optional<JsonNode> value = root.member(key);
        if (!value)
            throw ReadError(root.offset(), tr("this is not a whole replay: it has no \"%1\"").arg(key));
        return *value;
    }

    static quint64 readSeed(const JsonNode& node)
    {
        bool isValid = false;
        const quint64 seed = node.spelling().toULongLong(&isValid);
        if (!isValid)
            throw ReadError(node.offset(), tr("\"seed\" must be a whole number from 0"));
        return seed;
    }

    static QList<InputScript> readScripts(const JsonNode& node, int seats)
    {
        const std::vector<JsonNode> items = node.items();
        if (node.type() != JsonNode::Type::Array || items.empty() || std::ssize(items) > seats)
            throw ReadError(node.offset(), tr("\"inputs\" must be a list with one script for each player"));
        QList<InputScript> scripts;
        for (const JsonNode& item : items) {
            if (!item.isText())
                throw ReadError(item.offset(), tr("an input script must be text in quotes"));
            const Result<InputScript> script = InputScript::parse(item.text());
            if (!script)
                throw ReadError(item.offset(), script.error());
            scripts.append(*script);
        }
        return scripts;
    }
};

} // namespace

QByteArray writeReplay(const Replay& replay)
{
    QByteArrayList scripts;
    for (const InputScript& script : replay.scripts)
        scripts.append(jsonText(script.toString()));
    return "{\n  \"tilecadeReplay\": " + QByteArray::number(replayVersion) +
           ",\n  \"seed\": " + QByteArray::number(replay.seed) + ",\n  \"inputs\": [" + scripts.join(", ") +
           "],\n  \"level\": " + writeLevel(replay.level) + "\n}\n";
}

Result<Replay> readReplay(const QByteArray& bytes, const QString& name)
{
    const SourceText source(bytes);
    try {
        return ReplayReader::read(source);
    } catch (const ReadError& error) {
        return Failure{source.describe(name, error)};
    }
}

Result<Replay> readReplayFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return Failure{bytes.error()};
    return readReplay(*bytes, QDir::toNativeSeparators(path));
}

bool isReplayFile(const QString& path)
{
    if (path.endsWith(u".replay", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(64).contains("\"tilecadeReplay\"");
}

} // namespace tilecade
