#include "document/sign_tags.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade {
namespace {

LevelProperties withTexts(LevelProperties properties, const SignTexts& texts)
{
    if (texts != signTextsOf(properties))
        setSignTexts(properties, texts);
    return properties;
}

} // namespace

const SymbolInfo* SignTags::signOf(const GameKind* kind)
{
    if (!kind)
        return nullptr;
    const auto sign = std::ranges::find(kind->symbols, true, &SymbolInfo::hasText);
    return sign == kind->symbols.end() ? nullptr : &*sign;
}

Symbol SignTags::tagFor(Symbol symbol, const QString& text)
{
    Symbol& tag = m_tags[{symbol, text}];
    if (tag == 0) {
        tag = firstTag + m_signs.size();
        m_signs.append({symbol, text});
    }
    return tag;
}

const SignTags::Sign* SignTags::signFor(Symbol tag) const
{
    return tag >= firstTag ? &m_signs[tag - firstTag] : nullptr;
}

SymbolGrid SignTags::taggedSection(const LevelSchema& level, QRect area)
{
    SymbolGrid section = level.rows.section(area);
    if (const SymbolInfo* sign = signOf(findKind(level))) {
        const SignTexts texts = signTextsOf(level.properties);
        for (const QPoint cell : section.findAll(sign->symbol))
            section.set(cell, tagFor(sign->symbol, texts.value(cell + area.topLeft())));
    }
    return section;
}

SymbolGrid SignTags::taggedRows(const LevelSchema& level)
{
    return taggedLike(level, level.rows);
}

SymbolGrid SignTags::taggedLike(const LevelSchema& level, SymbolGrid rows)
{
    const SymbolInfo* sign = signOf(findKind(level));
    const SignTexts texts = sign ? signTextsOf(level.properties) : SignTexts();
    if (texts.isEmpty())
        return rows;
    const QList<QPoint> before = level.rows.findAll(sign->symbol);
    const QList<QPoint> after = rows.findAll(sign->symbol);
    // With as many as before, they have only been shifted.
    const auto stays = [&](QPoint cell) {
        return before.size() != after.size() && level.rows.at(cell) == rows.at(cell);
    };
    QList<QPoint> moved = before;
    moved.removeIf(stays);
    auto next = moved.cbegin();
    for (const QPoint cell : after) {
        if (stays(cell))
            rows.set(cell, tagFor(sign->symbol, texts.value(cell)));
        else if (next != moved.cend())
            rows.set(cell, tagFor(sign->symbol, texts.value(*next++)));
    }
    return rows;
}

Patch SignTags::untagged(Patch patch) const
{
    for (qsizetype index = 0; index < patch.size() && !m_signs.isEmpty(); ++index) {
        if (const Sign* sign = signFor(patch.at(index).symbol))
            patch[index].symbol = sign->symbol;
    }
    return patch;
}

LevelProperties SignTags::propertiesAfter(const LevelSchema& level, const Patch& patch) const
{
    const SymbolInfo* plainSign = signOf(findKind(level));
    SignTexts texts = plainSign ? signTextsOf(level.properties) : SignTexts();
    if (!plainSign || (texts.isEmpty() && m_signs.isEmpty()))
        return level.properties;
    for (const CellRun& run : patch) {
        const QRect cells = run.rect() & level.rows.bounds();
        const Sign* sign = signFor(run.symbol);
        for (QPoint cell = cells.topLeft(); cell.x() <= cells.right() && run.symbol != plainSign->symbol;
             ++cell.rx()) {
            if (sign && !sign->text.isEmpty())
                texts.insert(cell, sign->text);
            else
                texts.remove(cell);
        }
    }
    return withTexts(level.properties, texts);
}

LevelSchema SignTags::withRows(const LevelSchema& level, const SymbolGrid& rows) const
{
    const SymbolInfo* plainSign = signOf(findKind(level));
    SignTexts texts = plainSign ? signTextsOf(level.properties) : SignTexts();
    if (texts.isEmpty())
        return {rows, level.properties};
    // A text without a sign stays where it is.
    texts.removeIf([&](SignTexts::iterator text) { return level.rows.at(text.key()) == plainSign->symbol; });
    SymbolGrid plain = rows;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        const Sign* sign = signFor(symbol);
        if (sign)
            plain.set(cell, sign->symbol);
        if (sign && !sign->text.isEmpty())
            texts.insert(cell, sign->text);
    });
    return {plain, withTexts(level.properties, texts)};
}

} // namespace tilecade
