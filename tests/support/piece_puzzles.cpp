#include "support/piece_puzzles.h"

#include "support/piece_levels.h"

namespace tilecade::test {

QList<PiecePuzzle> piecePuzzles()
{
    const auto gap = [](int width) { return QString(width, u' '); };
    const auto lake = [](int width) { return "xxxx" + QString(width, u'!') + "xxxx"; };
    const auto cliff = [&](int height, const QString& ground) {
        return QStringList{gap(ground.size()) + " o"} + QStringList(height - 1, gap(ground.size()) + "xx") +
               QStringList{ground + "xx"};
    };
    const auto wall = [](const QString& above, const QStringList& rows) {
        return pieceLevelOf(QStringList(8, above) + rows + QStringList{QString(rows.last().size(), u'x')});
    };
    const QString post = gap(12) + "x";
    LevelSchema forTwo = wall(post, {gap(12) + "Q", "@& q        Q  o"});
    forTwo.setOption("needsHelper", true);
    return {
        {"ferry over 40 cells", pieceLevelOn({" @" + gap(44) + "o", "xxxx~~~" + gap(37) + "xxxx", lake(40)}),
         U"~"},
        {"ferry that has just left",
         pieceLevelOn({" @" + gap(44) + "o", "xxxx" + gap(12) + "~" + gap(27) + "xxxx", lake(40)}), U"~"},
        {"ferry over 200 cells",
         pieceLevelOn({" @" + gap(204) + "o", "xxxx~~" + gap(198) + "xxxx", lake(200)}), U"~"},
        {"change of ferries",
         pieceLevelOn({gap(46) + "o", gap(18) + "x" + gap(12) + "~~" + gap(11) + "xxxx", " @",
                       "xxxx~~" + gap(22) + "^x", lake(40)}),
         U"~"},
        {"lift up 40 cells", pieceLevelOn(cliff(40, "@  II ")), U"I"},
        {"spring", pieceLevelOn(cliff(7, "@  S ")), U"S"},
        {"spring with jump held", pieceLevelOn(cliff(9, "@  S ")), U"S"},
        {"springs over lava",
         pieceLevelOn({" @ S        S        S        o", "xxxx        x        x        x", lake(23)}),
         U"S"},
        {"crumbling stones",
         pieceLevelOn({" @" + gap(28) + "o", "xxxx   %    %    %    %     xxxx", lake(24)}), U"%"},
        {"crumbling floor", pieceLevelOf({"", " @  ", "xx%x", "", "o   ", "xxxx"}), U""},
        {"conveyor over lava",
         pieceLevelOn({" @" + gap(24) + "o", "xxxx" + QString(20, u'<') + "xxxx", lake(20)}), U"<"},
        {"teleporter through a wall", wall(post, {post, "@    1      x 1  o"}), U"1"},
        {"chain of teleporters", wall("     x     x     x", {"     x     x     x", "@  1 x3  2 x2  1 x3  o"}),
         U"2"},
        {"spring through a teleporter",
         pieceLevelOf(
             {"    x  o", "    x", "    x", "    x", "    x", "  1 x  1", "    x", "@ S x", "xxxxxxxx"}),
         U"S"},
        {"key far from its lock", wall(gap(72) + "x", {gap(72) + "R", "r" + gap(65) + "@     R  o"}), U"r"},
        {"three keys", wall("   x        x   x", {"   B        R   Y", "y  B  @  r  R b Y  o"}), U"b"},
        {"lever", wall(post, {gap(12) + "[", "/     @     [  o"}), U"/"},
        {"lever and back", wall(gap(6) + "x     x", {"      [     ]", "/  @  [  /  ]  o"}), U"/"},
        {"square gate for two", forTwo, U"q"},
        {"flyer", pieceLevelOn({"    o", "", "", "   F    ", "", "@"}), U"F"},
        {"shield through spikes",
         pieceLevelOf({"xxxxxxxxxxxxxxxxxx", "", "s @    ^^^^^^   o ", "xxxxxxxxxxxxxxxxxx"}, "{lives: 1}"),
         U"s"},
        {"cannon in a corridor",
         pieceLevelOf({"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "", "",
                       "@     x                 W      x        oN", QString(42, u'x')}),
         U""},
    };
}

} // namespace tilecade::test
