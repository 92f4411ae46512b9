#include "home/pack_shelf.h"

#include "contract/registry.h"
#include "ui/widgets.h"

#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>

namespace tilecade {

PackShelf::PackShelf(const Progress& progress, QWidget* parent) : QTreeWidget(parent), m_progress(&progress)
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
    connect(&m_loader, &PackLoader::loaded, this, [this](const ListedPack& pack) {
        showCount(*m_counting, pack);
        countNextInView();
    });
}

void PackShelf::fill(Library& library, const QStringList& recentFiles, const QString& path)
{
    const QSignalBlocker quiet(this);
    m_loader.cancel();
    clear();
    const QStringList builtIn = Library::builtInPaths() + Library::arcadePaths();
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
            auto* item = new QTreeWidgetItem(this, {Library::titleOf(packPath)});
            item->setData(0, Qt::UserRole, packPath);
            if (builtIn.contains(packPath))
                showCount(*item, library.pack(packPath));
            else
                item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(packPath)));
            if (packPath == path || !currentItem())
                setCurrentItem(item);
        }
    };
    const QStringList own = library.userPaths();
    QStringList recent = recentFiles;
    recent.removeIf([&](const QString& file) { return own.contains(file) || !QFileInfo::exists(file); });
    for (const GameKind* kind : gameKinds())
        addSection(kind->name.text(), Library::pathsOf(*kind));
    addSection(tr("Your packs"), own);
    addSection(tr("Recent files"), recent);
}

void PackShelf::showCount(QTreeWidgetItem& item, const ListedPack& pack)
{
    item.setText(0, pack.title);
    item.setText(
        1, pack.error.isEmpty() ? tr("%1/%2").arg(pack.levelsWon(*m_progress)).arg(pack.levelsToWin()) : "!");
    item.setTextAlignment(1, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
}

void PackShelf::countNextInView()
{
    if (m_loader.isLoading() || !isVisible())
        return;
    for (int row = std::max(0, indexAt({0, 0}).row()); row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        if (visualItemRect(item).top() >= viewport()->height())
            return;
        const QString path = item->data(0, Qt::UserRole).toString();
        if (!path.isEmpty() && item->text(1).isEmpty() && Library::isSmall(path)) {
            m_counting = item;
            m_loader.load(path);
            return;
        }
    }
}

void PackShelf::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    countNextInView();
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
