#include "bench/large_level.h"

#include "support/levels.h"
#include "support/piece_levels.h"

namespace tilecade::bench {
namespace {

QStringList repeatedAboveCorridor(QStringList block, QSize blocks)
{
    block[38] = block[39] = QString(100, u'x');
    QStringList rows;
    for (int y = 0; y < blocks.height() * 40; ++y)
        rows.append(block[y % 40].repeated(blocks.width()));
    rows[rows.size() - 3][20] = u'@';
    return rows;
}

} // namespace

LevelSchema largeLevel(QSize blocks)
{
    QStringList block(40, QString(100, u' '));
    for (int y = 4; y < 40; y += 7) {
        // Five storeys, each with ten rooms, a coin and a fireball to a room.
        for (int room = 0; room < 10 && y < 39; ++room) {
            const int x = room * 10;
            block[y + 1].replace(x, 7, room % 3 == 0 ? "xx!!xxx" : "xxxxxxx");
            block[y][x] = block[y][x + 6] = u'x';
            block[y - 2][x + 1] = u'o';
            block[y][x + 4] = QStringLiteral("==|v").at(room % 4);
            block[y - 4][x + 4] = u'x';
        }
    }
    return test::levelOf(repeatedAboveCorridor(block, blocks));
}

LevelSchema largePieceLevel(QSize blocks)
{
    const QString onFloor = "^SWNrRpP/[?%>";
    const QString inAir = "~IF";
    QStringList block(40, QString(100, u' '));
    for (int index = 0; index < 50; ++index) {
        // Five storeys, each with ten shut rooms and two pieces to a room.
        const int x = index % 10 * 10;
        const int y = 4 + index / 10 * 7;
        block[y + 1].replace(x, 7, "xxxxxxx");
        block[y - 4].replace(x, 7, "xxxxxxx");
        for (int above = 0; above < 4; ++above)
            block[y - above][x] = block[y - above][x + 6] = u'x';
        block[y][x + 4] = onFloor[index % onFloor.size()];
        block[y - 2][x + 2] = inAir[index % inAir.size()];
    }
    QStringList rows = repeatedAboveCorridor(block, blocks);
    rows[1][1] = u'o';
    return test::pieceLevelOf(rows);
}

Inputs pacing(int tick)
{
    return {tick / 300 % 2 == 0 ? Button::Right : Button::Left};
}

} // namespace tilecade::bench
