#pragma once

#include <QString>

namespace tilecade {

/// The text of a string literal in any C-like language. An escape that is not common to them stays as it is.
QString withoutEscapes(const QString& literal);

/// A page without the tags and entities that lay out and colour its code samples. Other text is left alone.
QString withoutMarkup(const QString& text);

} // namespace tilecade
