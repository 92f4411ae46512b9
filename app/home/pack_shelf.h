#pragma once

#include "storage/library.h"

#include <QTreeWidget>

namespace tilecade {

/// The packs in the side bar: the campaign, the user's own and recent files, with the levels won in each.
class PackShelf : public QTreeWidget {
    Q_OBJECT

public:
    explicit PackShelf(QWidget* parent = nullptr);

    /// Selects `path` if it is listed, or else the first pack, without a signal.
    void fill(Library& library, const Progress& progress, const QStringList& recentFiles,
              const QString& path);
    QString currentPath() const;

signals:
    void packChosen();
    /// Right or Enter was pressed.
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tilecade
