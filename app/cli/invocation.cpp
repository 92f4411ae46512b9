#include "cli/invocation.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/solution.h"
#include "schema/file_io.h"
#include "sharing/pack_formats.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace tilecade {

void printError(const QString& line)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void printBytes(const QByteArray& bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw CommandError(ExitStatus::Negative,
                           Invocation::tr("Cannot write to standard output: %1").arg(qt_error_string()));
}

void printLine(const QString& line)
{
    printBytes(line.toUtf8() + '\n');
}

void printJson(const QJsonObject& object)
{
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void writeOutput(const QString& path, const QByteArray& bytes)
{
    if (path == u"-")
        printBytes(bytes);
    else if (const Result<> written = writeFile(path, bytes); !written)
        throw CommandError(ExitStatus::Negative, written.error());
}

QStringList Invocation::required(const QString& option) const
{
    if (!has(option))
        throw CommandError(ExitStatus::BadInput, tr("the option --%1 is missing").arg(option));
    return m_parser->values(option);
}

OpenedPack Invocation::readLevels() const
{
    const auto readStandardInput = [] {
        const QString name = tr("standard input");
        QFile input;
        input.open(stdin, QIODevice::ReadOnly);
        const Result<QByteArray> bytes = readDevice(input, name);
        return bytes ? openPack(*bytes, name) : Failure{bytes.error()};
    };
    const Result<OpenedPack> pack = file() == u"-" ? readStandardInput() : openPackFile(file());
    if (!pack)
        throw CommandError(ExitStatus::BadInput, pack.error());
    return *pack;
}

std::optional<int> Invocation::levelIndex(const Pack& pack) const
{
    if (!has("level"))
        return std::nullopt;
    const QString text = m_parser->value("level");
    const int number = text.toInt();
    if (number < 1 || number > pack.size()) {
        throw CommandError(ExitStatus::BadInput, tr("%1 has no level \"%2\": --level must be from 1 to %3")
                                                     .arg(file(), text, QString::number(pack.size())));
    }
    return number - 1;
}

QList<int> Invocation::levelIndices(const Pack& pack) const
{
    if (const std::optional<int> chosen = levelIndex(pack))
        return {*chosen};
    QList<int> all(pack.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Replay Invocation::run(const Pack& pack, int index) const
{
    Replay replay{pack[index], seed(), {}};
    for (const QString& text : required("inputs")) {
        const Result<InputScript> script = InputScript::parse(text);
        if (!script)
            throw CommandError(ExitStatus::BadInput, "--inputs: " + script.error());
        replay.scripts.append(*script);
    }
    if (const std::optional<Problem> error = firstError(checkLevel(replay.level)))
        throw CommandError(ExitStatus::Negative, aboutLevel(index, error->message));
    if (replay.players() > seatsOf(replay.level))
        throw CommandError(ExitStatus::BadInput, tr("too many --inputs: %1").arg(replay.start().error()));
    return replay;
}

quint64 Invocation::seed() const
{
    bool isValid = true;
    const quint64 seed = has("seed") ? m_parser->value("seed").toULongLong(&isValid) : 0;
    if (!isValid)
        throw CommandError(
            ExitStatus::BadInput,
            tr("--seed must be a whole number from 0, not \"%1\"").arg(m_parser->value("seed")));
    return seed;
}

std::chrono::milliseconds Invocation::timeLimit() const
{
    if (!has("seconds"))
        return SolveOptions().timeLimit;
    const double seconds = m_parser->value("seconds").toDouble();
    if (!std::isfinite(seconds) || seconds <= 0)
        throw CommandError(
            ExitStatus::BadInput,
            tr("--seconds must be a number above 0, not \"%1\"").arg(m_parser->value("seconds")));
    return std::chrono::milliseconds(static_cast<qint64>(std::ceil(std::min(seconds, 1e9) * 1000)));
}

SymbolMap Invocation::symbolMap() const
{
    SymbolMap map;
    for (const QString& text : m_parser->values("map")) {
        const SymbolGrid::Row pair = SymbolGrid::rowFromString(text);
        if (pair.size() != 3 || pair[1] != U'=') {
            throw CommandError(
                ExitStatus::BadInput,
                tr("--map must be one symbol, = and one symbol, such as '#=x' or '.= ', not \"%1\"")
                    .arg(text));
        }
        if (map.value(pair[0], pair[2]) != pair[2])
            throw CommandError(ExitStatus::BadInput,
                               tr("--map gives %1 two meanings").arg(quotedSymbol(pair[0])));
        map.insert(pair[0], pair[2]);
    }
    return map;
}

void Invocation::refuseToOverwriteForeign(const ReadPack& read, const QString& output) const
{
    if (read.form == SourceForm::Foreign && output != u"-" && QFileInfo::exists(output) &&
        QFileInfo(output) == QFileInfo(file())) {
        throw CommandError(
            ExitStatus::Negative,
            tr("%1 holds more than a pack of levels and is not overwritten; give another name").arg(output));
    }
}

QString Invocation::aboutLevel(int index, const QString& message) const
{
    return tr("%1: level %2: %3").arg(file(), QString::number(index + 1), message);
}

} // namespace tilecade
