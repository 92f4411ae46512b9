#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "support/full_disk.h"
#include "support/levels.h"
#include "support/ordinary_user.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <filesystem>

using namespace tilecade;
using namespace tilecade::test;

class WriterTest : public QObject {
    Q_OBJECT

    static QString randomText(Random& random)
    {
        constexpr std::u32string_view alphabet = U"  xo@!\"'`\\/\t\n\r\1$[{é😀\u00a0\u2028\ufeff";
        SymbolGrid::Row row(random.below(12));
        for (Symbol& symbol : row)
            symbol = alphabet[random.below(static_cast<int>(alphabet.size()))];
        return SymbolGrid::rowToString(row);
    }

private slots:
    void oneRowPerLine()
    {
        LevelSchema named = levelOf({"@o"});
        named.properties.set("name", "Two");
        named.setOption("par", 9);
        QCOMPARE(writePack({levelOf({" o", "@"}), named}),
                 "[\n  [\n    \" o\",\n    \"@\"\n  ],\n  {\n    \"name\": \"Two\",\n"
                 "    \"options\": {\"par\": 9},\n    \"rows\": [\n      \"@o\"\n    ]\n  }\n]\n");
    }

    void aStoredPackIsWrittenBackByteForByte()
    {
        const QString path = dataPath("stored/pack-1.json");
        QCOMPARE(writePack(packAt(path)), bytesOf(path));
    }

    void whatIsWrittenReadsBackTheSame()
    {
        Random random(7);
        for (int round = 0; round < 500; ++round) {
            Pack pack(random.between(1, 4));
            for (LevelSchema& level : pack) {
                QStringList rows(random.below(5));
                std::generate(rows.begin(), rows.end(), [&] { return randomText(random); });
                level = levelOf(rows);
                for (int keys = random.below(3); keys > 0; --keys)
                    level.properties.set(randomText(random), QJsonArray{randomText(random), random.fraction(),
                                                                        true, QJsonValue()});
            }
            const QByteArray bytes = writePack(pack);
            QVERIFY2(QJsonDocument::fromJson(bytes).isArray(), bytes);
            const Result<ReadPack> read = readPack(bytes, "f");
            QVERIFY2(read && read->levels == pack && read->form == SourceForm::Native, bytes);
        }
    }

    void anEmptyRowComparesEqualHoweverItWasRead()
    {
        const Pack plain = readPack("\n5", "f")->levels;
        QCOMPARE(readPack(writePack(plain), "f")->levels, plain);
    }

    void contentIdFollowsOnlyWhatPlays()
    {
        LevelSchema level = levelOf({"   ", "@o ", "xxx"});
        QCOMPARE(contentId(level), "57468659afe55c63939f3aa7e147ad63");
        const QString id = contentId(level);
        level.properties.set("name", "Renamed");
        level.setOption("look", "cavern");
        QCOMPARE(contentId(level), id);
        QCOMPARE(contentId(levelOf({"", "@o", "xxx"})), id);
        QVERIFY(contentId(levelOf({"", "@ o", "xxx"})) != id);
        QVERIFY(contentId(levelOf({"    ", "@o", "xxx"})) != id);
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        if (!FullDisk::isAvailable)
            QSKIP("This system has no file size limit");
        const QTemporaryDir folder;
        const QString path = folder.filePath("pack.json");
        putFile(path, "old");
        for (const int size : {100, 1000000}) { // One that fits QFile's buffer, and one that does not.
            const QString error =
                FullDisk::during([&] { return writeFile(path, QByteArray(size, 'x')).error(); });
            COMPARE_CONTAINS(error, "pack.json");
            QCOMPARE(bytesOf(path), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"pack.json"});
    }

    void aSaveKeepsTheOwnerAndGroup()
    {
        if (!OrdinaryUser::isRoot())
            QSKIP("Only root can make a file of another user's");
        const QTemporaryDir folder;
        const QString path = folder.filePath("pack.json");
        putFile(path, "old");
        QVERIFY(OrdinaryUser::give(path, 1234, 5678));
        QVERIFY(QFile::link(path, folder.filePath("link.json")));
        for (const char* name : {"pack.json", "link.json"}) {
            QVERIFY(writeFile(folder.filePath(name), name));
            QCOMPARE(bytesOf(path), name);
            QCOMPARE(QFileInfo(path).ownerId(), 1234U);
            QCOMPARE(QFileInfo(path).groupId(), 5678U);
        }
    }

    void aRefusedSaveNamesTheCause()
    {
        if (!OrdinaryUser::isAvailable)
            QSKIP("Permissions differ on this system");
        const QTemporaryDir folder;
        const QString path = folder.filePath("pack.json");
        putFile(path, "old");
        OrdinaryUser::during(folder.path(), [&] {
            QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
            const QString inFolder = writeFile(path, "new").error();
            QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            COMPARE_CONTAINS(inFolder, "the folder " + folder.path() + " is read-only");
            COMPARE_CONTAINS(writeFile(folder.filePath(QString(300, u'a')), "new").error(), "too long");
            COMPARE_CONTAINS(writeFile(path + "/below.json", "new").error(), "is not a folder");
            QFile::setPermissions(path, QFile::ReadOwner);
            COMPARE_CONTAINS(writeFile(path, "new").error(), "the file is read-only");
        });
        QCOMPARE(bytesOf(path), "old");
    }

    void aStickyFolderIsNamed()
    {
        if (!OrdinaryUser::isRoot())
            QSKIP("Only root can make a file of another user's");
        namespace fs = std::filesystem;
        const QTemporaryDir home;
        const QTemporaryDir shared;
        const QString path = shared.filePath("pack.json");
        putFile(path, "old");
        fs::permissions(path.toStdString(), fs::perms::all);
        fs::permissions(shared.path().toStdString(), fs::perms::all | fs::perms::sticky_bit);
        OrdinaryUser::during(home.path(),
                             [&] { COMPARE_CONTAINS(writeFile(path, "new").error(), "sticky folder"); });
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(QDir(shared.path()).entryList(QDir::Files), QStringList{"pack.json"});
    }

    void foldersAreNeitherReadNorWritten()
    {
        const QTemporaryDir folder;
        COMPARE_CONTAINS(readFile(folder.path()).error(), "folder");
        QVERIFY(!writeFile(folder.path(), "x"));
        COMPARE_CONTAINS(writeFile(folder.filePath("no/such.json"), "x").error(), "such.json");
    }
};

TILECADE_SUITE(WriterTest)
#include "writer_test.moc"
