#include "core/input_script.h"

#include "core/absence.h"

#include <algorithm>
#include <optional>

namespace tilecade {
namespace {

constexpr std::array<std::pair<char16_t, Button>, 5> buttonLetters{{{u'L', Button::Left},
                                                                    {u'R', Button::Right},
                                                                    {u'U', Button::Up},
                                                                    {u'D', Button::Down},
                                                                    {u'A', Button::Action}}};

constexpr QStringView absentWord = u"gone";

std::optional<Buttons> buttonsFromLetters(QStringView letters)
{
    if (letters == u"-")
        return Buttons();
    if (letters == absentWord)
        return absent;
    Buttons buttons;
    for (const QChar letter : letters) {
        const auto* found =
            std::ranges::find(buttonLetters, letter.unicode(), &std::pair<char16_t, Button>::first);
        if (found == buttonLetters.end())
            return std::nullopt;
        buttons |= found->second;
    }
    return buttons ? std::optional(buttons) : std::nullopt;
}

/// Without a copy, since a long run has a million words. Empty at the end of the text.
QStringView takeWord(QStringView& text)
{
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    const QChar* start = std::find_if_not(text.begin(), text.end(), isSpace);
    const QChar* end = std::find_if(start, text.end(), isSpace);
    text = {end, text.end()};
    return {start, end};
}

} // namespace

Result<InputScript> InputScript::parse(const QString& text)
{
    InputScript script;
    QStringView rest(text);
    for (QStringView word = takeWord(rest); !word.isEmpty(); word = takeWord(rest)) {
        qsizetype digits = 0;
        qint64 count = 0;
        for (; digits < word.size() && word[digits] >= u'0' && word[digits] <= u'9'; ++digits)
            count = std::min<qint64>(count * 10 + (word[digits].unicode() - u'0'), maxTicks + 1);
        const std::optional<Buttons> buttons = buttonsFromLetters(word.sliced(digits));
        if (count == 0 || !buttons) {
            return Failure{
                tr("\"%1\" is not an input word: expected a tick count from 1, then buttons out of "
                   "L, R, U, D and A, or - for none, as in 12RU")
                    .arg(word.left(40))};
        }
        if (script.ticks() + count > maxTicks)
            return Failure{tr("the inputs are longer than the limit of %1 ticks").arg(maxTicks)};
        script.append(*buttons, static_cast<int>(count));
    }
    return script;
}

QString InputScript::toString() const
{
    QString text;
    int start = 0;
    for (const Hold& hold : m_holds) {
        if (start > 0)
            text += u' ';
        text += QString::number(hold.end - start);
        for (const auto& [letter, button] : buttonLetters) {
            if (hold.buttons.testFlag(button))
                text += QChar(letter);
        }
        if (hold.buttons == absent)
            text += absentWord;
        if (!hold.buttons)
            text += u'-';
        start = hold.end;
    }
    return text;
}

Buttons InputScript::at(int tick) const
{
    const auto hold =
        std::upper_bound(m_holds.begin(), m_holds.end(), tick,
                         [](int wanted, const Hold& candidate) { return wanted < candidate.end; });
    return hold == m_holds.end() ? Buttons() : hold->buttons;
}

int InputScript::shortestHold() const
{
    int shortest = ticks();
    for (qsizetype i = 0; i + 1 < m_holds.size(); ++i)
        shortest = std::min(shortest, m_holds[i].end - (i > 0 ? m_holds[i - 1].end : 0));
    return shortest;
}

void InputScript::append(Buttons buttons, int count)
{
    if (count <= 0)
        return;
    if (!m_holds.isEmpty() && m_holds.last().buttons == buttons)
        m_holds.last().end += count;
    else
        m_holds.append({ticks() + count, buttons});
}

void InputScript::append(const InputScript& more)
{
    int start = 0;
    for (const Hold& hold : more.m_holds) {
        append(hold.buttons, hold.end - start);
        start = hold.end;
    }
}

void InputScript::truncate(int length)
{
    while (!m_holds.isEmpty() && m_holds.last().end > length) {
        const Buttons buttons = m_holds.takeLast().buttons;
        append(buttons, length - ticks());
    }
}

} // namespace tilecade
