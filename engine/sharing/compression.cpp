#include "sharing/compression.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tilecade {

QByteArray packZlib(const QByteArray& bytes)
{
    constexpr qsizetype qtLengthPrefix = 4;
    constexpr qsizetype largestForBestLevel = 1 << 20; // Beyond it, the best level takes many seconds.
    return qCompress(bytes, bytes.size() <= largestForBestLevel ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION)
        .sliced(qtLengthPrefix);
}

Unpacked unpackZlib(QByteArrayView packed, qsizetype mostBytes)
{
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        return UnpackFailure::Damaged;
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    QByteArray piece(std::min<qsizetype>(mostBytes + 1, 1 << 16), Qt::Uninitialized);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return UnpackFailure::Damaged;
        if (static_cast<qsizetype>(stream.total_out) > mostBytes)
            return UnpackFailure::TooLarge;
        bytes.append(piece.constData(), piece.size() - stream.avail_out);
    }
    return bytes;
}

Unpacked unpackZstd(QByteArrayView packed, qsizetype mostBytes)
{
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? UnpackFailure::TooLarge
                                                                      : UnpackFailure::Damaged;
    }
    bytes.truncate(static_cast<qsizetype>(size));
    return bytes;
}

quint32 crc32Of(QByteArrayView bytes)
{
    return static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace tilecade
