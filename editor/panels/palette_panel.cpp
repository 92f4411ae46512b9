#include "panels/palette_panel.h"

#include "render/grid_painter.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace tilecade {
namespace {

constexpr int paletteIconSize = 28;
/// More symbols than this are laid out as tiles, so that they stay in sight.
constexpr int mostSymbolRows = 7;
constexpr int symbolTileIconSize = 30;
constexpr QSize symbolTileSize(68, 62);
constexpr int symbolNamePixels = 10;
constexpr int numberKeys = 10;
constexpr int symbolIndexRole = Qt::UserRole;

QString numberKeyOf(int index)
{
    return index < numberKeys ? QString::number((index + 1) % numberKeys) : QStringLiteral(" ");
}

QImage withKeyInCorner(QImage picture, const QString& key, QFont font)
{
    const double side = 0.4 * picture.width();
    const QRectF corner(picture.width() - side, picture.height() - side, side, side);
    font.setPixelSize(qRound(0.85 * side));
    font.setBold(true);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::night);
    painter.drawRoundedRect(corner, side / 4, side / 4);
    painter.setPen(colors::text);
    painter.setFont(font);
    painter.drawText(corner, Qt::AlignCenter, key);
    painter.end();
    return picture;
}

} // namespace

namespace {

/// Puts a tile's name under its picture, on two lines if need be.
class SymbolTileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.decorationPosition != QStyleOptionViewItem::Top ||
            !index.data(symbolIndexRole).isValid()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? colors::line : colors::raised);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->drawRoundedRect(option.rect, 7, 7);
        const QRect picture(option.rect.left(), option.rect.top() + 3, option.rect.width(),
                            symbolTileIconSize);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);

        QFont small = option.font;
        small.setPixelSize(symbolNamePixels);
        painter->setFont(small);
        painter->setPen(colors::text);
        QStringList words = index.data().toString().split(u' ');
        for (QString& word : words)
            word = painter->fontMetrics().elidedText(word, Qt::ElideRight, option.rect.width());
        painter->drawText(option.rect.adjusted(0, picture.height() + 3, 0, 0),
                          Qt::AlignHCenter | Qt::TextWordWrap, words.join(u' '));
        painter->restore();
    }
};

} // namespace

PalettePanel::PalettePanel(Workspace& workspace, ThemeLibrary& themes, QWidget* parent)
    : QWidget(parent), m_workspace(&workspace), m_themes(&themes), m_list(new QListWidget),
      m_description(plainLabel({}, "muted"))
{
    m_list->setObjectName("palette");
    m_list->setAccessibleName(tr("Palette"));
    m_list->setFocusPolicy(Qt::NoFocus); // The number keys choose, and the canvas keeps the keyboard.
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setMouseTracking(true);
    m_list->setItemDelegate(new SymbolTileDelegate(this));
    m_list->viewport()->installEventFilter(this);

    m_description->setObjectName("symbolDescription");
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setContentsMargins(10, 4, 6, 0);
    // A height that followed the text would move the tiles under the mouse.
    m_description->setFixedHeight(3 * fontMetrics().lineSpacing() + 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);

    layout->addWidget(m_description);

    const auto chooseItem = [this](const QListWidgetItem* item) {
        if (item->data(symbolIndexRole).isValid())
            choose(item->data(symbolIndexRole).toInt());
    };
    connect(m_list, &QListWidget::itemPressed, this, chooseItem);
    connect(m_list, &QListWidget::itemClicked, this, chooseItem);
    connect(m_list, &QListWidget::itemEntered, this, &PalettePanel::describe);
    connect(&workspace.document(), &Document::levelChanged, this, &PalettePanel::rebuild);
    connect(&workspace, &Workspace::symbolChanged, this, &PalettePanel::showChosen);
    rebuild();
}

const GameKind* PalettePanel::kind() const
{
    const GameKind* own = m_workspace->document().kind();
    return own ? &own->inNewestFormat() : nullptr;
}

