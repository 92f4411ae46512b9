#pragma once

#include "core/symbol_grid.h"

#include <QJsonObject>

namespace tilecade {

/// The keys of a level other than its rows, in file order, known or not.
class LevelProperties {
public:
    struct Entry {
        QString key;
        QJsonValue value;
        /// The value as it will be written. It keeps the key order and digits that QJsonValue drops.
        QByteArray json;
        bool operator==(const Entry& other) const { return key == other.key && json == other.json; }
    };

    LevelProperties() = default;
    /// The keys must differ.
    explicit LevelProperties(QList<Entry> entries) : m_entries(std::move(entries)) {}

    const QList<Entry>& entries() const { return m_entries; }
    /// Undefined when absent.
    QJsonValue value(QStringView key) const;
    /// An undefined value removes the key.
    void set(const QString& key, const QJsonValue& value);
    /// Empty text removes the key.
    void setText(const QString& key, const QString& text)
    {
        set(key, text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
    }

    bool operator==(const LevelProperties&) const = default;

private:
    QList<Entry> m_entries;
};

/// A level as its file has it.
struct LevelSchema {
    /// The format that every game has. A game may have later ones: see GameKind::laterFormat.
    static constexpr int currentFormat = 1;
    /// That any game has.
    static constexpr int newestFormat = 2;

    SymbolGrid rows;
    LevelProperties properties = {};

    /// "platformer" when absent.
    QString game() const;
    QString name() const { return properties.value(u"name").toString(); }
    QString author() const { return properties.value(u"author").toString(); }
    QString hint() const { return properties.value(u"hint").toString(); }
    QJsonObject options() const { return properties.value(u"options").toObject(); }
    /// Than `currentFormat`.
    bool hasNewerFormat() const { return properties.value(u"format").toDouble() > currentFormat; }
    int format() const { return properties.value(u"format").toInt(currentFormat); }

    /// The name, or "Level N" for the level at this index of its pack.
    QString title(int index) const;
    /// An undefined value removes the option.
    void setOption(const QString& key, const QJsonValue& value);

    bool operator==(const LevelSchema&) const = default;
};

using Pack = QList<LevelSchema>;

} // namespace tilecade
