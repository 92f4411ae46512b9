#pragma once

#include "cli/invocation.h"

namespace tilecade {

/// One function for each command in docs/command-line.md. They throw CommandError.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static CommandOutcome home(const Invocation& call);
    static CommandOutcome play(const Invocation& call);
    static CommandOutcome edit(const Invocation& call);
    static CommandOutcome check(const Invocation& call);
    static CommandOutcome convert(const Invocation& call);
    static CommandOutcome simulate(const Invocation& call);
    static CommandOutcome solve(const Invocation& call);
    static CommandOutcome analyze(const Invocation& call);
    static CommandOutcome repair(const Invocation& call);
    static CommandOutcome render(const Invocation& call);
    static CommandOutcome code(const Invocation& call);
    static CommandOutcome exportLevels(const Invocation& call);
    static CommandOutcome relay(const Invocation& call);

private:
    static QString describe(const Problem& problem);
    static ReadPack readForWindow(const Invocation& call);
};

} // namespace tilecade
