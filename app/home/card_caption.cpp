#include "home/card_caption.h"

#include <QFontInfo>
#include <QFontMetrics>

#include <optional>

namespace tilecade {
namespace {

constexpr int largestTitlePixels = 16;
constexpr int smallestTitlePixels = 12;
/// More than any card can show. It spares measuring a text of any length.
constexpr int mostCaptionCharacters = 120;

/// None if it needs more room.
std::optional<CardCaption::Part> wrapped(const QString& text, const QFont& font, QSize room)
{
    const QSize size = QFontMetrics(font).boundingRect({{}, room}, CardCaption::textFlags, text).size();
    if (size.width() > room.width() || size.height() > room.height())
        return std::nullopt;
    return CardCaption::Part{text, font, size.height()};
}

CardCaption::Part shortened(const QString& text, const QFont& font, QSize room)
{
    std::optional<CardCaption::Part> part = wrapped(text, font, room);
    for (qsizetype length = text.size(); !part && length > 0; length -= 3)
        part = wrapped(text.left(length).trimmed() + u'…', font, room);
    return part.value_or(CardCaption::Part());
}

} // namespace

CardCaption CardCaption::fit(const QString& title, const QString& status, const QFont& font, QSize room)
{
    const QString titleText = title.left(mostCaptionCharacters);
    QFont titleFont = font;
    titleFont.setBold(true);
    QFont statusFont = font;
    const int usualPixels = QFontInfo(font).pixelSize();
    QString statusText;
    for (int pixels = largestTitlePixels; pixels >= smallestTitlePixels; --pixels) {
        titleFont.setPixelSize(pixels);
        statusFont.setPixelSize(std::min(usualPixels, pixels - 1));
        statusText = status.left(mostCaptionCharacters);
        if (QFontMetrics(statusFont).horizontalAdvance(statusText) > room.width())
            statusText.replace(QStringLiteral("  ·  "), QStringLiteral("\n"));
        const std::optional<Part> top = wrapped(titleText, titleFont, room);
        const std::optional<Part> bottom = wrapped(statusText, statusFont, room);
        if (top && bottom && top->height + bottom->height <= room.height())
            return {*top, *bottom};
    }
    const Part bottom = shortened(statusText, statusFont, {room.width(), room.height() * 3 / 4});
    return {shortened(titleText, titleFont, {room.width(), room.height() - bottom.height}), bottom};
}

} // namespace tilecade
