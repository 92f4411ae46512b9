#include "ui/button_display.h"

#include "contract/game_kind.h"
#include "ui/colors.h"

#include <QPainter>

#include <algorithm>

namespace tilecade {
namespace {

constexpr std::array capOrder{Button::Left, Button::Up, Button::Down, Button::Right, Button::Action};
constexpr Buttons arrowButtons = Button::Left | Button::Up | Button::Down | Button::Right;

/// The sign on a cap whose side is 1, about its middle.
QList<QPolygonF> capSign(Button button)
{
    if (button == Button::Action) // A space bar.
        return {QPolygonF{{-0.4, -0.08}, {-0.4, 0.12}, {0.4, 0.12}, {0.4, -0.08}}};
    const QPointF along = stepOf(*std::ranges::find(allFacings, button, buttonOf));
    const QPointF across = along.transposed();
    const QPointF tip = along * 0.22;
    return {QPolygonF{-tip, tip}, QPolygonF{along * 0.04 + across * 0.18, tip, along * 0.04 - across * 0.18}};
}

} // namespace

ButtonDisplay::ButtonDisplay(QWidget* parent)
    : QWidget(parent), m_shown(arrowButtons | Button::Action), m_color(colors::accent)
{
    setAccessibleName(tr("Buttons held"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ButtonDisplay::setButtons(Buttons held)
{
    if (std::exchange(m_held, held) != held)
        update();
}

void ButtonDisplay::setShownButtons(Buttons shown)
{
    if (std::exchange(m_shown, shown) != shown)
        relayout();
}

void ButtonDisplay::showButtonsOf(const GameKind& kind)
{
    setShownButtons(kind.spaceBar == Button::Action ? arrowButtons | Button::Action : arrowButtons);
}

void ButtonDisplay::setLabel(const QString& label)
{
    if (std::exchange(m_label, label) != label)
        relayout();
}

void ButtonDisplay::setColor(const QColor& color)
{
    if (std::exchange(m_color, color) != color)
        update();
}

void ButtonDisplay::setKeySize(int size)
{
    if (std::exchange(m_keySize, size) != size)
        relayout();
}

void ButtonDisplay::relayout()
{
    updateGeometry();
    update();
}

int ButtonDisplay::gap() const
{
    return std::max(2, m_keySize / 7);
}

QFont ButtonDisplay::labelFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

int ButtonDisplay::labelWidth() const
{
    return m_label.isEmpty() ? 0 : QFontMetrics(labelFont()).horizontalAdvance(m_label) + 3 * gap();
}

int ButtonDisplay::capWidth(Button button) const
{
    return button == Button::Action ? m_keySize * 7 / 4 : m_keySize;
}

QSize ButtonDisplay::sizeHint() const
{
    int length = gap() + labelWidth();
    for (const Button button : capOrder) {
        if (m_shown.testFlag(button))
            length += capWidth(button) + gap();
    }
    return {length, m_keySize + 2 * gap()};
}

void ButtonDisplay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::withAlpha(colors::night, 225));
    painter.drawRoundedRect(QRect(QPoint(), sizeHint()), 2 * gap(), 2 * gap());

    painter.setFont(labelFont());
    painter.setPen(m_color);
    painter.drawText(QRect(2 * gap(), gap(), labelWidth(), m_keySize), Qt::AlignVCenter, m_label);

    int left = gap() + labelWidth();
    for (const Button button : capOrder) {
        if (!m_shown.testFlag(button))
            continue;
        paintCap(painter, QRect(left, gap(), capWidth(button), m_keySize), button);
        left += capWidth(button) + gap();
    }
}

// A held cap sinks as well as lighting up, so it does not rest on colour alone.
void ButtonDisplay::paintCap(QPainter& painter, const QRectF& cap, Button button) const
{
    const bool isHeld = m_held.testFlag(button);
    const double travel = m_keySize / 9.0;
    const double radius = m_keySize / 5.0;
    const QRectF base = cap.adjusted(0, travel, 0, 0);
    const QRectF face = isHeld ? base : base.translated(0, -travel);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::raised);
    if (!isHeld)
        painter.drawRoundedRect(base, radius, radius);
    painter.setBrush(isHeld ? m_color : colors::line);
    painter.drawRoundedRect(face, radius, radius);

    painter.save();
    painter.translate(face.center());
    painter.scale(m_keySize, m_keySize);
    painter.setPen(
        QPen(isHeld ? colors::night : colors::muted, 0.09, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& stroke : capSign(button))
        painter.drawPolyline(stroke);
    painter.restore();
}

} // namespace tilecade
