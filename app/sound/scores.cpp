#include "sound/scores.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade {

namespace {

// clang-format off
constexpr std::array<Score, 12> scores{{
    {"menu", 300, 67, Score::Mode::Major, {Timbre::Bell, Timbre::Flute}, "1564 1541 6341 2645",
     "3-5-a-5- 7-5-2--- 3-6-a-76 a--64--- 3-5-a-b- 7-5-b--- a-6-4-23 1----... "
     "c-b-a-6- 7--53--- 4-6-a-ba 5--35--- 4-6-b-a6 3-6-a--- 6-a-d-ca b---7-5-",
     "1---5---", "1.353.5.", "........"},
    {"meadow", 215, 72, Score::Mode::Major, {Timbre::Flute, Timbre::Bell}, "1415 1451 4536 4125",
     "1.35-3a. 6-a64-6. 5-31-35. 2-G2-5.. 1.35-3a. a-6ab-a6 5-72-42. 1---.... "
     "6-6a-64. 7-7b-75. 5-3-7-5. a--63-.. 4.46a-6. 5.35a-5. 4-2-6-4. 5-4-3-2.",
     "1.5.1.5.", ".3.5.3.5", "k.h.s.h."},
    {"cavern", 330, 69, Score::Mode::Minor, {Timbre::Bell, Timbre::Pure}, "1167 1465 3716 4165",
     "5---3-4- 5--a5--. 6---a-6- 7-4-2--. 1-3-5-a- 6--46--. a-7-6-3- 5-----.. "
     "7---c-b- 7--47--. a-5-3-5- 6-----.. 4-6-a-6- 5--31--. 3-4-6-3- 2---G--.",
     "1-----5-", "1.5.a.5.", "k.....h."},
    {"citadel", 200, 62, Score::Mode::Minor, {Timbre::Reed, Timbre::Flute}, "1167 1145 6713 4675",
     "5.5.a--5 3.45-31. 6.6.a--6 7.ab-74. 5.5.a--b c.ba-5a. d-c-a-6. b--75-.. "
     "a-a6c-a. b-b7d-b. c-ba5-a. 7--5c-.. d-ca6-a. c-a63-6. 7-b-d-b. b-7-5-2.",
     "1.11.15.", "5.3.5.a.", "k.hks.h."},
    {"adventure/meadow", 235, 65, Score::Mode::Lydian, {Timbre::Flute, Timbre::Reed}, "1212 6525 1236 2511",
     "1-35a--. b-646--. 5-35a-7. 6-424--. 3-6ac--. b-757--. 6-42646. 5-----.. "
     "a-7a5-3. 4-6ab--. 7-535-7. a--63--. 2-46b-a. 7-5-2-5. a-5-3-2. 1-----..",
     "1..51.5.", ".135.3.5", "k..hs..h"},
    {"adventure/cavern", 280, 67, Score::Mode::Dorian, {Timbre::Pure, Timbre::Bell}, "1414 3745 1473 2541",
     "1.3.5-45 6-4.6--. 5.7.a-75 4-6.4--. 3.5.7-a7 b-7.4--. 6.a.6-42 5-----.. "
     "a-5.3-5. 6-a.d--. b-7.4-7. c-7.5--. 6-4.2-4. 5-7.b--. a-6.4-2. 1-----..",
     "1..1..5.", "..3..5.a", "k..h..h."},
    {"adventure/citadel", 225, 64, Score::Mode::Dorian, {Timbre::Reed, Timbre::Bell}, "1714 3755 1734 3741",
     "1-15-45. 4-27-42. 3-5a-75. 6-4-6--. 7-7c-b7. b-74-27. 5-7b-a7. 5-----.. "
     "a-a5-ac. b-b7-4b. c-b7-57. a-6-4--. 5-7c-75. 4-7b-74. 6-a6-42. 1-----..",
     "1.1.5.1.", ".5.3.5.3", "k.k.s..h"},
    {"frost", 310, 76, Score::Mode::Major, {Timbre::Bell, Timbre::Pure}, "6415 6423 4536 2455",
     "3--1F-1- 4--1F--. 3-5-3-1- 2--GE--. 3--1F-3- 6--41--. 4-2-F-2- 3-----.. "
     "6-4-1-4- 5-2-G-2- 3-5-7-5- 6--31--. 2-4-6-4- 1-4-6-a- 7--52-5- 2---G--.",
     "1---5---", "1535a535", "..h...h."},
    {"clockworks", 190, 69, Score::Mode::Minor, {Timbre::Bell, Timbre::Reed}, "1144 6715 1146 3755",
     "1.5.3.5. a.5.3.21 4.a.6.a. d.a.6.54 6.a.c.a. 7.b.d.b. c.ba5.3. 2.5.7-.. "
     "a.a5a.c. b.a.5.3. 6.64a.6. c.a.6.3. 5.53c.7. 4.42b.7. 5.7.b.7. 5.2.G-..",
     "1.5.1.5.", ".a.5.a.3", "khhhshhh"},
    {"bomber", 180, 64, Score::Mode::Minor, {Timbre::Reed, Timbre::Bell}, "1167 1145 4411 6755",
     "1.13.45. 5.43.1G. 6.6a.63. 7.7b.74. 1.13.45. a.75.7a. a.64.6a. b-7-5-.. "
     "d.da.6a. d.cb.a6. c.ca.5a. c.ba.53. 6.a.c-a. 7.b.d-b. e.d.b.7. 5.5.5-..",
     "11.1.15.", "..5...3.", "k.hks.hh"},
    {"snake", 250, 62, Score::Mode::Dorian, {Timbre::Flute, Timbre::Bell}, "1414 7345 1414 3241",
     "5-65.3.5 6-a6.4.. 5-65.3.1 2-4-6--. 7-a7.4.7 c-b7.5.. 6-a6.4.6 5-----.. "
     "a-ba.5.a b-a6.4.. 5-7a.7.5 4-6-a--. 7-53.5.7 6-42.4.6 4-6a.6.4 1-----..",
     "1..5.15.", ".3..5..3", "k.h.sh.h"},
    {"blocks", 205, 69, Score::Mode::Minor, {Timbre::Pure, Timbre::Reed}, "1637 1645 6371 4677",
     "5--3-5a- a--6-3a- 7--5-7c- b--7-4.. 5--3-5a- c--a-6a- d--a-6a- b-----.. "
     "a-c-a-6- 7-c-7-5- 7-b-d-b- c--a-5.. 6-a-d-c- a-6-3-6- 4-7-b-a- 7-----..",
     "1a1a1a1a", "135a5353", "khshkhsh"},
}};
// clang-format on

} // namespace

std::span<const Score> allScores()
{
    return scores;
}

const Score& menuScore()
{
    return scores.front();
}

const Score& scoreFor(const LevelSchema& level)
{
    const QString world = optionValue(level, u"look").toString();
    for (const QString& name : {QString(level.game() + u'/' + world), level.game(), world}) {
        if (const auto* found = std::ranges::find(scores, name, &Score::name); found != scores.end())
            return *found;
    }
    return menuScore();
}

} // namespace tilecade
