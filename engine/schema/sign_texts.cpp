#include "schema/sign_texts.h"

#include <QJsonArray>

#include <algorithm>

namespace tilecade {

SignTexts signTextsOf(const LevelProperties& properties)
{
    SignTexts texts;
    for (const QJsonValue sign : properties.value(u"signs").toArray()) {
        const QPoint cell(sign[u"x"].toInt(-1), sign[u"y"].toInt(-1));
        if (cell.x() >= 0 && cell.y() >= 0 && sign[u"text"].isString())
            texts.insert(cell, sign[u"text"].toString());
    }
    return texts;
}

bool areSignTextsWellFormed(const LevelProperties& properties)
{
    const QJsonValue signs = properties.value(u"signs");
    return signs.isUndefined() ||
           (signs.isArray() && signs.toArray().size() == signTextsOf(properties).size());
}

void setSignTexts(LevelProperties& properties, const SignTexts& texts)
{
    QList<QPoint> cells = texts.keys();
    std::ranges::sort(cells, {}, [](QPoint cell) { return std::pair(cell.y(), cell.x()); });
    QJsonArray signs;
    for (const QPoint cell : std::as_const(cells)) {
        if (!texts[cell].isEmpty())
            signs.append(QJsonObject{{"x", cell.x()}, {"y", cell.y()}, {"text", texts[cell]}});
    }
    properties.set(QStringLiteral("signs"), signs.isEmpty() ? QJsonValue(QJsonValue::Undefined) : signs);
}

} // namespace tilecade