void PalettePanel::choose(int index)
{
    if (!kind() || index >= kind()->symbols.size() || kind()->symbols[index].role == SymbolRole::Link)
        return;
    const SymbolInfo& info = kind()->symbols[index];
    m_workspace->setSymbol(info.symbol);
    emit m_workspace->message(tr("%1: %2").arg(info.name.text(), info.description.text()));
}

void PalettePanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    rebuild();
}

bool PalettePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitHeadings();
    else if (event->type() == QEvent::Leave)
        describe(m_list->currentItem());
    return false;
}

void PalettePanel::rebuild()
{
    const GridPainter art = GridPainter(m_workspace->document().level(), *m_themes).inNewestFormat();
    if (const decltype(m_builtFor) wanted(kind(), &art.theme()); std::exchange(m_builtFor, wanted) == wanted)
        return;
    m_list->clear();
    QStringList headings;
    QList<QList<int>> groups;
    int count = 0;
    // Links come last, and are drawn by dragging their start.
    for (; kind() && count < kind()->symbols.size() && kind()->symbols[count].role != SymbolRole::Link;
         ++count) {
        const QString heading = kind()->symbols[count].group.text();
        if (!headings.contains(heading)) {
            headings.append(heading);
            groups.emplaceBack();
        }
        groups[headings.indexOf(heading)].append(count);
    }
    const bool isTiled = count > mostSymbolRows;
    m_list->setViewMode(isTiled ? QListView::IconMode : QListView::ListMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(QSize(1, 1) * (isTiled ? symbolTileIconSize : paletteIconSize));

    m_description->setVisible(isTiled);
    for (qsizetype group = 0; group < groups.size(); ++group) {
        if (!headings[group].isEmpty())
            addHeading(headings[group]);
        for (const int index : std::as_const(groups[group]))
            addSymbol(index, art.icon(kind()->symbols[index].symbol,
                                      qRound(m_list->iconSize().width() * devicePixelRatioF())));
    }
    fitHeadings();
    showChosen();
}

void PalettePanel::addHeading(const QString& text)
{
    auto* item = new QListWidgetItem(text, m_list);
    item->setFlags(Qt::NoItemFlags);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setForeground(colors::muted);
}

void PalettePanel::addSymbol(int index, const QImage& picture)
{
    const SymbolInfo& info = kind()->symbols[index];
    const bool isTiled = m_list->viewMode() == QListView::IconMode;
    const QPixmap pixmap = QPixmap::fromImage(
        isTiled && index < numberKeys ? withKeyInCorner(picture, numberKeyOf(index), font()) : picture);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    auto* item = new QListWidgetItem(icon, {}, m_list);
    if (isTiled) {
        item->setText(info.name.text());
        item->setSizeHint(symbolTileSize);
    } else {
        item->setText(numberKeyOf(index) + "   " + info.name.text());
    }
    item->setData(symbolIndexRole, index);
    item->setData(Qt::AccessibleTextRole, info.name.text());
    item->setToolTip(
        plainToolTip(info.name.text() + u'\n' +
                     tr("%1 Its symbol is %2.").arg(info.description.text(), symbolText(info.symbol))));
}

/// A heading that is as wide as the list has a line to itself.
void PalettePanel::fitHeadings()
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (QListWidgetItem* item = m_list->item(row); !item->data(symbolIndexRole).isValid())
            item->setSizeHint(
                {m_list->viewport()->width() - symbolTileSize.width() / 4, fontMetrics().height() + 6});
    }
}

void PalettePanel::showChosen()
{
    QListWidgetItem* chosen = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        const QVariant index = m_list->item(row)->data(symbolIndexRole);
        if (index.isValid() && kind() == m_builtFor.first &&
            kind()->symbols[index.toInt()].symbol == m_workspace->symbol())
            chosen = m_list->item(row);
    }
    m_list->setCurrentItem(chosen);
    describe(chosen);
}

void PalettePanel::describe(const QListWidgetItem* item)
{
    const QVariant index = item ? item->data(symbolIndexRole) : QVariant();
    if (item && !index.isValid())
        return;
    const SymbolInfo info = item ? m_builtFor.first->symbols[index.toInt()] : SymbolInfo();

    m_description->setText(info.description.text());
}

} // namespace tilecade
