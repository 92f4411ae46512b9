#include "schema/limits.h"

#include <QCoreApplication>

namespace tilecade::limits {

std::optional<QString> checkLevelSize(qint64 width, qint64 height)
{
    if (width > side || height > side)
        return QCoreApplication::translate("Limits", "the level is over the limit of 4,096 cells a side");
    if (width * height > cells) {
        return QCoreApplication::translate("Limits", "%1 x %2 is over the limit of 4 million cells a level")
            .arg(width)
            .arg(height);
    }
    return std::nullopt;
}

QString fileTooLarge()
{
    return QCoreApplication::translate("Limits", "the file is over the limit of 64 MiB");
}

QString tooManyLevels()
{
    return QCoreApplication::translate("Limits", "the pack is over the limit of 10,000 levels");
}

QString nestedTooDeep()
{
    return QCoreApplication::translate("Limits", "the nesting is over the limit of 32 deep");
}

} // namespace tilecade::limits
