#include "contract/pack_reader.h"
#include "contract/symbol_map.h"
#include "schema/pack_writer.h"
#include "sharing/compression.h"
#include "sharing/pack_formats.h"
#include "sharing/tile_images.h"
#include "support/levels.h"
#include "support/odd_packs.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>

using namespace tilecade;
using namespace tilecade::test;

class TiledTest : public QObject {
    Q_OBJECT

    static QByteArray tile(int id, const QByteArray& symbol)
    {
        return "<tile id='" + QByteArray::number(id) + "'><properties><property name='symbol' value='" +
               symbol + "'/></properties></tile>";
    }
    /// Gids 1 to 4 are x, o, @ and <. From 5 on they have no symbol.
    static QByteArray tileset(const QByteArray& attributes = "firstgid='1'")
    {
        return "<tileset " + attributes +
               " name='Set' tilewidth='16' tileheight='16' tilecount='8' columns='4'>"
               "<image source='set.png' width='64' height='32' trans='ff00ff'/>" +
               tile(0, "x") + tile(1, "o") + tile(2, "@") + tile(3, "&lt;") + "</tileset>";
    }
    /// Of 3 x 2 cells.
    static QByteArray map(const QByteArray& content,
                          const QByteArray& attributes = "orientation='orthogonal'")
    {
        return "<?xml version='1.0'?>\n<map version='1.8' " + attributes +
               " width='3' height='2' tilewidth='16' tileheight='16'>" + content + "</map>";
    }
    static QByteArray layer(const QByteArray& data, const QByteArray& attributes = {})
    {
        return "<layer name='L' width='3' height='2' " + attributes + '>' + data + "</layer>";
    }
    static QByteArray csv(const QByteArray& cells, const QByteArray& attributes = {})
    {
        return layer("<data encoding='csv'>" + cells + "</data>", attributes);
    }
    static QByteArray base64(const QByteArray& compression, const QByteArray& text)
    {
        return layer("<data encoding='base64' compression='" + compression + "'>\n " + text + "\n</data>");
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    Result<OpenedPack> open(const QByteArray& bytes) const { return openPack(bytes, "in", m_folder.path()); }
    /// The rows, or else the message.
    static QString rowsOf(const Result<OpenedPack>& pack)
    {
        return pack ? pack->levels.first().rows.toStrings().join(u'/') : pack.error();
    }
    static QByteArray textAt(const QString& file)
    {
        const Result<OpenedPack> pack = openPackFile(file);
        return pack ? writePack(pack->levels) : pack.error().toUtf8();
    }
    static bool hasTiled() { return !QStandardPaths::findExecutable("tiled").isEmpty(); }
    static bool convertWithTiled(const QString& from, const QString& to)
    {
        QFile::remove(to);
        return QProcess::execute("tiled", {"--export-map", to.endsWith(u"tmx") ? "tmx" : "json", from, to}) ==
               0;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QImage picture(64, 32, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        picture.setPixel(20, 20, qRgb(1, 2, 3));
        QVERIFY(picture.save(path("set.png")));
        putFile(path("set.tsx"), tileset(""));
        putFile(path("coin.tx"), "<template><tileset firstgid='7' source='set.tsx'/>"
                                 "<object gid='8' width='16' height='16'/></template>");
        putFile(path("secret.txt"), "swordfish");
    }

    void anyLevelComesBackUnchanged()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Pack level{oddPack(random).levels.first()};
            const QString file = path(seed % 2 == 0 ? "odd.tmx" : "odd.tmj");
            QCOMPARE(exportPack({{level}, file}).error(), "");
            QCOMPARE(textAt(file), writePack(level));
        }
    }

    void storedSamplesOpenWhole()
    {
        for (const char* name : {"stored/map-1.tmx", "stored/map-1.tmj"})
            QCOMPARE(textAt(dataPath(name)),
                     writePack(packAt(dataPath("stored/pack-1-level-format-2.json"))));
    }

