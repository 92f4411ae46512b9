#include "replay/replay_file.h"
#include "schema/pack_writer.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>
#include <QMimeDatabase>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace tilecade;
using namespace tilecade::test;

/// The installed MIME types must fit what the writers write.
class MimeTypesTest : public QObject {
    Q_OBJECT

    static QString typeOf(const QString& name, const QByteArray& bytes)
    {
        return QMimeDatabase().mimeTypeForFileNameAndData(name, bytes).name();
    }

    QTemporaryDir m_data;

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_data.path()));
        if (QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) != m_data.path())
            QSKIP("This system does not follow XDG");
        QVERIFY(QDir(m_data.path()).mkpath("mime/packages"));
        QVERIFY(QFile::copy(dataPath("../../resources/desktop/app.tilecade.Tilecade.xml"),
                            m_data.filePath("mime/packages/tilecade.xml")));
    }

    void savedPacksAreKnown()
    {
        for (const QString& path : campaignFiles() + arcadeFiles())
            QVERIFY2(typeOf("mine.json", writePack(packAt(path))) == "application/x-tilecade-pack",
                     qPrintable(path));
        QCOMPARE(typeOf("mine.json", writePack({levelOf({"", "@  o", "xxxx"})})),
                 "application/x-tilecade-pack");
        QCOMPARE(typeOf("mine.tilecade.json", "[[\"@o\"]]"), "application/x-tilecade-pack");
    }

    void replaysAreKnownByNameOrContent()
    {
        const QByteArray replay = writeReplay({levelOf({"", "@  o", "xxxx"}), 1, {scriptOf("5R")}});
        QCOMPARE(typeOf("run.replay", replay), "application/x-tilecade-replay");
        QCOMPARE(typeOf("run", replay), "application/x-tilecade-replay");
    }

    void otherJsonIsLeftAlone()
    {
        for (const char* json : {"{\"rows\": []}", "[1, 2]", "[\n  [\n    \"a\",\n    \"b\"\n  ]\n]\n",
                                 "[\n  {\n    \"name\": \"a\",\n    \"rows\": [\n      1\n    ]\n  }\n]\n"})
            QCOMPARE(typeOf("data.json", json), "application/json");
        QCOMPARE(QMimeDatabase().mimeTypeForFile("data.json", QMimeDatabase::MatchExtension).name(),
                 "application/json");
    }
};

TILECADE_SUITE(MimeTypesTest)
#include "mime_types_test.moc"
