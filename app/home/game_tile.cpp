#include "home/game_tile.h"

#include "home/poster.h"
#include "render/viewport.h"
#include "ui/colors.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tilecade {

constexpr int tileCaptionHeight = 72;
constexpr int tileBorder = 3;
constexpr double tileRadius = 16;

GameTile::GameTile(const GameKind& kind, ArtStyle style) : m_kind(&kind), m_style(style)
{
    setObjectName("tile-" + kind.id);
    setText(kind.name.text());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_posterDelay.setSingleShot(true);
    connect(&m_posterDelay, &QTimer::timeout, this, &GameTile::renewPoster);
}

void GameTile::setProgress(int won, int levels)
{
    m_won = won;
    m_levels = levels;
    setAccessibleDescription(tr("%1 of %n level(s) won", nullptr, levels).arg(won));
    update();
}

QRect GameTile::pictureArea() const
{
    return rect().adjusted(tileBorder, tileBorder, -tileBorder, -tileCaptionHeight);
}

void GameTile::renewPoster()
{
    m_poster = renderPoster(*m_kind, m_style, devicePixelsOf(pictureArea().size(), devicePixelRatioF()));
#ifdef __GLIBC__
    malloc_trim(0); // The game's art has been freed, but glibc would keep its pages.
#endif
    update();
}

void GameTile::paintEvent(QPaintEvent* /*event*/)
{
    const QRect picture = pictureArea();
    if (!picture.isEmpty() && m_poster.size() != devicePixelsOf(picture.size(), devicePixelRatioF()))
        m_posterDelay.start(m_poster.isNull() ? 1 : 120);

    const QRect card = rect().adjusted(tileBorder, tileBorder, -tileBorder, -tileBorder);
    QPainterPath shape;
    shape.addRoundedRect(card, tileRadius, tileRadius);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, colors::panel);
    painter.setClipPath(shape);
    painter.drawImage(picture, m_poster);
    painter.setClipping(false);
    painter.strokePath(shape, hasFocus()     ? QPen(colors::accent, 5)
                              : underMouse() ? QPen(colors::text, 4)
                                             : QPen(colors::panel, 3));
    paintCaption(painter, card.adjusted(14, picture.height() + 6, -14, -12));
}

void GameTile::paintCaption(QPainter& painter, QRect area) const
{
    QFont large = font();
    large.setPixelSize(19);
    large.setWeight(QFont::ExtraBold);
    painter.setFont(large);
    painter.setPen(hasFocus() ? colors::accent : colors::text);
    painter.drawText(area, Qt::AlignTop,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    if (m_levels == 0)
        return;

    const QString count = tr("%1/%2").arg(m_won).arg(m_levels);
    area.setTop(area.bottom() - fontMetrics().height());
    painter.setFont(font());
    painter.setPen(colors::muted);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, count);
    QRectF bar(area.left(), area.center().y() - 3, area.width() - fontMetrics().horizontalAdvance(count) - 8,
               8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::line);
    painter.drawRoundedRect(bar, 4, 4);
    bar.setWidth(bar.width() * m_won / m_levels);
    painter.setBrush(m_won == m_levels ? colors::good : colors::accent);
    painter.drawRoundedRect(bar, 4, 4);
}

void GameTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

} // namespace tilecade
