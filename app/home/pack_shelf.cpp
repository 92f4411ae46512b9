#include "home/pack_shelf.h"

#include "ui/widgets.h"

#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>

namespace tilecade {

/// A larger file is read only when it is chosen.
constexpr qint64 largestCountedFile = 200'000;

PackShelf::PackShelf(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("packShelf");
    setAccessibleName(tr("Packs"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, &PackShelf::packChosen);
}

void PackShelf::fill(Library& library, const Progress& progress, const QStringList& recentFiles,
                     const QString& path)
{
    const QSignalBlocker quiet(this);
    clear();
    const auto addSection = [&](const QString& heading, const QStringList& paths) {
        if (paths.isEmpty())
            return;
        auto* title = new QTreeWidgetItem(this, {heading.toUpper()});
        QFont small = font();
        small.setPixelSize(11);
        small.setBold(true);
        title->setFont(0, small);
        title->setFlags(Qt::NoItemFlags);
        for (const QString& packPath : paths) {
            const bool isCounted = QFileInfo(packPath).size() <= largestCountedFile;
            const ListedPack pack =
                isCounted ? library.pack(packPath) : ListedPack{packPath, Library::titleOf(packPath)};
            auto* item = new QTreeWidgetItem(this, {pack.title});
            item->setData(0, Qt::UserRole, packPath);
            if (!pack.isBuiltIn())
                item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(packPath)));
            if (isCounted) {
                item->setText(1, pack.error.isEmpty()
                                     ? tr("%1/%2").arg(pack.levelsWon(progress)).arg(pack.levelsToWin())
                                     : "!");
                item->setTextAlignment(1, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
            }
            if (packPath == path || !currentItem())
                setCurrentItem(item);
        }
    };
    const QStringList own = library.userPaths();
    QStringList recent = recentFiles;
    recent.removeIf([&](const QString& file) { return own.contains(file) || !QFileInfo::exists(file); });
    addSection(tr("Campaign"), Library::builtInPaths());
    addSection(tr("More games"), Library::arcadePaths());
    addSection(tr("Your packs"), own);
    addSection(tr("Recent files"), recent);
}

QString PackShelf::currentPath() const
{
    return currentItem() ? currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void PackShelf::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit entered();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tilecade
