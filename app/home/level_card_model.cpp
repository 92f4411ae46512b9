#include "home/level_card_model.h"

#include "contract/registry.h"
#include "contract/shared_options.h"
#include "render/level_picture.h"
#include "sharing/maker_runs.h"
#include "storage/key_texts.h"
#include "storage/medal.h"
#include "ui/widgets.h"

namespace tilecade {

LevelCardModel::LevelCardModel(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings,
                               const Progress& progress, const Settings& settings, QObject* parent)
    : QAbstractListModel(parent), m_themes(&themes), m_checks(&checks), m_ratings(&ratings),
      m_progress(&progress), m_settings(&settings)
{}

void LevelCardModel::setPack(const ListedPack& pack)
{
    beginResetModel();
    m_pack = pack;
    m_thumbnails.clear();
    endResetModel();
}

QImage LevelCardModel::thumbnail(int row, QSize size) const
{
    if (const QImage* kept = m_thumbnails.object(row); kept && kept->size() == size)
        return *kept;
    QImage image = renderThumbnail(m_pack.levels[row], *m_themes, size);
    m_thumbnails.insert(row, new QImage(image));
    return image;
}

void LevelCardModel::setShownRows(QList<int> rows)
{
    rows.removeIf([this](int row) { return errorOf(row).has_value(); });
    m_ratings->rate(m_pack, rows);
}

QString LevelCardModel::describeDifficulty(int row) const
{
    const std::optional<Difficulty> difficulty = difficultyOf(row);
    return difficulty ? tr("Difficulty: %1").arg(difficultyTitle(*difficulty)) : QString();
}

int LevelCardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_pack.levels.size());
}

QString LevelCardModel::statusOf(int row) const
{
    if (const std::optional<Problem> error = errorOf(row))
        return error->message;
    if (isEndless(m_pack.levels[row])) {
        const QList<HighScore> scores = m_progress->record(m_pack.ids[row]).scores;
        return scores.isEmpty() ? tr("Endless") : tr("Endless  ·  High score %1").arg(scores.first().score);
    }
    const std::optional<int> best = m_progress->record(m_pack.ids[row]).bestTicks;
    const std::optional<int> par = parTicks(m_pack.levels[row]);
    QString status = fewestPlayers(m_pack.levels[row]) > 1 ? tr("For two players") : tr("Not won yet");
    if (m_pack.makerRuns.contains(row))
        status = describeMakerRun(m_pack.makerRuns[row]);
    if (best)
        status = tr("Best %1").arg(formatTicks(*best));
    return par ? tr("%1  ·  Par %2").arg(status, formatTicks(*par).chopped(3)) : status;
}

QVariant LevelCardModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    const LevelSchema& level = m_pack.levels[row];
    switch (role) {
    case Qt::DisplayRole: return level.title(row);
    case Qt::ToolTipRole: {
        const QString author = level.author().isEmpty() ? QString() : tr("By %1").arg(level.author());
        const QString hint = hintWithBoundKeys(level.hint(), m_settings->keyBindings());
        QStringList lines{level.title(row), errorOf(row) ? statusOf(row) : hint, describeDifficulty(row),
                          author};
        lines.removeAll(QString());
        return plainToolTip(lines.join(u'\n'));
    }
    case Qt::AccessibleDescriptionRole:
        return QString(statusOf(row) + u'\n' + describeDifficulty(row)).trimmed();
    case StatusRole: return statusOf(row);
    case BadgeRole: {
        if (errorOf(row))
            return namedIcon("error");
        const LevelRecord record = m_progress->record(m_pack.ids[row]);
        return record.bestTicks ? winIcon(medalHeld(level, record)) : QIcon();
    }
    default: return {};
    }
}

} // namespace tilecade
