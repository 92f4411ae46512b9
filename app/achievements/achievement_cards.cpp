#include "achievements/achievement_cards.h"

#include "achievements/achievement.h"
#include "achievements/badge.h"
#include "contract/registry.h"
#include "storage/progress.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tilecade {
namespace {

constexpr QSize smallestCard(320, 128);
constexpr int cardMargin = 6;
constexpr int cardBadgeSize = 76;

enum CardRole { GameNameRole = Qt::UserRole, StandingRole, CountRole, IsEarnedRole };

class AchievementDelegate : public QStyledItemDelegate {
public:
    explicit AchievementDelegate(QListView& view) : QStyledItemDelegate(&view), m_view(&view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_view->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Achievement& achievement = achievements()[index.row()];
        const bool isEarned = index.data(IsEarnedRole).toBool();
        const QRect card = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        const QColor color = badgeColor(achievement);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors::accent, 4)
                        : isEarned                                    ? QPen(color, 2)
                                                                      : QPen(colors::line, 1));
        painter->setBrush(isEarned ? colors::raised : colors::panel);
        painter->drawRoundedRect(card, 12, 12);
        paintBadge(*painter,
                   {card.x() + 10, card.center().y() - cardBadgeSize / 2, cardBadgeSize, cardBadgeSize},
                   achievement, isEarned);

        const QRect text = card.adjusted(cardBadgeSize + 20, 9, -14, -9);
        const auto write = [&](int top, int pixels, QFont::Weight weight, const QColor& ink, int flags,
                               const QString& words) {
            QFont font = option.font;
            font.setPixelSize(pixels);
            font.setWeight(weight);
            painter->setFont(font);
            painter->setPen(ink);
            QRect used;
            painter->drawText(text.adjusted(0, top, 0, 0), flags, words, &used);
            return used;
        };
        write(0, 10, QFont::Bold, color, Qt::AlignTop, index.data(GameNameRole).toString().toUpper());
        write(13, 16, QFont::Bold, colors::text, Qt::AlignTop, achievement.title.text());
        write(37, 13, QFont::Normal, colors::muted, Qt::TextWordWrap, achievement.description.text());
        const bool hasBar = !isEarned && achievement.goal > 1;
        const QRect standing = write(0, 12, QFont::DemiBold, isEarned ? colors::accent : colors::muted,
                                     Qt::AlignBottom | (hasBar ? Qt::AlignRight : Qt::AlignLeft),
                                     index.data(StandingRole).toString());
        if (hasBar)
            paintBar(*painter, QRectF(text.x(), standing.center().y() - 3, standing.x() - text.x() - 10, 8),
                     index.data(CountRole).toDouble() / achievement.goal, color);
        painter->restore();
    }

private:
    static void paintBar(QPainter& painter, QRectF bar, double share, const QColor& color)
    {
        const double radius = bar.height() / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::line);
        painter.drawRoundedRect(bar, radius, radius);
        if (share <= 0)
            return;
        bar.setWidth(std::max(bar.height(), bar.width() * share));
        painter.setBrush(color);
        painter.drawRoundedRect(bar, radius, radius);
    }

    const QListView* m_view;
};

} // namespace

AchievementCards::AchievementCards(QWidget* parent) : QListWidget(parent)
{
    setObjectName("achievementCards");
    setAccessibleName(tr("Achievements"));
    setItemDelegate(new AchievementDelegate(*this));
    setGridSize(smallestCard);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void AchievementCards::fill(const Progress& progress)
{
    clear();
    for (const Achievement& achievement : achievements()) {
        const AchievementRecord record = progress.achievement(achievement.id);
        const int done = std::min(record.count, achievement.goal);
        const auto kind = std::ranges::find(gameKinds(), achievement.game, &GameKind::id);
        const QString game = kind != gameKinds().end()    ? (*kind)->name.text()
                             : achievement.game.isEmpty() ? tr("All games")
                                                          : achievement.game;
        const QString standing =
            record.earned ? tr("Earned %1")
                                .arg(locale().toString(record.earned->toLocalTime().date(), tr("d MMM yyyy")))
            : achievement.goal > 1 ? tr("%1 of %2").arg(done).arg(achievement.goal)
                                   : tr("Not earned yet");
        auto* item = new QListWidgetItem(achievement.title.text(), this);
        item->setData(GameNameRole, game);
        item->setData(StandingRole, standing);
        item->setData(CountRole, done);
        item->setData(IsEarnedRole, record.earned.has_value());
        item->setData(Qt::AccessibleDescriptionRole,
                      tr("%1: %2 %3").arg(game, achievement.description.text(), standing));
    }
    setCurrentRow(0);
}

void AchievementCards::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left && visualRect(currentIndex()).left() < gridSize().width() / 2)
        emit leftEdgeReached();
    else
        QListWidget::keyPressEvent(event);
}

void AchievementCards::resizeEvent(QResizeEvent* event)
{
    // Room for the scroll bar is always left, so that its coming and going changes nothing.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    setGridSize({room / std::clamp(room / smallestCard.width(), 1, 4), smallestCard.height()});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(24);
}

} // namespace tilecade
