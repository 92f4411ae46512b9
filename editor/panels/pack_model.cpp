#include "panels/pack_model.h"

#include "panels/verdict_bar.h"
#include "render/level_picture.h"

#include <QGuiApplication>

namespace tilecade {

PackModel::PackModel(Document& document, const Analyzer& analyzer, ThemeLibrary& themes, QObject* parent)
    : QAbstractListModel(parent), m_document(&document), m_analyzer(&analyzer), m_themes(&themes)
{
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(200);
    const auto refresh = [this] { emit dataChanged(index(0), index(m_document->levelCount() - 1)); };
    connect(&m_redraw, &QTimer::timeout, this, refresh);
    connect(&analyzer, &Analyzer::judgementsChanged, this, refresh);
    connect(&document, &Document::cellsChanged, &m_redraw, qOverload<>(&QTimer::start));
    connect(&document, &Document::packAboutToChange, this, &PackModel::beginResetModel);
    connect(&document, &Document::packChanged, this, &PackModel::endResetModel);
}

int PackModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_document->levelCount();
}

QVariant PackModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole: return m_document->pack()[row].title(row);
    case Qt::EditRole: return m_document->pack()[row].name();
    case Qt::DecorationRole: return thumbnail(row);
    case VerdictIconRole: return VerdictBar::iconFor(m_analyzer->judgement(row));
    case Qt::AccessibleDescriptionRole:
    case VerdictTextRole: return VerdictBar::headlineFor(m_analyzer->judgement(row));
    case DifficultyRole: {
        const Judgement* judgement = m_analyzer->judgement(row);
        return judgement && judgement->gentlest ? QVariant::fromValue(judgement->gentlest->difficulty)
                                                : QVariant();
    }
    default: return {};
    }
}

QPixmap PackModel::thumbnail(int row) const
{
    const auto key = static_cast<quint64>(m_document->idAt(row));
    const Thumbnail* kept = m_thumbnails.object(key);
    if (kept && kept->style == m_themes->style() &&
        (kept->revision == m_document->revisionAt(row) || m_redraw.isActive()))
        return kept->picture;
    // Drawn large and scaled down, since the art needs a few pixels for each cell.
    const QSize size = thumbnailSize * qGuiApp->devicePixelRatio();
    QPixmap picture = QPixmap::fromImage(renderThumbnail(m_document->pack()[row], *m_themes, size * 3)
                                             .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    m_thumbnails.insert(key, new Thumbnail{m_document->revisionAt(row), m_themes->style(), picture});
    return picture;
}

bool PackModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole)
        return false;
    m_document->setCurrentIndex(index.row());
    LevelProperties properties = m_document->level().properties;
    if (value.toString() != m_document->level().name())
        properties.setText(QStringLiteral("name"), value.toString());
    m_document->setProperties(properties, tr("Rename Level"));
    return true;
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

} // namespace tilecade
