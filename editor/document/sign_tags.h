#pragma once

#include "contract/game_kind.h"
#include "document/patch.h"
#include "schema/sign_texts.h"

namespace tilecade {

/// Lets a sign's text travel with its cell. While cells are moved, flipped or pasted, a tag stands in for the
/// sign: a value that is no code point, and so in no level.
class SignTags {
public:
    /// Null if the game's format has no signs.
    static const SymbolInfo* signOf(const GameKind* kind);

    /// An area of the rows, as SymbolGrid::section() gives it.
    SymbolGrid taggedSection(const LevelSchema& level, QRect area);
    SymbolGrid taggedRows(const LevelSchema& level);
    /// For rows that were typed: a sign keeps the text of its cell, and the others get the rest in reading
    /// order.
    SymbolGrid taggedLike(const LevelSchema& level, SymbolGrid rows);

    Patch untagged(Patch patch) const;
    /// The level's properties after a patch.
    LevelProperties propertiesAfter(const LevelSchema& level, const Patch& patch) const;
    /// The level with other rows, which may have tags.
    LevelSchema withRows(const LevelSchema& level, const SymbolGrid& rows) const;

private:
    struct Sign {
        Symbol symbol;
        QString text;
    };
    static constexpr Symbol firstTag = QChar::LastValidCodePoint + 1;

    Symbol tagFor(Symbol symbol, const QString& text);
    /// Null for an ordinary symbol.
    const Sign* signFor(Symbol tag) const;

    QList<Sign> m_signs;
    QHash<std::pair<Symbol, QString>, Symbol> m_tags;
};

} // namespace tilecade
