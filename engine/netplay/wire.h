#pragma once

#include "core/input.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <limits>
#include <optional>
#include <vector>

namespace tilecade::net {

/// One player's buttons, a tick each.
using Track = std::vector<Buttons>;

/// WireWriter and WireReader have the same calls, so that one function lays out a message for both.
class WireWriter {
public:
    const QByteArray& written() const { return m_bytes; }

    template <typename Number>
    void number(Number value, Number /*most*/ = {})
    {
        append(static_cast<quint64>(value));
    }
    void bytes(const QByteArray& value, int most);
    void text(const QString& value, int longest) { bytes(value.toUtf8(), longest); }
    void track(const Track& value, int longest);
    void seat(const std::optional<int>& value) { append(value ? *value + 1 : 0); }
    template <typename Item>
    void count(const QList<Item>& items, int /*most*/)
    {
        append(items.size());
    }
    void require(bool /*condition*/) {}
    void skipRest() {}

private:
    void append(quint64 value);

    QByteArray m_bytes;
};

/// After the first value that is cut or out of bounds, it gives zeros and empty values.
class WireReader {
public:
    explicit WireReader(QByteArrayView bytes) : m_rest(bytes) {}

    /// All was well, and nothing is left over.
    bool isComplete() const { return m_isValid && m_rest.isEmpty(); }

    template <typename Number>
    void number(Number& value, Number most = std::numeric_limits<Number>::max())
    {
        value = static_cast<Number>(take(static_cast<quint64>(most)));
    }
    void bytes(QByteArray& value, int most);
    void text(QString& value, int longest);
    void track(Track& value, int longest);
    void seat(std::optional<int>& value);
    template <typename Item>
    void count(QList<Item>& items, int most)
    {
        items.resize(static_cast<qsizetype>(take(most)));
    }
    void require(bool condition) { m_isValid = m_isValid && condition; }
    void skipRest() { m_rest = {}; }

private:
    quint8 takeByte();
    quint64 take(quint64 most);

    QByteArrayView m_rest;
    bool m_isValid = true;
};

} // namespace tilecade::net
