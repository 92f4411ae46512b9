#include "bench/large_level.h"

#include "support/levels.h"

namespace tilecade::bench {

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
    block[38] = block[39] = QString(100, u'x');
    QStringList rows;
    for (int y = 0; y < blocks.height() * 40; ++y)
        rows.append(block[y % 40].repeated(blocks.width()));
    rows[rows.size() - 3][20] = u'@';
    return test::levelOf(rows);
}

Inputs pacing(int tick)
{
    return {tick / 300 % 2 == 0 ? Button::Right : Button::Left};
}

} // namespace tilecade::bench
