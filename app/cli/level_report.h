#pragma once

#include "cli/invocation.h"
#include "contract/solution.h"

#include <QJsonArray>

namespace tilecade {

/// The scripts of all players but the first.
QJsonArray otherInputsAsJson(const QList<InputScript>& scripts);
QString scriptsAsText(const QList<InputScript>& scripts);

/// Prints what a command found, level by level as it is known, so that memory does not grow with the pack.
class LevelReport {
public:
    explicit LevelReport(const Invocation& call) : m_call(&call) {}

    /// The keys of `solve`, and further `keys`.
    void printJson(int index, const LevelSchema& level, const Solution& solution, QJsonObject keys = {});
    void printVerdict(int index, const Solution& solution) const;
    /// A line below a verdict.
    static void printDetail(const QString& line);
    void finish() const;

private:
    const Invocation* m_call;
    bool m_hasBegun = false;
};

} // namespace tilecade
