#pragma once

#include "analysis/analyzer.h"
#include "render/theme_library.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace tilecade {

/// A document's levels with their thumbnails, verdicts and difficulties. Renaming and moving go through its
/// undo stack.
class PackModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{72, 44};
    enum Role { VerdictIconRole = Qt::UserRole, VerdictTextRole, DifficultyRole };

    PackModel(Document& document, const Analyzer& analyzer, ThemeLibrary& themes, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Thumbnail {
        Revision revision;
        ArtStyle style;
        QPixmap picture;
    };

    QPixmap thumbnail(int row) const;

    Document* m_document;
    const Analyzer* m_analyzer;
    ThemeLibrary* m_themes;
    mutable QCache<quint64, Thumbnail> m_thumbnails{200};
    /// Runs from an edit until the thumbnail may be drawn again, so that a stroke does not pay for it.
    QTimer m_redraw;
};

} // namespace tilecade
