#pragma once

#include <QString>

#include <optional>

namespace tilecade {

/// A part of a text that matters for finding grids, in whatever language the text is.
struct TextToken {
    enum class Kind {
        LooseLines, ///< Lines without quotes, brackets, words or statements.
        Comment,
        Pattern, ///< A regular expression, which may hold a lone quote.
        RowsKey,
        OpeningBrace,
        ClosingBrace,
        Block, ///< Lines between two marks, with no escapes.
        String,
    };

    Kind kind;
    qsizetype begin;
    qsizetype end;
    /// Without the marks around it.
    QStringView text;
    qsizetype textBegin;
};

/// The first token from this offset on. The text must be valid UTF-16.
std::optional<TextToken> nextToken(const QString& text, qsizetype offset);

} // namespace tilecade
