#pragma once

#include <QDirIterator>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace tilecade::test {

/// Lets permissions bind even when the tests run as root.
struct OrdinaryUser {
#ifdef Q_OS_LINUX
    static constexpr bool isAvailable = true;
    static constexpr uid_t nobody = 65534;

    static bool isRoot()
    {
        return ::geteuid() == 0;
    }
    static bool give(const QString& path, uid_t user, gid_t group)
    {
        return ::chown(QFile::encodeName(path).constData(), user, group) == 0;
    }

    /// Root first gives that user `ownFolder`, with all that is in it.
    template <typename Action>
    static void during(const QString& ownFolder, Action action)
    {
        if (!isRoot())
            return action();
        give(ownFolder, nobody, nobody);
        for (QDirIterator entry(ownFolder, QDir::AllEntries | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             entry.hasNext();)
            give(entry.next(), nobody, nobody);
        become(nobody);
        const auto restore = qScopeGuard([] { become(0); });
        action();
    }

private:
    static void become(uid_t user)
    {
        if (::setresuid(user, user, 0) != 0)
            qFatal("Cannot change the user");
    }
#else
    static constexpr bool isAvailable = false;

    static bool isRoot()
    {
        return false;
    }
    static bool give(const QString& /*path*/, uint /*user*/, uint /*group*/)
    {
        return false;
    }
    template <typename Action>
    static void during(const QString& /*ownFolder*/, Action action)
    {
        action();
    }
#endif
};

} // namespace tilecade::test
