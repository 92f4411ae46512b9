#pragma once

#include "cli/command_line.h"
#include "contract/symbol_map.h"
#include "sharing/shared_pack.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <chrono>

namespace tilecade {

/// Ends a command with a message on standard error.
struct CommandError : std::exception {
    CommandError(ExitStatus exitStatus, QString text) : status(exitStatus), message(std::move(text)) {}

    ExitStatus status;
    QString message;
};

void printError(const QString& line);
/// These throw if standard output cannot be written.
void printBytes(const QByteArray& bytes);
void printLine(const QString& line);
void printJson(const QJsonObject& object);
/// To a file, or to standard output for `-`. Throws if that fails.
void writeOutput(const QString& path, const QByteArray& bytes);

/// A command's parsed arguments. What is missing or wrong throws CommandError.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(&parser) {}

    /// Empty if it was not given.
    QString file(int index = 0) const { return m_parser->positionalArguments().value(index); }
    bool has(const QString& option) const { return m_parser->isSet(option); }
    /// At least one.
    QStringList required(const QString& option) const;

    /// The first file; `-` is standard input.
    OpenedPack readLevels() const;
    /// The index that --level names, if it was given.
    std::optional<int> levelIndex(const Pack& pack) const;
    /// That one, or else all.
    QList<int> levelIndices(const Pack& pack) const;
    /// The level with the script of every --inputs. Throws unless it can be started.
    Replay run(const Pack& pack, int index) const;
    quint64 seed() const;
    std::chrono::milliseconds timeLimit() const;
    /// From every --map.
    SymbolMap symbolMap() const;

    /// Throws if the output is the first file and a pack would lose some of what that holds.
    void refuseToOverwriteForeign(const ReadPack& read, const QString& output) const;

    /// "FILE: level N: MESSAGE"
    QString aboutLevel(int index, const QString& message) const;

private:
    const QCommandLineParser* m_parser;
};

} // namespace tilecade
