#pragma once

#include <QFont>
#include <QSize>
#include <QString>

namespace tilecade {

/// A level card's title over its status, wrapped and if need be made smaller to fit.
struct CardCaption {
    struct Part {
        QString text;
        QFont font;
        int height = 0;
    };

    static constexpr int textFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

    /// What does not fit even in the smallest type ends in "…".
    static CardCaption fit(const QString& title, const QString& status, const QFont& font, QSize room);

    int height() const { return title.height + status.height; }

    Part title;
    Part status;
};

} // namespace tilecade
