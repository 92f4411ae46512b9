#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace tilecade {

/// An image kept as runs of one colour, with loose pixels between them. Flat art takes a small part of the
/// memory of its pixels, and reading memory is most of what drawing a large image costs.
class RunImage {
public:
    RunImage() = default;
    /// Its pixels are 32 bits, opaque or premultiplied.
    explicit RunImage(const QImage& image);

    /// Nothing behind that row shows through. False outside the image.
    bool isOpaque(int y) const { return y >= 0 && y < std::ssize(m_rows) && m_rows[y].isOpaque; }
    /// Draws a row over a line of opaque pixels, repeated to fill it, with a left edge at `left`.
    void drawRow(int y, int left, std::span<QRgb> line) const;

private:
    enum class Kind : quint8 { Solid, Tint, SolidPixels, TintPixels };
    struct Run {
        int begin;
        int end;
        /// Of its one colour, or of its first pixel, in m_colors.
        int index;
        Kind kind;
    };
    struct Row {
        std::vector<Run> runs;
        bool isOpaque = true;
    };

    void append(std::vector<Run>& runs, int begin, int end, QRgb color);
    void draw(const Run& run, int left, std::span<QRgb> line) const;

    int m_width = 0;
    std::vector<Row> m_rows;
    std::vector<QRgb> m_colors;
};

} // namespace tilecade
