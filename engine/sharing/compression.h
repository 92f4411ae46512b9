#pragma once

#include <QByteArray>

#include <variant>

namespace tilecade {

enum class UnpackFailure { Damaged, TooLarge };
using Unpacked = std::variant<QByteArray, UnpackFailure>;

QByteArray packZlib(const QByteArray& bytes);
/// Takes gzip too. Unlike qUncompress(), it stops at `mostBytes`.
Unpacked unpackZlib(QByteArrayView packed, qsizetype mostBytes);
Unpacked unpackZstd(QByteArrayView packed, qsizetype mostBytes);

quint32 crc32Of(QByteArrayView bytes);

} // namespace tilecade
