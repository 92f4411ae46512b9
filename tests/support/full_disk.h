#pragma once

#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace tilecade::test {

/// Makes writes to files fail part-way, as on a full disk.
struct FullDisk {
#ifdef Q_OS_UNIX
    static constexpr bool isAvailable = true;

    template <typename Action>
    static auto during(Action action)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{16, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        return action();
    }
#else
    static constexpr bool isAvailable = false;

    template <typename Action>
    static auto during(Action action)
    {
        return action();
    }
#endif
};

} // namespace tilecade::test
