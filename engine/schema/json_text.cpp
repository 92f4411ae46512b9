#include "schema/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilecade {

void appendJsonString(QByteArray& out, const SymbolGrid::Row& text)
{
    out += '"';
    for (const Symbol symbol : text) {
        if (symbol == U'"' || symbol == U'\\')
            (out += '\\') += static_cast<char>(symbol);
        else if (symbol == U'\n')
            out += "\\n";
        else if (symbol < 0x20 || QChar::isSurrogate(symbol))
            out += "\\u" + QByteArray::number(static_cast<uint>(symbol), 16).rightJustified(4, '0');
        else if (symbol < 0x80)
            out += static_cast<char>(symbol);
        else
            out += symbolText(symbol).toUtf8();
    }
    out += '"';
}

QByteArray jsonText(const QJsonValue& value)
{
    QByteArrayList parts;
    if (value.isString()) {
        QByteArray quoted;
        appendJsonString(quoted, SymbolGrid::rowFromString(value.toString()));
        return quoted;
    }
    if (value.isArray()) {
        for (const QJsonValue item : value.toArray())
            parts.append(jsonText(item));
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            parts.append(jsonText(member.key()) + ": " + jsonText(member.value()));
        return '{' + parts.join(", ") + '}';
    }
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace tilecade
