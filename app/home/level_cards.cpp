#include "home/level_cards.h"

#include "home/level_card_model.h"
#include "render/viewport.h"
#include "ui/colors.h"
#include "ui/difficulty_tag.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tilecade {
namespace {

constexpr int narrowestCard = 250;
constexpr int cardGap = 8;
constexpr int captionHeight = 66;
constexpr QMargins captionMargins(14, 4, 10, 4);
constexpr int badgeSize = 32;
constexpr int badgeGap = 4;
constexpr QPoint tagOffset(8, 8);
constexpr double cardRadius = 12;

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(LevelCards& cards, const LevelCardModel& model)
        : QStyledItemDelegate(&cards), m_cards(&cards), m_model(&model)
    {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_cards->cardSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect card = option.rect.adjusted(cardGap, cardGap, -cardGap, -cardGap);
        const QRect picture = card.adjusted(0, 0, 0, -captionHeight);
        const double ratio = m_cards->devicePixelRatioF();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        QBrush art(m_model->thumbnail(index.row(), devicePixelsOf(picture.size(), ratio)));
        art.setTransform(QTransform::fromTranslate(picture.x(), picture.y()).scale(1 / ratio, 1 / ratio));
        painter->setBrush(colors::panel);
        painter->drawRoundedRect(card, cardRadius, cardRadius);
        painter->save();
        painter->setClipRect(picture, Qt::IntersectClip);
        painter->setBrush(art);
        painter->drawRoundedRect(card, cardRadius, cardRadius);
        painter->restore();
        if (const std::optional<Difficulty> difficulty = m_model->difficultyOf(index.row()))
            paintDifficultyTag(*painter, picture.topLeft() + tagOffset, *difficulty, m_cards->font());

        const bool isCurrent =
            index == m_cards->currentIndex() && m_cards->selectionMode() != QListView::NoSelection;
        const bool isLit = isCurrent && m_cards->hasFocus();
        painter->setBrush(Qt::NoBrush);
        painter->setPen(isLit ? QPen(colors::accent, 4)
                        : isCurrent || option.state.testFlag(QStyle::State_MouseOver)
                            ? QPen(colors::text, 2)
                            : QPen(colors::line, 1));
        painter->drawRoundedRect(card, cardRadius, cardRadius);
        paintCaption(*painter, card.adjusted(0, picture.height(), 0, 0) - captionMargins, index);
        painter->restore();
    }

private:
    void paintCaption(QPainter& painter, QRect area, const QModelIndex& index) const
    {
        if (const auto badge = index.data(LevelCardModel::BadgeRole).value<QIcon>(); !badge.isNull()) {
            badge.paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                      {badgeSize, badgeSize}, area));
            area.setRight(area.right() - badgeSize - badgeGap);
        }
        const CardCaption caption = m_cards->captionOf(index);
        area.setTop(area.top() + (area.height() - caption.height()) / 2);
        const auto write = [&](const CardCaption::Part& part, const QColor& color) {
            painter.setFont(part.font);
            painter.setPen(color);
            painter.drawText(area, CardCaption::textFlags, part.text);
            area.setTop(area.top() + part.height);
        };
        write(caption.title, colors::text);
        write(caption.status, colors::muted);
    }

    const LevelCards* m_cards;
    const LevelCardModel* m_model;
};

} // namespace

LevelCards::LevelCards(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings,
                       const Progress& progress, const Settings& settings, QWidget* parent)
    : QListView(parent), m_model(new LevelCardModel(themes, checks, ratings, progress, settings, this))
{
    setObjectName("levelCards");
    setAccessibleName(tr("Levels"));
    setModel(m_model);
    setItemDelegate(new CardDelegate(*this, *m_model));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setMouseTracking(true);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelCards::currentLevelChanged);
    connect(&ratings, &LevelRatings::rated, viewport(), qOverload<>(&QWidget::update));
}

const ListedPack& LevelCards::pack() const
{
    return m_model->pack();
}

void LevelCards::setPack(const ListedPack& pack, int current)
{
    m_model->setPack(pack);
    setCurrentIndex(m_model->index(std::min(current, static_cast<int>(pack.levels.size()) - 1)));
    emit currentLevelChanged();
}

QSize LevelCards::cardSize() const
{
    // Room for the scroll bar is always left, so that its coming and going changes nothing.
    const int room = std::max(narrowestCard / 2, width() - verticalScrollBar()->sizeHint().width() - 4);
    const int cardWidth = room / std::clamp((room + narrowestCard / 4) / narrowestCard, 1, 4);
    return {cardWidth, (cardWidth - 2 * cardGap) * 5 / 8 + captionHeight + 2 * cardGap};
}

CardCaption LevelCards::captionOf(const QModelIndex& index) const
{
    QSize room = QSize(cardSize().width() - 2 * cardGap, captionHeight).shrunkBy(captionMargins);
    if (!index.data(LevelCardModel::BadgeRole).value<QIcon>().isNull())
        room.rwidth() -= badgeSize + badgeGap;
    const QString number = QString::number(index.row() + 1);
    return CardCaption::fit(number + "   " + index.data().toString(),
                            index.data(LevelCardModel::StatusRole).toString(), font(), room);
}

void LevelCards::resizeEvent(QResizeEvent* event)
{
    setGridSize(cardSize());
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(24);
}

QList<int> LevelCards::rowsInSight() const
{
    const int count = m_model->rowCount({});
    const int cardHeight = cardSize().height();
    int columns = 1;
    while (columns < count &&
           visualRect(m_model->index(columns)).top() == visualRect(m_model->index(0)).top())
        ++columns;
    const int first = verticalOffset() / cardHeight * columns;
    const int end = (verticalOffset() + viewport()->height() + cardHeight - 1) / cardHeight * columns;
    QList<int> rows;
    for (int row = first; row < std::min(end, count); ++row)
        rows.append(row);
    return rows;
}

void LevelCards::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (isVisible())
        m_model->setShownRows(rowsInSight());
}

void LevelCards::hideEvent(QHideEvent* event)
{
    m_model->setShownRows({});
    QListView::hideEvent(event);
}

void LevelCards::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (currentIndex().isValid() && !event->isAutoRepeat())
            emit chosen(currentIndex().row());
    } else if (key == Qt::Key_Left && visualRect(currentIndex()).left() < cardSize().width() / 2) {
        emit leftEdgeReached();
    } else {
        QListView::keyPressEvent(event);
    }
}

void LevelCards::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    m_pressed = index == currentIndex() || selectionMode() == NoSelection ? index : QModelIndex();
    QListView::mousePressEvent(event);
}

void LevelCards::mouseReleaseEvent(QMouseEvent* event)
{
    QListView::mouseReleaseEvent(event);
    if (const QModelIndex index = indexAt(event->position().toPoint());
        index.isValid() && index == std::exchange(m_pressed, {}) && event->button() == Qt::LeftButton)
        emit chosen(index.row());
}

} // namespace tilecade
