#include "support/odd_packs.h"

#include "contract/pack_reader.h"
#include "schema/json_text.h"
#include "sharing/maker_runs.h"
#include "support/levels.h"

namespace tilecade::test {
namespace {

template <typename List>
auto oneOf(const List& list, Random& random)
{
    return list[random.below(static_cast<int>(list.size()))];
}

QByteArray oddText(Random& random, int longest)
{
    constexpr std::u32string_view symbols =
        U"    xxx!o@=|vM#<>&\"'\\Z0\t\r\x01\x7f\u0085\u00a0\u044f\u2028\ufffe\xd800\U0001f525";
    SymbolGrid::Row row(random.below(longest + 1));
    std::ranges::generate(row, [&] { return oneOf(symbols, random); });
    QByteArray json;
    appendJsonString(json, row);
    return json;
}

QByteArray oddMembers(QByteArrayList keys, Random& random)
{
    const QByteArrayList values{"1.50",
                                "-7",
                                "1e3",
                                "12345678901234567890",
                                "true",
                                "null",
                                "[]",
                                "\"\"",
                                "\"12\"",
                                "\"true\"",
                                "\" two\\nlines \"",
                                "{\"z\": 1, \"a\": [2, {}]}",
                                "\"{\\\"a\\\": 1}\"",
                                "\"</script><b>x\""};
    QByteArray members;
    for (int count = random.below(5); count > 0; --count) {
        const QByteArray key = keys.takeAt(random.below(static_cast<int>(keys.size())));
        members +=
            '"' + key + "\": " + (random.below(2) == 0 ? oneOf(values, random) : oddText(random, 12)) + ", ";
    }
    return members;
}

QByteArray oddLevel(Random& random)
{
    QByteArrayList rows(random.below(7));
    std::ranges::generate(rows, [&] { return oddText(random, 14); });
    const QByteArrayList games{"",
                               "",
                               "\"game\": \"adventure\", \"format\": 2, ",
                               "\"game\": \"bomber\", ",
                               "\"game\": \"snake\", ",
                               "\"game\": \"blocks\", ",
                               "\"game\": \"chess\", ",
                               "\"format\": 9, "};
    return '{' + oneOf(games, random) +
           oddMembers(
               {"name", "author", "hint", "options", "signs", "tilecade", "", "a b", "\\u0001", "layers"},
               random) +
           "\"rows\": [" + rows.join(", ") + "]}";
}

} // namespace

SharedPack oddPack(Random& random)
{
    QByteArrayList levels(random.between(1, 4));
    std::ranges::generate(levels, [&] { return oddLevel(random); });
    QByteArray text = '[' + levels.join(", ") + ']';
    if (random.below(2) == 0) {
        text = "{\"title\": " + oddText(random, 12) + ", " +
               oddMembers({"author", "year", "", "\\n", "url"}, random) + "\"levels\": " + text + '}';
    }
    const Result<ReadPack> read = readPack(text, "odd");
    if (!read || read->form != SourceForm::Native)
        qFatal("Not a pack: %s %s", qPrintable(read.error()), text.constData());
    return {read->levels, read->header};
}

SharedPack hopWithRun()
{
    LevelSchema level = levelOf({"          ", "          ", " @      o ", "xxxx!xxxxx"});
    level.properties.set("name", "Hop");
    level.properties.set("author", "Ada");
    SharedPack pack{{level}};
    pack.header.keys.set("title", "Short Walks");
    pack.runs.insert(0, cutAtWin({level, 0, {scriptOf("30- 12R 10RU 200R")}}).value());
    return pack;
}

} // namespace tilecade::test
