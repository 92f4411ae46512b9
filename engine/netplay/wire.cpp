#include "netplay/wire.h"

#include "core/absence.h"

namespace tilecade::net {

// A number takes seven bits from each byte, lowest first. A byte of a track has the buttons below and a count
// above.
constexpr int numberContinues = 0x80;
constexpr int buttonBits = 6;
constexpr size_t longestHold = 4;

void WireWriter::append(quint64 value)
{
    for (; value >= numberContinues; value >>= 7)
        m_bytes.append(static_cast<char>(value | numberContinues));
    m_bytes.append(static_cast<char>(value));
}

void WireWriter::bytes(const QByteArray& value, int /*most*/)
{
    append(value.size());
    m_bytes.append(value);
}

void WireWriter::track(const Track& value, int /*longest*/)
{
    append(value.size());
    for (size_t tick = 0; tick < value.size();) {
        size_t hold = 1;
        while (hold < longestHold && tick + hold < value.size() && value[tick + hold] == value[tick])
            ++hold;
        m_bytes.append(static_cast<char>((hold - 1) << buttonBits | value[tick].toInt()));
        tick += hold;
    }
}

quint8 WireReader::takeByte()
{
    require(!m_rest.isEmpty());
    if (!m_isValid)
        return 0;
    const auto byte = static_cast<quint8>(m_rest.front());
    m_rest = m_rest.sliced(1);
    return byte;
}

quint64 WireReader::take(quint64 most)
{
    quint64 value = 0;
    for (int shift = 0; m_isValid; shift += 7) {
        const quint8 byte = takeByte();
        require(shift < 63 || byte <= 1);
        value |= static_cast<quint64>(byte & ~numberContinues) << shift;
        if (byte < numberContinues)
            break;
    }
    require(value <= most);
    return m_isValid ? value : 0;
}

void WireReader::bytes(QByteArray& value, int most)
{
    const auto size = static_cast<qsizetype>(take(most));
    require(size <= m_rest.size());
    if (!m_isValid)
        return;
    value = m_rest.first(size).toByteArray();
    m_rest = m_rest.sliced(size);
}

void WireReader::text(QString& value, int longest)
{
    QByteArray utf8;
    bytes(utf8, 3 * longest);
    value = QString::fromUtf8(utf8);
    require(value.size() <= longest && value.toUtf8() == utf8);
}

void WireReader::track(Track& value, int longest)
{
    const quint64 length = take(longest);
    while (m_isValid && value.size() < length) {
        const quint8 byte = takeByte();
        const Buttons buttons = Buttons::fromInt(byte & ((1 << buttonBits) - 1));
        require(buttons == absent || !buttons.testAnyFlags(absent));
        value.insert(value.end(), (byte >> buttonBits) + 1, buttons);
    }
    require(value.size() == length);
}

void WireReader::seat(std::optional<int>& value)
{
    const auto number = static_cast<int>(take(maxPlayers));
    value = number > 0 ? std::optional(number - 1) : std::nullopt;
}

} // namespace tilecade::net
