#include "panels/difficulty_curve.h"

#include "panels/verdict_bar.h"
#include "ui/colors.h"
#include "ui/difficulty_tag.h"
#include "ui/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tilecade {
namespace {

constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                     Difficulty::Extreme};
constexpr double captionHeight = 24;
constexpr double widestColumn = 150;

} // namespace

DifficultyCurve::DifficultyCurve(Document& document, const Analyzer& analyzer, QWidget* parent)
    : QWidget(parent), m_document(&document), m_analyzer(&analyzer)
{
    setAccessibleName(tr("Difficulty curve"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(110);
    QFont small = font();
    small.setPixelSize(12);
    setFont(small);
    connect(&analyzer, &Analyzer::judgementsChanged, this, qOverload<>(&QWidget::update));
}

QRectF DifficultyCurve::measurePlot() const
{
    int widestTitle = 0;
    for (const Difficulty difficulty : allDifficulties)
        widestTitle = std::max(widestTitle, fontMetrics().horizontalAdvance(difficultyTitle(difficulty)));
    return QRectF(rect()).adjusted(widestTitle + 20, 2, -10, -captionHeight - 4);
}

QRectF DifficultyCurve::columnOf(int level) const
{
    const double columnWidth = std::min(m_plot.width() / m_document->levelCount(), widestColumn);
    return {m_plot.left() + level * columnWidth, m_plot.top(), columnWidth, m_plot.height()};
}

std::optional<int> DifficultyCurve::levelAt(QPointF position) const
{
    const auto level = static_cast<int>(std::floor((position.x() - m_plot.left()) / columnOf(0).width()));
    return level >= 0 && level < m_document->levelCount() ? std::optional(level) : std::nullopt;
}

std::optional<QPointF> DifficultyCurve::pointOf(int level) const
{
    const Judgement* judgement = m_analyzer->judgement(level);
    if (!judgement || !judgement->gentlest)
        return std::nullopt;
    // Within its band, a level lies higher the narrower its window is.
    const double narrowness =
        1 - std::log(std::max(1, judgement->gentlest->window())) / std::log(TimedMove::widestWindow);
    const double rank = static_cast<int>(judgement->gentlest->difficulty) + 0.2 + 0.6 * narrowness;
    return QPointF(columnOf(level).center().x(),
                   m_plot.bottom() - m_plot.height() * rank / allDifficulties.size());
}

QString DifficultyCurve::summaryOf(int level) const
{
    const Judgement* judgement = m_analyzer->judgement(level);
    QStringList lines{m_document->pack()[level].title(level), VerdictBar::headlineFor(judgement)};
    if (judgement && judgement->gentlest) {
        lines.append(tr("%1, with a window of %n tick(s)", nullptr, judgement->gentlest->window())
                         .arg(difficultyTitle(judgement->gentlest->difficulty)));
    }
    return lines.join(u'\n');
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    painter.setPen(hasFocus() ? QPen(colors::accent, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(colors::withAlpha(colors::muted, 45));
    painter.drawRoundedRect(columnOf(m_document->currentIndex()).adjusted(0, 0, 0, captionHeight), 6, 6);
    paintCurve(painter);
    paintCaptions(painter);
}

void DifficultyCurve::paintScale(QPainter& painter) const
{
    const double bandHeight = m_plot.height() / allDifficulties.size();
    QRectF band(m_plot.left(), m_plot.bottom(), m_plot.width(), bandHeight - 1);
    for (const Difficulty difficulty : allDifficulties) {
        band.translate(0, -bandHeight);
        painter.fillRect(band.toRect(), colors::withAlpha(difficultyColor(difficulty), 20));
        painter.setPen(difficultyColor(difficulty));
        painter.drawText(QRectF(0, band.top(), band.left() - 8, bandHeight),
                         Qt::AlignRight | Qt::AlignVCenter, difficultyTitle(difficulty));
    }
}

void DifficultyCurve::paintCurve(QPainter& painter) const
{
    const double radius = std::clamp(columnOf(0).width() / 3, 1.5, 5.5);
    painter.setPen(QPen(colors::muted, 2, Qt::SolidLine, Qt::RoundCap));
    std::optional<QPointF> last;
    for (int level = 0; level < m_document->levelCount(); ++level) {
        const std::optional<QPointF> point = pointOf(level);
        if (const std::optional<QPointF> before = std::exchange(last, point); before && point)
            painter.drawLine(*before, *point);
    }
    painter.setPen(QPen(colors::panel, radius / 3));
    for (int level = 0; level < m_document->levelCount(); ++level) {
        if (const std::optional<QPointF> point = pointOf(level)) {
            painter.setBrush(difficultyColor(m_analyzer->judgement(level)->gentlest->difficulty));
            painter.drawEllipse(*point, radius, radius);
        }
    }
}

// As much as there is room for: the verdict, then the number, then the name.
void DifficultyCurve::paintCaptions(QPainter& painter) const
{
    const double room = columnOf(0).width();
    const int iconSide = std::clamp(static_cast<int>(room), 3, 14);
    for (int level = 0; level < m_document->levelCount(); ++level) {
        QString text = room >= 36 ? QString::number(level + 1) : QString();
        if (room >= 80)
            text = fontMetrics().elidedText(m_document->pack()[level].title(level), Qt::ElideRight,
                                            static_cast<int>(room) - iconSide - 12);
        const int length = iconSide + (text.isEmpty() ? 0 : 3 + fontMetrics().horizontalAdvance(text));
        const QRect caption =
            QRectF(columnOf(level).center().x() - length / 2.0, m_plot.bottom(), length + 2, captionHeight)
                .toRect();
        VerdictBar::iconFor(m_analyzer->judgement(level))
            .paint(&painter, caption.left(), caption.center().y() - iconSide / 2 + 1, iconSide, iconSide);
        painter.setPen(level == m_document->currentIndex() ? colors::text : colors::muted);
        painter.drawText(caption.adjusted(iconSide + 3, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

bool DifficultyCurve::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_plot = measurePlot();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> level = levelAt(help->pos());
    QToolTip::showText(help->globalPos(), level ? plainToolTip(summaryOf(*level)) : QString(), this);
    return true;
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> level = levelAt(event->position()))
        m_document->setCurrentIndex(*level);
}

void DifficultyCurve::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_document->setCurrentIndex(m_document->currentIndex() + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace tilecade