    void tiledOpensWhatWeWriteAndWeOpenWhatItConverts()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        Pack levels = packAt(dataPath("stored/pack-1-level-format-2.json"));
        for (const char* name : {"meadow", "bomber", "arenas", "snake", "blocks"})
            levels.append(builtInPack(name).last());
        for (int seed = 0; seed < 14; ++seed) {
            Random random(seed);
            levels.append(oddPack(random).levels.first());
        }
        for (int index = 0; index < levels.size(); ++index) {
            const QString ours = path(index % 2 == 0 ? "ours.tmx" : "ours.tmj");
            const QString theirs = path(index / 2 % 2 == 0 ? "theirs.tmj" : "theirs.tmx");
            QCOMPARE(exportPack({{{levels[index]}}, ours}).error(), "");
            QVERIFY(convertWithTiled(ours, theirs));
            QCOMPARE(textAt(theirs), writePack({levels[index]}));
        }
    }

    void mapsAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rows");
        const QByteArray set = tileset();
        const QByteArray usual = csv("3,0,2,\n1,1,1");
        const QByteArray raw = QByteArray::fromHex("030000000000000002000000010000000100000001000000");
        const QString rows = "@ o/xxx";
        QTest::newRow("csv") << map(set + usual) << rows;
        QTest::newRow("xml") << map(set + layer("<data><tile gid='3'/><tile/><tile gid='2'/>" +
                                                QByteArray("\n<tile gid='1'/>").repeated(3) + "</data>"))
                             << rows;
        QTest::newRow("base64") << map(set + base64("", raw.toBase64())) << rows;
        QTest::newRow("zlib") << map(set + base64("zlib", packZlib(raw).toBase64())) << rows;
        QTest::newRow("gzip") << map(set + base64("gzip", "H4sIAAAAAAACA2NmgAAmIGZEwgD/bcyTGAAAAA=="))
                              << rows;
        QTest::newRow("zstd")
            << map(set + base64("zstd", (QByteArray::fromHex("28b52ffd2018c10000") + raw).toBase64()))
            << rows;
        QTest::newRow("tileset beside")
            << map("<tileset firstgid='11' source='set.tsx'/>" + csv("13,0,12,11,11,11")) << rows;
        QTest::newRow("flip bits") << map(set + csv("2147483651,0,1073741826,536870913,3758096385,268435457"))
                                   << rows;
        QTest::newRow("flipped conveyor")
            << map("<properties><property name='game' value='adventure'/><property name='format' type='int' "
                   "value='2'/>"
                   "</properties>" +
                   set + csv("0,0,0,4,2147483652,4"))
            << "   /<><";
        QTest::newRow("upper layer wins") << map(set + csv("1,0,1,1,1,1") + csv("3,0,2,0,0,0")) << rows;
        QTest::newRow("hidden") << map(set + usual + csv("2,2,2,2,2,2", "visible='0'") +
                                       "<group visible='0'>" + csv("2,2,2,2,2,2") + "</group>")
                                << rows;
        QTest::newRow("shifted group") << map(set + csv("3,0,0,1,1,1") + "<group offsetx='16'><group>" +
                                              csv("2,0,0,0,0,0", "offsetx='16'") + "</group></group>")
                                       << rows;
        QTest::newRow("objects")
            << map(set + "<objectgroup><object gid='1' x='0' y='32' width='48' height='16'/>"
                         "<object gid='3' x='2' y='15' width='16' height='24'/><object x='9' y='9'/>"
                         "<object gid='1' x='16' y='16' visible='0'/>"
                         "<object template='coin.tx' x='32' y='16'/></objectgroup>")
            << rows;
        QTest::newRow("infinite")
            << map(set + layer("<data encoding='csv'><chunk x='-2' y='-3' width='2' height='3'>"
                               "0,0,0,3,0,1</chunk><chunk x='0' y='-2' width='2' height='2'>"
                               "0,2,1,1</chunk></data>"),
                   "orientation='orthogonal' infinite='1'")
            << rows;
    }

    void mapsAreRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, rows);
        QCOMPARE(rowsOf(open(bytes)), rows);
        if (!hasTiled())
            return;
        putFile(path("drawn.tmx"), bytes);
        QVERIFY(convertWithTiled(path("drawn.tmx"), path("drawn.tmj")));
        QCOMPARE(rowsOf(openPackFile(path("drawn.tmj"))), rows);
    }

    void aTileWithoutASymbolGetsAnUnknownOneAndItsPicture()
    {
        const Result<OpenedPack> pack = open(map(tileset() + csv("3,0,2,6,6,7")));
        QCOMPARE(rowsOf(pack), "@ o/aad");
        QCOMPARE(unknownSymbols(pack->levels.first()), QList<Symbol>({U'a', U'd'}));
        COMPARE_CONTAINS(pack->notes[0].value(0).message, "Tile 5 of the tileset \"Set\"");
        const QImage image = loadTileImages(pack->tilePictures, 16).value(U'a');
        QCOMPARE(image.pixel(4, 4), qRgb(1, 2, 3));
        QCOMPARE(qAlpha(image.pixel(0, 0)), 0);
        QVERIFY(loadTileImages({{U'a', {path("secret.txt")}}, {U'd', {path("none.png")}}}, 16).isEmpty());
    }

    void aMapThatWasEditedKeepsItsEdits()
    {
        LevelSchema level = levelOf({"", "@ o", "xxxx"});
        level.properties.set("name", "Old");
        level.setOption("par", 5);
        QVERIFY(exportPack({{{level}}, path("edited.tmx")}));
        const Result<OpenedPack> pack =
            open(bytesOf(path("edited.tmx")).replace("\"Old\"", "\"New\"").replace("0,0,0,0,", "0,3,0,0,"));
        QCOMPARE(rowsOf(pack), " o/@ o/xxxx");
        QCOMPARE(pack->levels.first().name(), "New");
        QCOMPARE(pack->levels.first().options(), level.options());
    }

    void badMapsAreRefusedWithTheirCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray set = tileset();
        const QByteArray usual = csv("3,0,2,1,1,1");
        const auto withTileset = [&](const QByteArray& source) {
            return map("<tileset firstgid='1' source='" + source + "'/>" + usual);
        };
        const QByteArray zeros = packZlib(QByteArray(16'000'000, 0)).toBase64();
        QTest::newRow("isometric") << map(set + usual, "orientation='isometric'") << "is isometric";
        QTest::newRow("missing tileset")
            << withTileset("gone.tsx") << "gone.tsx cannot be used: it is missing";
        QTest::newRow("address") << withTileset("http://127.0.0.1:1/set.tsx")
                                 << "only a file on this computer";
        QTest::newRow("resource") << withTileset(":/levels/meadow.json") << "only a file on this computer";
        QTest::newRow("folder") << withTileset(".") << "not an ordinary file";
        QTest::newRow("not a tileset") << withTileset("secret.txt") << "some other kind of file";
        QTest::newRow("no tileset") << map(usual) << "none of the map's tilesets";
        QTest::newRow("entities") << map(set + usual).replace("\n", "<!DOCTYPE map [<!ENTITY a 'b'>]>")
                                  << "XML entities";
        QTest::newRow("cut short") << map(set + usual).chopped(12) << "the XML is damaged";
        QTest::newRow("few cells") << map(set + csv("1,1")) << "2 cells in place of 6";
        QTest::newRow("a word") << map(set + csv("1,1,one,1,1,1")) << "cell 2 is not";
        QTest::newRow("bomb") << map(set + base64("zlib", zeros)) << "more cells than its size";
        QTest::newRow("many layers") << map(set +
                                            base64("zlib", zeros)
                                                .replace("width='3' height='2'", "width='2000' height='2000'")
                                                .repeated(50))
                                     << "limit of 64 MiB";
        QTest::newRow("huge") << map(set).replace("width='3'", "width='99999999999'") << "4,096 cells";
        QTest::newRow("far chunks")
            << map(set + layer("<data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                               "<chunk x='2000000000' y='0' width='1' height='1'>1</chunk></data>"),
                   "infinite='1'")
            << "4,096 cells";
        QTest::newRow("deep") << map(QByteArray("<group>").repeated(10'000)) << "32 deep";
        QTest::newRow("newer")
            << bytesOf(dataPath("stored/map-1.tmx")).replace("version&quot;: 1", "version&quot;: 2")
            << "newer Tilecade";
        QTest::newRow("JSON cut short") << bytesOf(dataPath("stored/map-1.tmj")).first(400) << "cut short";
    }

    void badMapsAreRefusedWithTheirCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        COMPARE_CONTAINS(open(bytes).error(), cause);
        QVERIFY(!open(bytes).error().contains("swordfish"));
    }
};

TILECADE_SUITE(TiledTest)
#include "tiled_test.moc"
