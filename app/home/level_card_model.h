#pragma once

#include "render/theme_library.h"
#include "storage/library.h"
#include "storage/settings.h"

#include <QAbstractListModel>

namespace tilecade {

/// What a level's card says. Pictures are drawn, and levels checked, only when a card is first shown.
class LevelCardModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { StatusRole = Qt::UserRole, BadgeRole };

    LevelCardModel(ThemeLibrary& themes, const Progress& progress, const Settings& settings, QObject* parent);

    const ListedPack& pack() const { return m_pack; }
    void setPack(const ListedPack& pack);
    QImage thumbnail(int row, QSize size) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const std::optional<Problem>& errorOf(int row) const;
    QString statusOf(int row) const;

    ThemeLibrary* m_themes;
    const Progress* m_progress;
    const Settings* m_settings;
    ListedPack m_pack;
    mutable QCache<int, QImage> m_thumbnails{60};
    mutable std::map<int, std::optional<Problem>> m_errors;
};

} // namespace tilecade
