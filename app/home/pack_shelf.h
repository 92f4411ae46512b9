#pragma once

#include "storage/pack_loader.h"

#include <QTreeWidget>

namespace tilecade {

/// The packs in the side bar: each game's, the user's own and recent files, with the levels won in each.
/// A small file is read for that count when its row comes into view, and a large one is not counted.
class PackShelf : public QTreeWidget {
    Q_OBJECT

public:
    explicit PackShelf(const Progress& progress, QWidget* parent = nullptr);

    /// Selects `path` if it is listed, or else the first pack, without a signal.
    void fill(Library& library, const QStringList& recentFiles, const QString& path);
    QString currentPath() const;

signals:
    void packChosen();
    /// Right or Enter was pressed.
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showCount(QTreeWidgetItem& item, const ListedPack& pack);
    void countNextInView();

    const Progress* m_progress;
    PackLoader m_loader;
    /// The row whose pack is being read.
    QTreeWidgetItem* m_counting = nullptr;
};

} // namespace tilecade
