#include "netplay/announcement.h"
#include "netplay/guest_game.h"

#include <cstdlib>

using namespace tilecade;
using namespace tilecade::net;

// Any bytes are either refused, or give a message that survives being encoded and decoded again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) // NOLINT(readability-identifier-naming)
{
    const QByteArrayView bytes(data, static_cast<qsizetype>(size));
    if (const std::optional<Message> message = decode(bytes)) {
        const std::optional<Message> again = decode(encode(*message));
        if (!again || encode(*again) != encode(*message))
            std::abort();
    }
    if (const std::optional<Announcement> heard = decodeAnnouncement(bytes);
        heard && decodeAnnouncement(encodeAnnouncement(*heard)) != heard)
        std::abort();
    const std::optional<Parcel> parcel = decodeParcel(bytes);
    if (!parcel)
        return 0;
    if (!decodeParcel(encodeParcel(*parcel)))
        std::abort();
    if (const auto* sent = std::get_if<GameParcel>(&*parcel)) {
        if (Result<GuestGame> game = GuestGame::from(*sent))
            game->run().catchUp(ticksPerSecond);
    }
    return 0;
}
