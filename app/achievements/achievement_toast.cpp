#include "achievements/achievement_toast.h"

#include "achievements/achievement.h"
#include "achievements/badge.h"
#include "ui/colors.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

namespace tilecade {
namespace {

constexpr int toastMs = 4000;
constexpr int toastMargin = 14;

} // namespace

AchievementToast::AchievementToast(QWidget& window) : QWidget(&window), m_timer(new QTimer(this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(280, 76);
    hide();
    window.installEventFilter(this);
    m_timer->setSingleShot(true);
    connect(m_timer, &QTimer::timeout, this, [this] {
        m_queue.removeFirst();
        if (m_queue.isEmpty())
            hide();
        else
            showFirst();
    });
}

void AchievementToast::announce(const Achievement& achievement)
{
    m_queue.append(&achievement);
    if (m_queue.size() == 1)
        showFirst();
}

void AchievementToast::showFirst()
{
    setAccessibleName(tr("Achievement earned: %1").arg(m_queue.first()->title.text()));
    setAccessibleDescription(m_queue.first()->description.text());
    keepInCorner();
    show();
    raise();
    update();
    m_timer->start(toastMs);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void AchievementToast::keepInCorner()
{
    move(parentWidget()->width() - width() - toastMargin, parentWidget()->height() - height() - toastMargin);
}

bool AchievementToast::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        keepInCorner();
    return false;
}

void AchievementToast::paintEvent(QPaintEvent* /*event*/)
{
    if (m_queue.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::accent, 2));
    painter.setBrush(colors::panel);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 14, 14);
    paintBadge(painter, {10, 8, 60, 60}, *m_queue.first(), true);

    const QRect text = rect().adjusted(80, 16, -12, -16);
    const auto write = [&](int pixels, const QColor& color, int flags, const QString& words) {
        QFont bold = font();
        bold.setBold(true);
        bold.setPixelSize(pixels);
        painter.setFont(bold);
        painter.setPen(color);
        painter.drawText(text, flags, painter.fontMetrics().elidedText(words, Qt::ElideRight, text.width()));
    };
    write(11, colors::accent, Qt::AlignTop, tr("Achievement earned").toUpper());
    write(18, colors::text, Qt::AlignBottom, m_queue.first()->title.text());
}

} // namespace tilecade
