#include "adventure/adventure_game.h"
#include "adventure/adventure_kind.h"
#include "adventure/symbols.h"
#include "adventure/tile_effects.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class AdventureTilesTest : public QObject {
    Q_OBJECT

    static AdventureGame gameOf(const QString& row)
    {
        return AdventureGame(levelOf("adventure", {"", "", row, QString(row.size(), u'x')}, "{}"));
    }

private slots:
    void everyRowIsWhole()
    {
        const GameKind& kind = adventureKind().inNewestFormat();
        QCOMPARE(kind.symbols.size(), std::ssize(adventure::tileTable()));
        for (const adventure::Tile& tile : adventure::tileTable()) {
            const SymbolInfo& info = *kind.symbolInfo(tile.info.symbol);
            QVERIFY(!info.name.text().isEmpty() && !info.description.text().isEmpty() &&
                    !info.group.text().isEmpty());
            QCOMPARE(adventureKind().symbolInfo(info.symbol) != nullptr, tile.format == 1);
            QVERIFY2(!adventure::effectsOf(info.symbol).isUnknown, info.name.source);
            QVERIFY2(&adventure::tileOf(info.symbol) == &tile, info.name.source);
            QVERIFY2(tile.state || tile.solidity != adventure::Solidity::UnlessOpen, info.name.source);
            QVERIFY2(tile.onTouch || !tile.isPickUp, info.name.source);
            QVERIFY2(!tile.isSprite || !info.isTile(), info.name.source);
        }
    }

    void unknownSymbolsAreEmpty()
    {
        // The last is a wall's code plus 128.
        for (const Symbol symbol : {U'*', U'\0', U'\U0001f525', U'\u00f8'})
            QCOMPARE(&adventure::tileOf(symbol), &adventure::tileOf(emptySymbol));
    }

    void aCopyHasTileStatesOfItsOwn()
    {
        AdventureGame game = gameOf("@C_x o");
        const AdventureGame before = game;
        play(game, "60R");
        QVERIFY(game.areGatesOpen() && !before.areGatesOpen());
        QVERIFY(game.tileStates().get<adventure::Checkpoints>().active() == QPoint(1, 2));
        QVERIFY(!before.tileStates().get<adventure::Checkpoints>().active());
    }

    void theAvatarWearsWhatWasPickedUp()
    {
        AdventureGame game = gameOf("@sjx o");
        const int variant = game.avatar(0).variant;
        play(game, "60R");
        const Sprite avatar = game.avatar(0);
        QVERIFY(avatar.hasShield && avatar.hasJumpBoots && !avatar.hasSpeedBoots);
        QCOMPARE(avatar.variant, variant);
    }
};

TILECADE_SUITE(AdventureTilesTest)
#include "adventure_tiles_test.moc"
