#include "render/run_image.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace tilecade {
namespace {

/// A shorter run costs more to start than its pixels cost to copy.
constexpr int shortestRun = 32;

void fillPixels(QRgb* first, QRgb* last, QRgb color)
{
    // By blocks, since compilers do not vectorise a plain loop at every level of optimisation.
    std::array<QRgb, 16> block{};
    block.fill(color);
    if (last - first < std::ssize(block)) {
        std::fill(first, last, color);
        return;
    }
    for (last -= block.size(); first < last; first += block.size())
        std::memcpy(first, block.data(), sizeof block);
    std::memcpy(last, block.data(), sizeof block);
}

/// Scales two channels at a time.
inline QRgb laidOver(QRgb color, QRgb below)
{
    const auto scaled = [clearness = 255 - qAlpha(color)](QRgb channels) {
        const QRgb product = (channels & 0xff00ff) * clearness;
        return (product + (product >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff;
    };
    return color + (scaled(below) | scaled(below >> 8) << 8);
}

void blendPixels(QRgb* first, QRgb* last, QRgb color)
{
    while (first < last) {
        const QRgb below = *first;
        const QRgb blended = laidOver(color, below);
        for (; first < last && *first == below; ++first)
            *first = blended;
    }
}

} // namespace

RunImage::RunImage(const QImage& image) : m_width(image.width()), m_rows(image.height())
{
    std::vector<Run> runs;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        runs.clear();
        for (int x = 0; x < m_width;) {
            const int begin = x;
            while (x < m_width && line[x] == line[begin])
                ++x;
            m_rows[y].isOpaque = m_rows[y].isOpaque && qAlpha(line[begin]) == 255;
            if (qAlpha(line[begin]) > 0)
                append(runs, begin, x, line[begin]);
        }
        m_rows[y].runs = runs;
    }
    m_colors.shrink_to_fit();
}

void RunImage::append(std::vector<Run>& runs, int begin, int end, QRgb color)
{
    const bool isSolid = qAlpha(color) == 255;
    const bool isLong = end - begin >= (isSolid ? shortestRun : 8);
    const Kind kind = isLong    ? (isSolid ? Kind::Solid : Kind::Tint)
                      : isSolid ? Kind::SolidPixels
                                : Kind::TintPixels;
    if (!isLong && !runs.empty() && runs.back().kind == kind && runs.back().end == begin)
        runs.back().end = end;
    else
        runs.push_back({begin, end, static_cast<int>(m_colors.size()), kind});
    m_colors.insert(m_colors.end(), isLong ? 1 : end - begin, color);
}

void RunImage::draw(const Run& run, int left, std::span<QRgb> line) const
{
    const int begin = std::max(0, left + run.begin);
    QRgb* first = line.data() + begin;
    QRgb* last = line.data() + std::min(static_cast<int>(line.size()), left + run.end);
    const auto pixels = [&] { return &m_colors[run.index + begin - left - run.begin]; };
    switch (run.kind) {
    case Kind::Solid: fillPixels(first, last, m_colors[run.index]); break;
    case Kind::Tint: blendPixels(first, last, m_colors[run.index]); break;
    case Kind::SolidPixels: std::copy_n(pixels(), last - first, first); break;
    case Kind::TintPixels:
        std::transform(first, last, pixels(), first,
                       [](QRgb below, QRgb color) { return laidOver(color, below); });
        break;
    }
}

void RunImage::drawRow(int y, int left, std::span<QRgb> line) const
{
    if (y < 0 || y >= std::ssize(m_rows))
        return;
    const std::vector<Run>& runs = m_rows[y].runs;
    for (int x = (left % m_width - m_width) % m_width; x < std::ssize(line); x += m_width) {
        for (auto run = std::ranges::upper_bound(runs, -x, {}, &Run::end);
             run != runs.end() && x + run->begin < std::ssize(line); ++run)
            draw(*run, x, line);
    }
}

} // namespace tilecade
