#include "schema/text_escapes.h"

#include <QHash>
#include <QRegularExpression>

namespace tilecade {
namespace {

template <typename Meaning>
QString replaceEach(const QString& text, const QRegularExpression& pattern, Meaning meaningOf)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result.append(QStringView(text).sliced(done, match.capturedStart() - done)).append(meaningOf(match));
        done = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(done));
}

QString characterWithCode(QStringView digits, int base)
{
    const char32_t code = digits.toUInt(nullptr, base);
    return code <= 0xffff ? QString(QChar(code)) : QString::fromUcs4(&code, 1);
}

} // namespace

QString withoutEscapes(const QString& literal)
{
    static const QRegularExpression escape(R"(\\(?|x([[:xdigit:]]{2})|u([[:xdigit:]]{4})|[\n"'`\\/$nrt]))");
    static const QHash<QChar, QString> controls{{u'n', "\n"}, {u't', "\t"}, {u'r', ""}, {u'\n', ""}};
    if (!literal.contains(u'\\'))
        return literal;
    return replaceEach(literal, escape, [](const QRegularExpressionMatch& match) {
        const QChar letter = match.capturedView()[1];
        return match.hasCaptured(1) ? characterWithCode(match.capturedView(1), 16)
                                    : controls.value(letter, letter);
    });
}

QString withoutMarkup(const QString& text)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression page(R"(</(?:span|font|pre|code|textarea|html)>|<br ?/?>)", anyCase);
    static const QRegularExpression markup(
        R"((?<break><br\ ?/?>|</(?:div|p|li|tr)>(?:</\w+>)*+)\n?
           | <\w++\s[^<>]*?(?:line-?n|\bln)[^<>]*+>\s*+\d++\s?</\w++>   # A line's number.
           | </?(?:span|font|code|mark|strong|em|[abiups]|var|kbd|samp|tt|wbr|div|li|td|tr)(?:\s++[\w-]++=[^<>]*+)?>
           | &(?:\#(?<decimal>\d{1,6})|\#x(?<hex>[[:xdigit:]]{1,5})|(?<name>[a-z]+));)",
        anyCase | QRegularExpression::ExtendedPatternSyntaxOption);
    static const QHash<QString, QString> entities{
        {"quot", "\""}, {"apos", "'"},   {"grave", "`"}, {"lt", "<"},     {"gt", ">"},
        {"amp", "&"},   {"nbsp", " "},   {"num", "#"},   {"plus", "+"},   {"commat", "@"},
        {"excl", "!"},  {"equals", "="}, {"vert", "|"},  {"period", "."}, {"comma", ","}};
    if (!text.contains(page))
        return text;
    QString plain = replaceEach(text, markup, [](const QRegularExpressionMatch& match) -> QString {
        if (match.hasCaptured(u"decimal"))
            return characterWithCode(match.capturedView(u"decimal"), 10);
        if (match.hasCaptured(u"hex"))
            return characterWithCode(match.capturedView(u"hex"), 16);
        if (match.hasCaptured(u"name"))
            return entities.value(match.captured(u"name"), match.captured());
        return match.hasCaptured(u"break") ? "\n" : "";
    });
    return plain.replace(QChar::Nbsp, u' ');
}

} // namespace tilecade
