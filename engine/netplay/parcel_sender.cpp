#include "netplay/parcel_sender.h"

#include <algorithm>

namespace tilecade::net {

constexpr quint32 mostChunksUnderWay = 64;

void ParcelSender::begin(const Parcel& parcel)
{
    m_bytes = encodeParcel(parcel);
    m_offset = 0;
}

bool ParcelSender::canSend() const
{
    return !isIdle() && m_sent - m_arrived < mostChunksUnderWay;
}

Chunk ParcelSender::next()
{
    const QByteArray piece = m_bytes.mid(m_offset, chunkBytes);
    m_offset += piece.size();
    ++m_sent;
    return {piece, isIdle(), static_cast<int>(100 * m_offset / m_bytes.size())};
}

bool ParcelSender::acknowledge(quint32 chunks)
{
    m_arrived = std::max(m_arrived, chunks);
    return chunks <= m_sent;
}

} // namespace tilecade::net
