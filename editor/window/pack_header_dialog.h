#pragma once

#include "schema/pack_header.h"

#include <QDialog>

class QLineEdit;

namespace tilecade {

/// Asks for a pack's title and author.
class PackHeaderDialog : public QDialog {
    Q_OBJECT

public:
    PackHeaderDialog(PackHeader header, QWidget* parent);

    PackHeader header() const;

private:
    PackHeader m_header;
    QLineEdit* m_title;
    QLineEdit* m_author;
};

} // namespace tilecade
