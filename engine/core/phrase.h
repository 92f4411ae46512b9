#pragma once

#include <QCoreApplication>

namespace tilecade {

/// Text in a table, translated when it is shown. Mark it with QT_TRANSLATE_NOOP("Games", ...).
struct Phrase {
    const char* source = "";

    QString text() const { return QCoreApplication::translate("Games", source); }
    /// For a text with %n, marked with QT_TRANSLATE_N_NOOP.
    QString text(int count) const { return QCoreApplication::translate("Games", source, nullptr, count); }
};

} // namespace tilecade
