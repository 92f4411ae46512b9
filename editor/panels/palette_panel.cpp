#include "panels/palette_panel.h"

#include "render/grid_painter.h"
#include "ui/widgets.h"

namespace tilecade {

constexpr int paletteIconSize = 28;
/// More symbols than this are laid out as tiles, so that all stay in sight.
constexpr int mostSymbolRows = 7;
constexpr int symbolTileIconSize = 34;
constexpr QSize symbolTileSize(52, 56);

PalettePanel::PalettePanel(Workspace& workspace, ThemeLibrary& themes, QWidget* parent)
    : QListWidget(parent), m_workspace(&workspace), m_themes(&themes)
{
    setAccessibleName(tr("Palette"));
    setIconSize({paletteIconSize, paletteIconSize});
    setFocusPolicy(Qt::NoFocus); // The number keys choose, and the canvas keeps the keyboard.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemPressed, this, [this](QListWidgetItem* item) { choose(row(item)); });
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { choose(row(item)); });
    connect(&workspace.document(), &Document::levelChanged, this, &PalettePanel::rebuild);
    connect(&workspace, &Workspace::symbolChanged, this, &PalettePanel::showChosen);
    rebuild();
}

void PalettePanel::choose(int index)
{
    if (const GameKind* kind = m_workspace->document().kind(); kind && index < count()) {
        const SymbolInfo& info = kind->symbols[index];
        m_workspace->setSymbol(info.symbol);
        emit m_workspace->message(tr("%1: %2").arg(info.name.text(), info.description.text()));
    }
}

QSize PalettePanel::sizeHint() const
{
    return {220, count() * std::max(0, sizeHintForRow(0)) + 12};
}

void PalettePanel::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    rebuild();
}

void PalettePanel::rebuild()
{
    const GridPainter art(m_workspace->document().level(), *m_themes);
    const GameKind* kind = m_workspace->document().kind();
    if (const decltype(m_builtFor) wanted(kind, &art.theme()); std::exchange(m_builtFor, wanted) == wanted)
        return;
    clear();
    const bool isTiled = kind && std::ranges::count_if(kind->symbols, [](const SymbolInfo& info) {
                                     return info.role != SymbolRole::Link;
                                 }) > mostSymbolRows;
    setViewMode(isTiled ? IconMode : ListMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(QSize(1, 1) * (isTiled ? symbolTileIconSize : paletteIconSize));
    setGridSize(isTiled ? symbolTileSize : QSize());
    for (const SymbolInfo& info : kind ? kind->symbols : QList<SymbolInfo>()) {
        if (info.role == SymbolRole::Link) // These come last, and are drawn by dragging their start.
            break;
        const QPixmap picture =
            QPixmap::fromImage(art.icon(info.symbol, qRound(iconSize().width() * devicePixelRatioF())));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        const QString key = count() < 10 ? QString::number((count() + 1) % 10) : QStringLiteral(" ");
        auto* item = new QListWidgetItem(icon, isTiled ? key : key + "   " + info.name.text());
        item->setData(Qt::AccessibleTextRole, info.name.text());
        item->setToolTip(
            plainToolTip(info.name.text() + u'\n' +
                         tr("%1 Written as %2").arg(info.description.text(), symbolText(info.symbol))));
        addItem(item);
    }
    showChosen();
}

void PalettePanel::showChosen()
{
    const GameKind* kind = m_workspace->document().kind();
    const SymbolInfo* info = kind ? kind->symbolInfo(m_workspace->symbol()) : nullptr;
    setCurrentRow(info ? static_cast<int>(info - kind->symbols.constData()) : -1);
}

} // namespace tilecade
