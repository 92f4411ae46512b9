#include "support/levels.h"

#include "contract/pack_reader.h"
#include "replay/replay.h"
#include "schema/file_io.h"

#include <QDir>

namespace tilecade::test {
namespace {

template <typename T>
T required(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error()));
    return *result;
}

} // namespace

QString dataPath(const QString& name)
{
    return TILECADE_SOURCE_DIR "/tests/data/" + name;
}

QByteArray bytesOf(const QString& path)
{
    return required(readFile(path));
}

void putFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    required(writeFile(path, bytes));
}

Pack packAt(const QString& path)
{
    return required(readPackFile(path)).levels;
}

QStringList campaignFiles()
{
    const QString folder = TILECADE_SOURCE_DIR "/levels/";
    return {folder + "meadow.json", folder + "cavern.json", folder + "citadel.json"};
}

QStringList arcadeFiles()
{
    const QString folder = TILECADE_SOURCE_DIR "/levels/";
    return {folder + "snake.json",      folder + "adventure.json", folder + "frost.json",
            folder + "clockworks.json", folder + "bomber.json",    folder + "arenas.json",
            folder + "blocks.json"};
}

Pack adventureLevels()
{
    return builtInPack("adventure") + builtInPack("frost") + builtInPack("clockworks");
}

Pack builtInPack(const QString& name)
{
    return packAt(TILECADE_SOURCE_DIR "/levels/" + name + ".json");
}

QString publicPath(const QString& name)
{
    return TILECADE_SOURCE_DIR "/../shared/public/" + name;
}

QStringList publicPackFiles()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(publicPath({})).entryInfoList({"*levels*.json"}))
        paths.append(file.absoluteFilePath());
    return paths;
}

LevelSchema levelOf(const QStringList& rows)
{
    return {SymbolGrid::fromStrings(rows)};
}

LevelSchema levelOf(const QString& game, const QStringList& rows, const QByteArray& options)
{
    LevelSchema level =
        required(readPack(R"({"rows": [], "options": )" + options + '}', "options")).levels.first();
    level.rows = SymbolGrid::fromStrings(rows);
    level.properties.set("game", game);
    return level;
}

InputScript scriptOf(const QString& text)
{
    return required(InputScript::parse(text));
}

void play(Game& game, const QString& first, const QString& second)
{
    const Replay inputs{{}, 0, {scriptOf(first), second.isEmpty() ? InputScript() : scriptOf(second)}};
    for (int tick = 0; tick < inputs.ticks(); ++tick)
        game.step(inputs.inputsAt(tick));
}

LevelSchema randomLevel(Random& random)
{
    const int width = random.between(8, 45);
    const int height = random.between(6, 28);
    SymbolGrid rows(QSize(width, height));
    const int sparseness = random.between(6, 150);
    constexpr std::u32string_view scattered = U"xxxxxxxxxx!oo=|v";
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (y == height - 1)
                rows.set({x, y}, U'x');
            else if (random.below(sparseness) == 0)
                rows.set({x, y}, scattered[random.below(static_cast<int>(scattered.size()))]);
        }
    }
    const int x = random.between(1, width - 1);
    const QPoint start(x, random.between(2, height - 2));
    rows.set(start, U'@');
    rows.set(start - QPoint(0, 1), emptySymbol);
    rows.set({0, random.below(height - 1)}, U'o');
    return {rows};
}

InputScript randomScript(Random& random, int ticks)
{
    InputScript script;
    while (script.ticks() < ticks) {
        const Buttons buttons = Buttons::fromInt(random.below(8));
        script.append(buttons, random.between(1, 45));
    }
    script.truncate(ticks);
    return script;
}

} // namespace tilecade::test
