#include "panels/pack_panel.h"

#include "panels/pack_list.h"
#include "panels/pack_model.h"
#include "schema/pack_writer.h"
#include "ui/actions.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QToolBar>
#include <QVBoxLayout>

namespace tilecade {

PackPanel::PackPanel(Document& document, const Analyzer& analyzer, ThemeLibrary& themes, QWidget* parent)
    : QWidget(parent), m_document(&document), m_list(new PackList), m_buttons(new QToolBar)
{
    m_list->setAccessibleName(tr("Levels"));
    m_list->setModel(new PackModel(document, analyzer, themes, this));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &PackList::moveRequested, &document, &Document::moveLevel);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_document->setCurrentIndex(current.row()); });
    connect(&document, &Document::levelChanged, this, &PackPanel::showCurrent);
    addCommands();

    m_buttons->setIconSize({18, 18});
    for (QAction* action : commands()) {
        if (!action->icon().isNull())
            m_buttons->addAction(action);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(m_buttons);
    showCurrent();
}

QList<QAction*> PackPanel::commands() const
{
    return m_list->actions();
}

void PackPanel::addButton(QAction& action)
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_buttons->addWidget(gap);
    m_buttons->addAction(&action);
}

void PackPanel::addCommands()
{
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& run) {
        return addCommand(*m_list, spec, run);
    };
    const auto current = [this] { return m_document->currentIndex(); };
    add({"addLevel", tr("&Add Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, "add"}, [this] {
        if (const GameKind* kind =
                askForGame(this, tr("A new level in this pack. Which game is it for?"), m_document->kind()))
            insertAfterCurrent(kind->starterLevel(), tr("Add Level"));
    });
    add({"duplicateLevel", tr("D&uplicate Level"), Qt::CTRL | Qt::Key_J, "duplicate"}, [this] {
        LevelSchema copy = m_document->level();
        if (!copy.name().isEmpty())
            copy.properties.setText(QStringLiteral("name"), tr("%1 copy").arg(copy.name()));
        insertAfterCurrent(copy, tr("Duplicate Level"));
    });
    add({"copyLevel", tr("Copy Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] { copyCurrent(); });
    add({"pasteLevel", tr("Paste Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_V},
        [this] { emit pasteRequested(); });
    add({"renameLevel", tr("Re&name Level"), Qt::Key_F2, "edit"}, [this] {
        emit showRequested();
        m_list->renameCurrent();
    });
    QAction* remove = add({"deleteLevel", tr("&Delete Level"), {}, "delete"},
                          [=, this] { m_document->removeLevel(current()); });
    add({"moveLevelUp", tr("Move Level Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp},
        [=, this] { m_document->moveLevel(current(), current() - 1); });
    add({"moveLevelDown", tr("Move Level Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
        [=, this] { m_document->moveLevel(current(), current() + 1); });
    add({"previousLevel", tr("Previous Level"), Qt::CTRL | Qt::Key_PageUp},
        [=, this] { m_document->setCurrentIndex(current() - 1); });
    add({"nextLevel", tr("Next Level"), Qt::CTRL | Qt::Key_PageDown},
        [=, this] { m_document->setCurrentIndex(current() + 1); });

    connect(m_list, &PackList::deleteRequested, remove, &QAction::trigger);
    remove->setEnabled(m_document->levelCount() > 1);
    connect(m_document, &Document::packChanged, remove,
            [this, remove] { remove->setEnabled(m_document->levelCount() > 1); });
}

void PackPanel::copyCurrent()
{
    const QByteArray text = resultWithProgress(*this, tr("Copying the level…"),
                                               [level = m_document->level()] { return writePack({level}); });
    auto* copied = new QMimeData;
    copied->setText(QString::fromUtf8(text));
    copied->setData(levelsMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(copied);
}

void PackPanel::insertAfterCurrent(const LevelSchema& level, const QString& name)
{
    if (const Result<> result = m_document->insertLevel(m_document->currentIndex() + 1, level, name); !result)
        emit failed(result.error());
}

void PackPanel::showCurrent()
{
    m_list->setCurrentIndex(m_list->model()->index(m_document->currentIndex(), 0));
}

} // namespace tilecade
