#include "canvas/overview.h"

#include "render/grid_painter.h"

namespace tilecade {

Overview::Overview(Document& document, ThemeLibrary& themes, QObject* parent)
    : QObject(parent), m_document(&document), m_themes(&themes)
{
    connect(&document, &Document::cellsChanged, this, [this](QRect area) { m_stale |= area; });
    connect(&document, &Document::levelChanged, this, [this] { m_theme = nullptr; });
}

const QImage& Overview::image()
{
    const GridPainter painter(m_document->level(), *m_themes);
    if (std::exchange(m_theme, &painter.theme()) != &painter.theme())
        m_image = painter.overview(m_document->rows());
    else
        painter.updateOverview(m_image, m_document->rows(), m_stale);
    m_stale = {};
    return m_image;
}

} // namespace tilecade
