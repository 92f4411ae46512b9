#include "contract/registry.h"
#include "render/grid_painter.h"
#include "render/level_picture.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class ArtTest : public QObject {
    Q_OBJECT

    static QRect solidPart(const Picture& picture)
    {
        QRect solid;
        for (int y = 0; y < picture.image.height(); ++y) {
            for (int x = 0; x < picture.image.width(); ++x)
                solid |= qAlpha(picture.image.pixel(x, y)) > 220 ? QRect(x, y, 1, 1) : QRect();
        }
        return solid.translated(picture.offset);
    }

private slots:
    void classicIsTheFlatLook()
    {
        ThemeLibrary themes;
        themes.setStyle(ArtStyle::Classic);
        const QImage picture = renderLevel(levelOf({"     ", "@o=x!"}), themes);
        QCOMPARE(picture.size(), QSize(160, 64));
        QStringList colors;
        for (const QPoint pixel : {QPoint(80, 8), {12, 48}, {48, 44}, {80, 48}, {112, 48}, {144, 48}})
            colors.append(picture.pixelColor(pixel).name());
        QCOMPARE(colors.join(u' '), "#34a6fb #404040 #f1e559 #ff6464 #ffffff #ff6464");
    }

    void spritesFillTheirHitBoxes()
    {
        constexpr int cell = 64;
        ThemeLibrary themes;
        const LevelSchema level;
        for (const SymbolInfo& info : findKind(level)->symbols) {
            if (info.role == SymbolRole::Terrain)
                continue;
            const QRect drawn =
                solidPart(themes.themeFor(level).spritePicture({info.symbol, info.box, {}}, 0, cell));
            const QRect box({}, (info.box.size() * cell).toSize());
            const int worst =
                std::max({std::abs(drawn.left() - box.left()), std::abs(drawn.right() - box.right()),
                          std::abs(drawn.top() - box.top()), std::abs(drawn.bottom() - box.bottom())});
            QVERIFY2(worst <= cell / 10, info.name.source);
        }
    }

    void joinedTilesLeaveNoSeamAtAnySize()
    {
        ThemeLibrary themes;
        for (const char* look : {"meadow", "cavern", "citadel"}) {
            LevelSchema level;
            level.setOption("look", look);
            for (const Symbol symbol : {U'x', U'!'}) {
                Neighbours around;
                for (auto& row : around.symbols)
                    row.fill(symbol);
                for (int cell = 8; cell <= 90; cell += 7) {
                    const Picture tile = themes.themeFor(level).tilePicture(around, {cell, 1}, 0, cell);
                    QCOMPARE(QRect(tile.offset, tile.image.size()), QRect(0, 0, cell, cell));
                    QVERIFY(!tile.image.hasAlphaChannel());
                }
            }
        }
    }

    void anyLevelHasAPicture()
    {
        ThemeLibrary themes;
        for (const LevelSchema& level :
             packAt(dataPath("stored/pack-1.json")) + Pack{{SymbolGrid(QSize(4096, 900), U'x')}}) {
            QVERIFY(!renderLevel(level, themes).isNull());
            QCOMPARE(renderThumbnail(level, themes, {200, 120}).size(), QSize(200, 120));
        }
    }
};

TILECADE_SUITE(ArtTest)
#include "art_test.moc"
