#pragma once

#include "home/level_checks.h"
#include "home/level_ratings.h"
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

    LevelCardModel(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings, const Progress& progress,
                   const Settings& settings, QObject* parent);

    const ListedPack& pack() const { return m_pack; }
    void setPack(const ListedPack& pack);
    QImage thumbnail(int row, QSize size) const;
    std::optional<Difficulty> difficultyOf(int row) const { return m_ratings->difficultyOf(m_pack, row); }
    /// Those that are in sight. They are rated in the background, and no others.
    void setShownRows(QList<int> rows);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::optional<Problem> errorOf(int row) const { return m_checks->errorOf(m_pack, row); }
    QString statusOf(int row) const;
    /// Empty while it is not known.
    QString describeDifficulty(int row) const;

    ThemeLibrary* m_themes;
    LevelChecks* m_checks;
    LevelRatings* m_ratings;
    const Progress* m_progress;
    const Settings* m_settings;
    ListedPack m_pack;
    mutable QCache<int, QImage> m_thumbnails{60};
};

} // namespace tilecade
