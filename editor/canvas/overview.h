#pragma once

#include "document/document.h"
#include "render/theme_library.h"

namespace tilecade {

/// The current level at a pixel for each cell, for the minimap and for a canvas zoomed far out.
class Overview : public QObject {
    Q_OBJECT

public:
    Overview(Document& document, ThemeLibrary& themes, QObject* parent = nullptr);

    /// Repaints the cells that changed since the last call.
    const QImage& image();

private:
    Document* m_document;
    ThemeLibrary* m_themes;
    QImage m_image;
    QRect m_stale;
    const Theme* m_theme = nullptr;
};

} // namespace tilecade
