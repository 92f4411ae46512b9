#include "contract/level_check.h"

#include "contract/registry.h"
#include "schema/json_text.h"

#include <QHash>

#include <algorithm>

namespace tilecade {
namespace {

class LevelCheck {
    Q_DECLARE_TR_FUNCTIONS(LevelCheck)

public:
    LevelCheck(const LevelSchema& level, const GameKind& kind) : m_level(&level), m_kind(&kind) {}

    QList<Problem> run()
    {
        m_problems = m_kind->validate(*m_level);
        checkTexts();
        checkOptions();
        checkSymbols();
        std::stable_partition(m_problems.begin(), m_problems.end(),
                              [](const Problem& problem) { return problem.severity == Severity::Error; });
        return m_problems;
    }

private:
    void checkTexts()
    {
        for (const QStringView key : {u"name", u"author", u"hint"}) {
            if (const QJsonValue value = m_level->properties.value(key);
                !value.isUndefined() && !value.isString())
                m_problems.append(
                    {Severity::Warning, tr("\"%1\" is ignored: it must be text in quotes").arg(key)});
        }
    }

    void checkOptions()
    {
        if (const QJsonValue all = m_level->properties.value(u"options");
            !all.isUndefined() && !all.isObject())
            m_problems.append({Severity::Error, tr("\"options\" must be an object")});
        const QJsonObject options = m_level->options();
        for (auto option = options.begin(); option != options.end(); ++option) {
            const OptionSpec* spec = m_kind->option(option.key());
            if (!spec) {
                m_problems.append(
                    {Severity::Warning, tr("The option \"%1\" is unknown and ignored").arg(option.key())});
            } else if (!spec->accepts(option.value())) {
                m_problems.append(
                    {spec->effect == OptionEffect::Presentation ? Severity::Warning : Severity::Error,
                     tr("The option \"%1\" must be %2, not %3")
                         .arg(spec->key, spec->allowedValues(),
                              QString::fromUtf8(jsonText(option.value())).left(40))});
            }
        }
    }

    void checkSymbols()
    {
        QList<std::pair<Symbol, QPoint>> firstSeen;
        QHash<Symbol, int> counts;
        m_level->rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
            if (!m_kind->symbolInfo(symbol) && ++counts[symbol] == 1)
                firstSeen.append({symbol, cell});
        });
        for (const auto& [symbol, cell] : firstSeen)
            m_problems.append(describeUnknown(symbol, counts[symbol], cell));
    }

    Problem describeUnknown(Symbol symbol, int count, QPoint cell) const
    {
        Problem problem{
            Severity::Warning,
            tr("Unknown symbol %1 in %n cell(s) plays as empty", nullptr, count).arg(quotedSymbol(symbol)),
            cell};
        if (QChar::isSpace(symbol)) {
            problem.message = tr("%1; did you mean a space?").arg(problem.message);
            problem.fix = {symbol, emptySymbol};
        }
        if (const SymbolInfo* later = m_kind->laterSymbolInfo(symbol)) {
            problem.message = tr("%1; with \"format\": %2 it is a piece (%3)")
                                  .arg(problem.message, QString::number(m_kind->inNewestFormat().format),
                                       later->name.text());
        }
        for (const SymbolInfo& info : m_kind->symbols) {
            if (info.lookAlikes.find(symbol) != std::u32string_view::npos) {
                problem.message = tr("%1; did you mean %2 (%3)?")
                                      .arg(problem.message, quotedSymbol(info.symbol), info.name.text());
                problem.fix = {symbol, info.symbol};
            }
        }
        return problem;
    }

    const LevelSchema* m_level;
    const GameKind* m_kind;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkLevel(const LevelSchema& level)
{
    const Result<const GameKind*> kind = kindOf(level);
    if (!kind)
        return {{Severity::Error, kind.error()}};
    return checkLevelOfKind(level, **kind);
}

QList<Problem> checkLevelOfKind(const LevelSchema& level, const GameKind& kind)
{
    return LevelCheck(level, kind).run();
}

} // namespace tilecade
