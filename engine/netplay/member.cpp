#include "netplay/member.h"

#include <QList>

#include <algorithm>

namespace tilecade::net {

bool isValidName(const QString& name)
{
    const auto isPrintable = [](char32_t code) {
        return QChar::isPrint(code) && code != QChar::ReplacementCharacter &&
               (code == U' ' || !QChar::isSpace(code));
    };
    return !name.isEmpty() && name.size() <= longestName && name == name.trimmed() &&
           std::ranges::all_of(name.toUcs4(), isPrintable);
}

} // namespace tilecade::net
