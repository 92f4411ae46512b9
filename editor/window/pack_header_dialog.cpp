#include "window/pack_header_dialog.h"

#include "ui/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tilecade {

PackHeaderDialog::PackHeaderDialog(PackHeader header, QWidget* parent)
    : QDialog(parent), m_header(std::move(header)), m_title(new QLineEdit), m_author(new QLineEdit)
{
    setWindowTitle(tr("Title and Author of the Pack"));
    QLabel* note =
        plainLabel(tr("With a title or an author, the file is no longer a bare list of levels, which is all "
                      "that the original browser game reads."),
                   "muted");
    note->setObjectName("bareListNote");
    note->setWordWrap(true);
    note->setMinimumSize(400, 3 * fontMetrics().height());
    QSizePolicy keepsRoom = note->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    note->setSizePolicy(keepsRoom);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Author"), m_author);
    form->addRow(note);
    form->addRow(buttons);
    const auto showNote = [this, note] { note->setHidden(this->header().isEmpty()); };
    for (const auto& [field, key] : {std::pair(m_title, "title"), {m_author, "author"}}) {
        field->setObjectName(key);
        field->setMaxLength(std::numeric_limits<int>::max());
        field->setText(m_header.keys.value(QString(key)).toString());
    }
    connect(m_title, &QLineEdit::textChanged, this, showNote);
    connect(m_author, &QLineEdit::textChanged, this, showNote);
    showNote();
}

PackHeader PackHeaderDialog::header() const
{
    PackHeader changed = m_header;
    if (m_title->text() != m_header.title())
        changed.keys.setText("title", m_title->text());
    if (m_author->text() != m_header.author())
        changed.keys.setText("author", m_author->text());
    return changed;
}

} // namespace tilecade
