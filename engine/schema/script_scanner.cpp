#include "schema/script_scanner.h"

namespace tilecade {
namespace {

bool holdsLevels(const JsonNode& node, int listsAround = 0)
{
    if (node.type() != JsonNode::Type::Array)
        return node.member(u"rows") || (node.isText() && (listsAround > 0 || node.spelling().contains('\n')));
    return listsAround < 2 && !node.items().empty() && holdsLevels(node.items().front(), listsAround + 1);
}

std::optional<JsonTree> levelsAt(const SourceText& source, qsizetype offset)
{
    try {
        if (QByteArrayView("[{`").contains(source.at(offset))) {
            if (JsonTree tree(source, offset); holdsLevels(tree.root()))
                return tree;
        }
    } catch (const ReadError&) { // Other code may be anything.
    }
    return std::nullopt;
}

} // namespace

ScriptLevels findLevelsInScript(const SourceText& source)
{
    const auto hasPlayer = [](const JsonTree& tree) { return tree.root().spelling().contains('@'); };
    std::optional<JsonTree> found;
    for (qsizetype offset = source.skipBlanks(0); offset < source.size();
         offset = source.skipBlanks(offset)) {
        const std::optional<JsonTree> tree = levelsAt(source, offset);
        if (tree && found && hasPlayer(*found) && hasPlayer(*tree))
            return {*found, true};
        if (tree && (!found || hasPlayer(*tree)))
            found = tree;
        const auto afterString = isQuote(source.at(offset)) ? source.endOfString(offset) : std::nullopt;
        offset = tree ? tree->end() : afterString.value_or(offset + 1);
    }
    if (!found)
        throw ReadError(0, QCoreApplication::translate("PackReader", "no levels found: expected a list of "
                                                                     "levels, each a list of quoted rows"));
    return {*found};
}

} // namespace tilecade
