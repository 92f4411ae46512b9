#include "share/card_picture.h"

#include "contract/registry.h"
#include "render/level_picture.h"
#include "sharing/maker_runs.h"
#include "ui/colors.h"
#include "ui/difficulty_tag.h"
#include "ui/svg_icon.h"

#include <QPainter>

namespace tilecade {
namespace {

class CardTexts {
    Q_DECLARE_TR_FUNCTIONS(CardTexts)
};

constexpr int cardStripHeight = 150;
constexpr int pictureMargin = 36;
constexpr QSize cardLogoSize(228, 48);

QFont cardFont(int pixels, QFont::Weight weight)
{
    QFont font({"Open Sans", QFont().family()});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

void drawCardLine(QPainter& painter, QRect area, const QString& text, const QFont& font, QColor color,
                  Qt::Alignment alignment = Qt::AlignLeft)
{
    constexpr int mostCharacters = 200;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter),
        painter.fontMetrics().elidedText(text.left(mostCharacters), Qt::ElideRight, area.width()));
}

QString cardDetails(const SharedPack& pack)
{
    QStringList parts;
    if (!pack.author().isEmpty())
        parts.append(CardTexts::tr("By %1").arg(pack.author().left(40)));
    if (pack.levels.size() > 1)
        parts.append(CardTexts::tr("%n level(s)", nullptr, static_cast<int>(pack.levels.size())));
    else if (pack.runs.contains(0))
        parts.append(describeMakerRun(pack.runs[0]));
    else if (const GameKind* kind = findKind(pack.levels.first()))
        parts.append(kind->name.text());
    return parts.join(u"  ·  ");
}

} // namespace

QImage renderCard(const SharedPack& pack, int index, const QString& name,
                  std::optional<Difficulty> difficulty, ThemeLibrary& themes)
{
    const int stripTop = cardPictureSize.height() - cardStripHeight;
    QImage card(cardPictureSize, QImage::Format_RGB32);
    card.fill(colors::panel);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(0, 0, renderThumbnail(pack.levels[index], themes, {card.width(), stripTop}));
    painter.fillRect(0, stripTop, card.width(), 5, colors::accent);

    const int right = card.width() - pictureMargin;
    const int textWidth = right - cardLogoSize.width() - 2 * pictureMargin;
    drawCardLine(painter, {pictureMargin, stripTop + 22, textWidth, 64},
                 pack.title().isEmpty() ? name : pack.title(), cardFont(48, QFont::ExtraBold), colors::text);
    drawCardLine(painter, {pictureMargin, stripTop + 88, textWidth, 40}, cardDetails(pack),
                 cardFont(25, QFont::DemiBold), colors::muted);
    const QRect logo(QPoint(right - cardLogoSize.width(), stripTop + 34), cardLogoSize);
    svgIcon(":/art/logo.svg").paint(&painter, logo);
    drawCardLine(painter, {logo.left() - 30, stripTop + 88, logo.width() + 30, 40},
                 CardTexts::tr("Drop it in to play"), cardFont(20, QFont::DemiBold), colors::accent,
                 Qt::AlignRight);
    if (difficulty) {
        constexpr double tagScale = 2.2;
        painter.translate(pictureMargin, 28);
        painter.scale(tagScale, tagScale);
        paintDifficultyTag(painter, {}, *difficulty, cardFont(12, QFont::Bold));
    }
    return card;
}

} // namespace tilecade
