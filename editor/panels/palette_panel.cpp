#include "panels/palette_panel.h"

#include "render/grid_painter.h"
#include "ui/widgets.h"

namespace tilecade {

constexpr int paletteIconSize = 28;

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
    if (const GameKind* kind = m_workspace->document().kind(); kind && index < count())
        m_workspace->setSymbol(kind->symbols[index].symbol);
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
    for (const SymbolInfo& info : kind ? kind->symbols : QList<SymbolInfo>()) {
        if (info.role == SymbolRole::Link) // These come last, and are drawn by dragging their start.
            break;
        const QPixmap picture =
            QPixmap::fromImage(art.icon(info.symbol, qRound(paletteIconSize * devicePixelRatioF())));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* item =
            new QListWidgetItem(icon, QStringLiteral("%1   %2").arg(count() + 1).arg(info.name.text()));
        item->setToolTip(
            plainToolTip(tr("%1 Written as %2").arg(info.description.text(), symbolText(info.symbol))));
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
