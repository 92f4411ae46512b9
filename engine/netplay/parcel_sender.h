#pragma once

#include "netplay/messages.h"

namespace tilecade::net {

/// Cuts parcels into chunks, and keeps only so many under way that no queue grows.
class ParcelSender {
public:
    bool isIdle() const { return m_offset == m_bytes.size(); }
    void begin(const Parcel& parcel);
    bool canSend() const;
    Chunk next();
    /// False if more have arrived than were sent.
    bool acknowledge(quint32 chunks);

private:
    QByteArray m_bytes;
    qsizetype m_offset = 0;
    quint32 m_sent = 0;
    quint32 m_arrived = 0;
};

} // namespace tilecade::net
