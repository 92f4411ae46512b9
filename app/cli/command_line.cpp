#include "cli/command_line.h"

#include "cli/commands.h"
#include "settings/languages.h"

#include <QFileInfo>

#include <algorithm>

namespace tilecade {
namespace {

struct CommandSpec {
    QString name;
    QString usage;
    QString summary;
    int fewestFiles;
    int mostFiles;
    QStringList options;
    CommandOutcome (*run)(const Invocation&);

    QString synopsis() const { return QStringList{"tilecade", name, usage}.join(u' ').simplified(); }
};

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    static CommandOutcome run(QStringList arguments)
    {
        const QList<CommandSpec> all = commands();
        const auto named = std::find_if(all.begin() + 1, all.end(), [&](const CommandSpec& spec) {
            return spec.name == arguments.value(1);
        });
        const CommandSpec& command = named == all.end() ? all.first() : *named;
        if (named != all.end())
            arguments.removeAt(1);

        QCommandLineParser parser;
        parser.addOptions(
            {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
        for (const QCommandLineOption& option : options()) {
            if (command.options.contains(option.names().last()))
                parser.addOption(option);
        }
        const bool isParsed = parser.parse(arguments);
        const QStringList files = parser.positionalArguments();
        if (parser.isSet("help") || parser.isSet("version")) {
            printLine(parser.isSet("help") ? help() : "tilecade " + QCoreApplication::applicationVersion());
            return {};
        }
        if (named == all.end() && !files.isEmpty() && !files.first().contains(u'.') &&
            !QFileInfo::exists(files.first()))
            throw CommandError(
                ExitStatus::BadInput,
                tr("\"%1\" is neither a command nor a file; see tilecade --help").arg(files.first()));
        if (!isParsed || files.size() < command.fewestFiles || files.size() > command.mostFiles) {
            const QString cause = !isParsed ? parser.errorText()
                                  : files.size() > command.mostFiles
                                      ? tr("Unexpected argument \"%1\".").arg(files[command.mostFiles])
                                      : tr("A file name is missing.");
            throw CommandError(ExitStatus::BadInput, tr("%1\nUsage: %2").arg(cause, command.synopsis()));
        }
        if (parser.optionNames().contains("json")) // What programs read is the same on every system.
            installLanguage("en");
        return command.run(Invocation(parser));
    }

private:
    static QList<CommandSpec> commands() { return levelCommands() + outputCommands(); }

    static QList<CommandSpec> levelCommands()
    {
        return {
            {"", "[FILE]", tr("Opens the level list, or a pack or replay."), 0, 1, {}, Commands::home},
            {"play", "FILE [--level N]", tr("Starts playing."), 1, 1, {"level"}, Commands::play},
            {"edit", "[FILE]", tr("Opens the editor."), 0, 1, {}, Commands::edit},
            {"check",
             "FILE [--json]",
             tr("Lists the problems; exit 1 if any is an error."),
             1,
             1,
             {"json"},
             Commands::check},
            {"convert",
             "IN OUT [--map FROM=TO]...",
             tr("Reads any form and writes a pack. - is standard input or output. --map '#=x' replaces a "
                "symbol."),
             2,
             2,
             {"map"},
             Commands::convert},
            {"simulate",
             "FILE [--level N] [--seed N] --inputs SCRIPT [--trace]",
             tr("Runs a script such as \"30R 12RU 5-\" and prints the state as JSON."),
             1,
             1,
             {"level", "seed", "inputs", "trace"},
             Commands::simulate},
            {"solve",
             "FILE [--level N] [--seconds S] [--json]",
             tr("Looks for a winning route in each level; exit 1 unless all have one."),
             1,
             1,
             {"level", "seconds", "json"},
             Commands::solve},
            {"analyze",
             "FILE [--level N] [--seconds S] [--json]",
             tr("Says how hard each level is, or why it cannot be won; exit 1 unless all can be."),
             1,
             1,
             {"level", "seconds", "json"},
             Commands::analyze},
            {"repair",
             "FILE [--level N] [--seconds S] [--json] [-o OUT]",
             tr("Looks for the fewest edits that make each level winnable; exit 1 if one stays broken."),
             1,
             1,
             {"level", "seconds", "json", "output"},
             Commands::repair},
        };
    }

    static QList<CommandSpec> outputCommands()
    {
        return {
            {"render",
             "FILE [--level N] [--classic] -o OUT.png",
             tr("Draws a level."),
             1,
             1,
             {"level", "classic", "output"},
             Commands::render},
            {"code",
             "FILE [--level N] [--seed N] [--inputs SCRIPT]",
             tr("Prints the pack or one level as a code to share, with a winning run if one is given."),
             1,
             1,
             {"level", "seed", "inputs"},
             Commands::code},
            {"export",
             "FILE [--level N] [--seed N] [--inputs SCRIPT] -o OUT",
             tr("Writes a web page (.html), a card (.png) or a Tiled map (.tmx, .tmj)."),
             1,
             1,
             {"level", "seed", "inputs", "output"},
             Commands::exportLevels},
            {"relay",
             "[--listen ADDRESS] [--port N]",
             tr("Runs the room server for network play, on loopback unless told otherwise."),
             0,
             0,
             {"listen", "port"},
             Commands::relay},
        };
    }

    static QList<QCommandLineOption> options()
    {
        return {{"level", {}, "N"},           {"seed", {}, "N"},
                {"inputs", {}, "SCRIPT"},     {"seconds", {}, "S"},
                {"listen", {}, "ADDRESS"},    {"port", {}, "N"},
                {{"o", "output"}, {}, "OUT"}, QCommandLineOption("json"),
                QCommandLineOption("trace"),  QCommandLineOption("classic"),
                {"map", {}, "FROM=TO"}};
    }

    static QString help()
    {
        QString text = tr("Tilecade: play, draw and prove grid-game levels.") + "\n\n";
        for (const CommandSpec& command : commands())
            text += "  " + command.synopsis() + "\n      " + command.summary + u'\n';
        return text + u'\n' +
               tr("Levels count from 1, cells from 0. Exit status: 0 fine, 1 a negative answer or a failed\n"
                  "write, 2 unreadable input or wrong usage.");
    }
};

} // namespace

CommandOutcome runCommandLine(const QStringList& arguments)
{
    try {
        return CommandLine::run(arguments);
    } catch (const CommandError& error) {
        printError("tilecade: " + error.message);
        return {error.status};
    }
}

} // namespace tilecade
