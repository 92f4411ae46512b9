#pragma once

#include <QtGlobal>

#include <optional>
#include <span>

namespace tilecade {

constexpr int samplesPerSecond = 48000;
/// How far the samples run ahead of what is heard.
constexpr int bufferMicroseconds = 60'000;

/// A stream of mono samples to the default audio device. The module tilecade_audio provides it.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    /// False if there is no device now. There may be one later.
    virtual bool open() = 0;
    /// How many samples the open stream takes now; nothing if it has broken.
    virtual std::optional<qsizetype> room() const = 0;
    virtual void write(std::span<const qint16> samples) = 0;
    virtual void close() = 0;
};

} // namespace tilecade
