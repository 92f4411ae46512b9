#include "contract/pack_reader.h"
#include "schema/pack_writer.h"
#include "sharing/card_format.h"
#include "sharing/code_format.h"
#include "sharing/compression.h"
#include "sharing/pack_formats.h"
#include "sharing/page_format.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/odd_packs.h"
#include "support/suite.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace tilecade;
using namespace tilecade::test;

/// Codes, cards, pages and the titled pack.
class SharingTest : public QObject {
    Q_OBJECT

    static QByteArray textOf(const SharedPack& pack) { return writePack(pack.levels, pack.header); }
    /// The pack's text, or else the message.
    static QByteArray opened(const QByteArray& bytes)
    {
        const Result<OpenedPack> pack = openPack(bytes, "in");
        return pack ? textOf(pack->shared()) : pack.error().toUtf8();
    }
    static QImage picture()
    {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::darkCyan);
        return image;
    }
    static QByteArray pngOf(const QImage& image)
    {
        QBuffer png;
        image.save(&png, "PNG");
        return png.data();
    }
    static QByteArray wrapped(const QByteArray& text, int width, const QByteArray& lineStart)
    {
        QByteArray lines;
        for (qsizetype at = 0; at < text.size(); at += width)
            lines += lineStart + text.mid(at, width) + "\r\n";
        return lines;
    }

    const SharedPack m_hop = hopWithRun();
    const QByteArray m_code = CodeFormat::codeOf(m_hop);
    QTemporaryDir m_folder;

