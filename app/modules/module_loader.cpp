#include "modules/module_loader.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QLoggingCategory>

namespace tilecade {

QFunctionPointer resolveInModule(const QString& module, const char* function)
{
    static const QLoggingCategory log("tilecade.modules", QtWarningMsg);
    for (const char* folder : {"/", "/../lib/tilecade/modules/"}) {
        QLibrary library(QCoreApplication::applicationDirPath() + folder + module);
        if (const QFunctionPointer found = library.resolve(function))
            return found;
        qCDebug(log) << library.errorString();
    }
    return nullptr;
}

} // namespace tilecade
