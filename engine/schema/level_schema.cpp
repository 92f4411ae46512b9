#include "schema/level_schema.h"

#include "schema/json_text.h"

#include <QCoreApplication>

namespace tilecade {

QJsonValue LevelProperties::value(QStringView key) const
{
    for (const Entry& entry : m_entries) {
        if (entry.key == key)
            return entry.value;
    }
    return QJsonValue::Undefined;
}

void LevelProperties::set(const QString& key, const QJsonValue& value)
{
    if (value.isUndefined()) {
        m_entries.removeIf([&](const Entry& entry) { return entry.key == key; });
        return;
    }
    const Entry entry{key, value, jsonText(value)};
    for (Entry& existing : m_entries) {
        if (existing.key == key) {
            existing = entry;
            return;
        }
    }
    m_entries.append(entry);
}

QString LevelSchema::game() const
{
    const QJsonValue id = properties.value(u"game");
    if (id.isUndefined())
        return QStringLiteral("platformer");
    return id.isString() ? id.toString() : QString::fromUtf8(jsonText(id));
}

QString LevelSchema::title(int index) const
{
    const QString given = name().simplified();
    return given.isEmpty() ? QCoreApplication::translate("LevelSchema", "Level %1").arg(index + 1) : given;
}

void LevelSchema::setOption(const QString& key, const QJsonValue& value)
{
    QJsonObject changed = options();
    changed.insert(key, value);
    properties.set(QStringLiteral("options"),
                   changed.isEmpty() ? QJsonValue(QJsonValue::Undefined) : changed);
}

} // namespace tilecade