private slots:
    void anyPackComesBackUnchanged()
    {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            SharedPack pack = oddPack(random);
            QCOMPARE(opened(textOf(pack)), textOf(pack));
            QCOMPARE(opened(CodeFormat::codeOf(pack)), textOf(pack));
            QCOMPARE(opened(*CardFormat::encode(picture(), pack)), textOf(pack));
            pack.levels.removeIf([](const LevelSchema& level) { return !PageFormat::canPlay(level); });
            if (!pack.levels.isEmpty() && seed % 4 == 0)
                QCOMPARE(opened(PageFormat().write({pack, "page.html"}).files.last().bytes), textOf(pack));
        }
    }

    void storedSamplesOpenWhole()
    {
        for (const char* name : {"code-1.txt", "card-1.png", "page-1.html"}) {
            const Result<OpenedPack> pack = openPackFile(dataPath("stored/") + name);
            QCOMPARE(pack.error(), "");
            QCOMPARE(textOf(pack->shared()), bytesOf(dataPath("stored/pack-1-titled.json")));
            QVERIFY(pack->runs == m_hop.runs && pack->isShared && pack->form == SourceForm::Foreign);
        }
        QCOMPARE(opened(bytesOf(dataPath("stored/pack-1-titled.json"))), textOf(m_hop));
    }

    void onlyAPackWithATitleOrAnAuthorIsAnObject()
    {
        QCOMPARE(writePack(m_hop.levels, {}), writePack(m_hop.levels));
        const QByteArray level = "[\"   \", \"@ o\", \"xxx\", \"xxx\"]";
        const Result<ReadPack> titled = readPack("{\"levels\": [" + level + "], \"author\": \"Bo\"}", "in");
        QVERIFY(titled->form == SourceForm::Native && titled->header.author() == "Bo");
        // Saving would lose the second list.
        const Result<ReadPack> two =
            readPack("{\"title\": \"T\", \"levels\": [" + level + "], \"bonus\": [" + level + "]}", "in");
        QVERIFY(two->form == SourceForm::Foreign && two->levels.size() == 2);
    }

    void aCodeIsFoundInAMessage_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("greeting") << "[10:32] @bo: Hi! Try \"this\": " + m_code + " and tell me, see you";
        QTest::newRow("quoted mail") << "On Monday Ada wrote:\r\n" +
                                            wrapped("here it is " + m_code + " bye", 15, "> > ");
        QTest::newRow("fenced") << "```\n" + m_code + "\n```";
        QTest::newRow("soft breaks") << wrapped(m_code, 30, "\u200b\u00ad");
        QTest::newRow("quoted again") << "> " + m_code + "\nToo hard!\n" + m_code;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                .encode(QString::fromLatin1(m_code)));
    }

    void aCodeIsFoundInAMessage()
    {
        QFETCH(QByteArray, message);
        QCOMPARE(opened(message), textOf(m_hop));
    }

    void twoCodesGiveBothLevelsWithTheirRuns()
    {
        const Result<OpenedPack> both =
            openPack(CodeFormat::codeOf({{levelOf({"@o"})}}) + " and " + m_code, "in");
        QCOMPARE(both->levels.size(), 2);
        QCOMPARE(both->runs.keys(), QList{1});
    }

    void aPackWithACodeInItsHintIsThatPack()
    {
        LevelSchema level = levelOf({"   ", "@ o", "xxx"});
        level.properties.set("hint", QString::fromLatin1(m_code));
        QCOMPARE(opened(writePack({level})), writePack({level}));
        QCOMPARE(opened(PageFormat().write({{{level}}, "page.html"}).files.last().bytes), writePack({level}));
    }

    void everyCampaignLevelFitsAChatMessageWithItsRun()
    {
        for (const QString& path : campaignFiles()) {
            for (const LevelSchema& level : packAt(path)) {
                const Replay run{level, 0,
                                 solveLevel(level, {.timeLimit = std::chrono::minutes(1)}).scripts()};
                const QByteArray code = CodeFormat::codeOf({{level}, {}, {{0, run}}});
                QVERIFY2(code.size() <= CodeFormat::chatLength, QByteArray::number(code.size()));
                QVERIFY(!QString::fromLatin1(code).contains(QRegularExpression("[^A-Za-z0-9]")));
            }
        }
    }

    void everyCutAndEveryTypoIsRefused()
    {
        for (qsizetype at = QByteArray("TileCode1").size(); at < m_code.size(); ++at) {
            COMPARE_CONTAINS(opened(m_code.first(at)), "in: the code is cut short");
            if (at > QByteArray("TileCode1n1").size()) {
                QByteArray mistyped = m_code;
                mistyped[at] = mistyped[at] == '7' ? '8' : '7';
                COMPARE_CONTAINS(opened(mistyped), "in: the code is");
            }
        }
    }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto codeWith = [](const QByteArray& content) { return CodeFormat::wrap(packZlib(content)); };
        QTest::newRow("newer") << QByteArray(m_code).replace("TileCode1", "TileCode2")
                               << "needs a newer Tilecade";
        QTest::newRow("one of two damaged") << m_code + "\n" + m_code.chopped(20) << "cut short";
        QTest::newRow("bomb") << codeWith(QByteArray(65 << 20, ' ')) << "more than the limit of 64 MiB";
        QTest::newRow("not zlib") << CodeFormat::wrap("hello") << "no pack";
        QTest::newRow("half a pack") << codeWith("{}\n[[\"@o\"], [") << "the pack in the code: line 1";
        QTest::newRow("too wide") << codeWith("{}\n[[\"" + QByteArray(5000, 'x') + "\"]]") << "4,096 cells";
        QTest::newRow("stray run") << codeWith("{\"runs\": [{\"level\": 2}]}\n[[\"@o\"]]")
                                   << "none of its levels";
        QTest::newRow("plain picture") << pngOf(picture()) << "Some sites strip it";
        QTest::newRow("JPEG") << QByteArray("\xff\xd8\xff\xe0 JFIF") << "Some sites strip it";
        QTest::newRow("half a card") << CardFormat::encode(picture(), m_hop)->chopped(30)
                                     << "damaged or cut short";
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        COMPARE_CONTAINS(openPack(bytes, "in").error(), cause);
    }

    void aRunCountsOnlyIfItWins()
    {
        SharedPack forged = m_hop;
        forged.runs[0].truncate(20);
        const Result<OpenedPack> pack = openPack(CodeFormat::codeOf(forged), "in");
        QVERIFY(pack->runs.isEmpty());
        COMPARE_CONTAINS(pack->notes[0].value(0).message, "does not win");
    }

    void aRunKeepsItsFormAndItsSeed()
    {
        const LevelSchema level = builtInPack("adventure").first();
        Replay run{level, 1ULL << 63, {}};
        run.level.setOption("heroForm", "owl");
        run.scripts = solveLevel(run.level, {.timeLimit = std::chrono::minutes(1)}).scripts();
        const Result<OpenedPack> pack = openPack(CodeFormat::codeOf({{level}, {}, {{0, run}}}), "in");
        QVERIFY(pack->levels == Pack{level});
        QVERIFY(pack->runs.value(0) == run);
    }

    void aCardKeepsItsPictureAndSurvivesBeingSavedAgain()
    {
        const QImage card = QImage::fromData(*CardFormat::encode(picture(), m_hop));
        QCOMPARE(card, picture());
        QCOMPARE(card.text("Tilecade"), m_code);
        QVERIFY(pngOf(card).contains("zTXt"));
        QCOMPARE(opened(pngOf(card)), textOf(m_hop));
    }

    void aPageNamesTheLevelsThatItLeavesOut()
    {
        const QString path = m_folder.filePath("page.html");
        const LevelSchema snake = builtInPack("snake").first();
        COMPARE_CONTAINS(exportPack({{{snake}}, path}).error(), snake.name() + " (Snake)");
        QVERIFY(!QFile::exists(path));
        const Result<QStringList> notes =
            exportPack({{Pack{snake} + m_hop.levels, {}, {{1, m_hop.runs[0]}}}, path});
        COMPARE_CONTAINS(notes->value(0), "Left out: " + snake.name());
        QVERIFY(openPackFile(path)->runs == m_hop.runs);
    }
};

TILECADE_SUITE(SharingTest)
#include "sharing_test.moc"
