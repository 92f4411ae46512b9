#include "sharing/maker_runs.h"

#include "contract/registry.h"
#include "search/search.h"
#include "sharing/pack_format.h"

#include <QLocale>

namespace tilecade {
namespace {

class MakerRunTexts {
    Q_DECLARE_TR_FUNCTIONS(MakerRunTexts)
};

/// For all the runs of one code.
constexpr std::chrono::seconds timeForReplays{5};

/// Such as a form. The level is the same with any of them.
QStringList playerChoicesOf(const LevelSchema& level)
{
    QStringList keys;
    const GameKind* kind = findKind(level);
    for (const OptionSpec& spec : kind ? kind->options : QList<OptionSpec>()) {
        if (spec.effect == OptionEffect::PlayerChoice)
            keys.append(spec.key);
    }
    return keys;
}

Replay makerRunFromJson(const QJsonValue& json, const LevelSchema& level)
{
    Replay run{level, json[u"seed"].toString().toULongLong(), {}};
    for (const QString& key : playerChoicesOf(level)) {
        if (json[u"choices"][key] != level.options().value(key))
            run.level.setOption(key, json[u"choices"][key]);
    }
    for (const QJsonValue text : json[u"inputs"].toArray()) {
        const Result<InputScript> script = InputScript::parse(text.toString());
        if (!script)
            throw FormatError(script.error());
        run.scripts.append(*script);
    }
    return run;
}

} // namespace

QJsonArray makerRunsAsJson(const MakerRuns& runs)
{
    QJsonArray list;
    for (const auto& [index, run] : runs.asKeyValueRange()) {
        QJsonArray inputs;
        for (const InputScript& script : run.scripts)
            inputs.append(script.toString());
        QJsonObject choices;
        for (const QString& key : playerChoicesOf(run.level))
            choices.insert(key, run.level.options().value(key));
        list.append(QJsonObject{{"level", index + 1},
                                {"seed", QString::number(run.seed)},
                                {"inputs", inputs},
                                {"choices", choices}});
    }
    return list;
}

void addMakerRuns(const QJsonArray& runs, OpenedPack& pack)
{
    const QDeadlineTimer deadline(timeForReplays);
    int previous = -1;
    for (const QJsonValue json : runs) {
        const int index = std::max(json[u"level"].toInt(), 0) - 1;
        if (index <= std::exchange(previous, index) || index >= pack.levels.size())
            throw FormatError(MakerRunTexts::tr("the code has a run that belongs to none of its levels"));
        if (const std::optional<Replay> win =
                cutAtWin(makerRunFromJson(json, pack.levels[index]), deadline)) {
            pack.runs.insert(index, *win);
        } else {
            pack.notes[index].append(
                {Severity::Warning,
                 deadline.hasExpired()
                     ? MakerRunTexts::tr("The maker's run takes too long to check, and is left out")
                     : MakerRunTexts::tr("The maker's run does not win, and is left out")});
        }
    }
}

std::optional<Replay> cutAtWin(Replay run, QDeadlineTimer deadline)
{
    if (deadline.hasExpired() || run.scripts.isEmpty())
        return std::nullopt;
    const Result<std::unique_ptr<Game>> game = run.start();
    StopCheck stop(deadline, {});
    const std::optional<Solution> win = game ? confirmWin(**game, run.scripts, stop) : std::nullopt;
    if (!win)
        return std::nullopt;
    run.scripts = win->scripts();
    return run;
}

QString describeMakerRun(const Replay& run)
{
    return MakerRunTexts::tr("Cleared by its maker in %1").arg(formatSeconds(run.ticks()));
}

QString formatSeconds(int ticks)
{
    return MakerRunTexts::tr("%1 s").arg(QLocale().toString(ticks * tickSeconds, 'f', 1));
}

} // namespace tilecade
