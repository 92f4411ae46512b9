#include "window/stamp_menu.h"

#include "render/level_picture.h"
#include "tools/selection_edits.h"
#include "ui/actions.h"
#include "ui/widgets.h"
#include "window/editor_window.h"

#include <QInputDialog>

namespace tilecade {

StampMenu::StampMenu(EditorWindow& window, QWidget* parent)
    : QMenu(tr("Stamps"), parent), m_window(&window),
      m_keep(addCommand(*this, {"keepStamp", tr("Keep Selection as Stamp…"), Qt::CTRL | Qt::Key_K},
                        [this] { keepSelection(); })),
      m_deleting(addMenu(tr("Delete Stamp")))
{
    setObjectName("stamps");
    setIcon(namedIcon("stamp"));
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, &StampMenu::fill);
    const auto follow = [this] {
        m_keep->setEnabled(m_window->workspace().stamp() || !m_window->workspace().selection().isEmpty());
    };
    connect(&window.workspace(), &Workspace::changed, this, follow);
    follow();
}

void StampMenu::fill()
{
    qDeleteAll(std::exchange(m_stamps, {}));
    m_deleting->clear();
    const Result<Pack> stamps = m_window->stamps().read();
    if (!stamps)
        emit m_window->workspace().message(stamps.error());
    const Pack all = stamps ? *stamps : Pack();
    for (int index = 0; index < all.size(); ++index) {
        const LevelSchema& stamp = all[index];
        if (stamp.game() != m_window->document().level().game())
            continue;
        const QString text = stamp.title(index).simplified().left(60).replace(u'&', "&&");
        const QIcon picture(QPixmap::fromImage(renderPreview(stamp, m_window->themes(), {48, 48})));
        m_stamps.append(addAction(picture, text, this, [this, stamp] {
            m_window->workspace().setStamp(m_window->document().signTags().taggedRows(stamp));
            m_window->setFocus();
        }));
        m_deleting->addAction(picture, text, this,
                              [this, stamp] { report(m_window->stamps().remove(stamp)); });
    }
    m_deleting->setEnabled(!m_stamps.isEmpty());
}

void StampMenu::keepSelection()
{
    const QString name =
        QInputDialog::getText(m_window, tr("Keep as Stamp"), tr("What is this stamp called?")).simplified();
    if (name.isEmpty())
        return;
    Document& document = m_window->document();
    LevelSchema stamp;
    stamp.properties.setText("name", name);
    for (const QString key : {"game", "format"})
        stamp.properties.set(key, document.level().properties.value(key));
    const Result<> kept = m_window->stamps().add(
        document.signTags().withRows(stamp, SelectionEdits(m_window->workspace()).cellsInHand()));
    report(kept);
    if (kept)
        emit m_window->workspace().message(tr("\"%1\" is now under Tools › Stamps.").arg(name));
}

void StampMenu::report(const Result<>& result)
{
    if (!result)
        showError(m_window, result.error());
}

} // namespace tilecade
