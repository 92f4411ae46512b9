#include "ui/difficulty_tag.h"

#include "ui/colors.h"

#include <QPainter>

namespace tilecade {
namespace {

constexpr std::array tagColors{colors::good, colors::accent, QColor(0xff, 0x9a, 0x3d), colors::bad};
constexpr int tagHeight = 22;
constexpr int tagPadding = 7;
constexpr int tagTextPixels = 12;
constexpr int tagBarWidth = 3;
constexpr int tagBarPitch = 5;
constexpr int tagBarRise = 3;
constexpr int tagBars = static_cast<int>(tagColors.size());
constexpr int tagTextLeft = tagPadding + (tagBars + 1) * tagBarPitch - 1;

QFont tagFont(QFont font)
{
    font.setPixelSize(tagTextPixels);
    font.setBold(true);
    return font;
}

} // namespace

QColor difficultyColor(Difficulty difficulty)
{
    return tagColors.at(static_cast<size_t>(difficulty));
}

QSize difficultyTagSize(Difficulty difficulty, const QFont& font)
{
    const int textWidth = QFontMetrics(tagFont(font)).horizontalAdvance(difficultyTitle(difficulty));
    return {tagTextLeft + textWidth + tagPadding, tagHeight};
}

void paintDifficultyTag(QPainter& painter, QPoint topLeft, Difficulty difficulty, const QFont& font)
{
    constexpr int baseline = (tagHeight + tagBars * tagBarRise) / 2;
    const int rank = static_cast<int>(difficulty);
    const QRect plate({}, difficultyTagSize(difficulty, font));

    painter.save();
    painter.translate(topLeft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::withAlpha(colors::night, 225));
    painter.drawRoundedRect(plate, tagPadding, tagPadding);
    for (int bar = 0; bar < tagBars; ++bar) {
        const int height = (bar + 1) * tagBarRise;
        painter.fillRect(tagPadding + bar * tagBarPitch, baseline - height, tagBarWidth, height,
                         bar <= rank ? difficultyColor(difficulty) : colors::withAlpha(colors::muted, 90));
    }
    painter.setFont(tagFont(font));
    painter.setPen(colors::text);
    painter.drawText(plate.adjusted(tagTextLeft, 0, 0, 0), Qt::AlignVCenter, difficultyTitle(difficulty));
    painter.restore();
}

} // namespace tilecade
