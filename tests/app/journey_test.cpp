#include "home/level_cards.h"
#include "home/pack_shelf.h"
#include "schema/pack_writer.h"
#include "settings/languages.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScopeGuard>

using namespace tilecade;
using namespace tilecade::test;

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void drawTestPlaySaveAndPlayFromTheList()
    {
        AppDriver app;
        app.launch();
        app.clickButton("editor");
        QCOMPARE(app.page(), "EditorWindow");
        app.drag({{10, 11}, {16, 11}});
        app.click({26, 14}, Qt::RightButton);
        app.key(Qt::Key_3);
        app.click({13, 10});
        app.key(Qt::Key_4);
        app.click({11, 10});
        const LevelSchema drawn = app.document().level();
        QCOMPARE(drawn.rows.findAll(U'@'), QList<QPoint>({{11, 10}}));
        app.key(Qt::Key_Equal, Qt::ControlModifier);
        const Viewport view = app.editor().canvas().view();

        app.key(Qt::Key_F5);
        QCOMPARE(app.page(), "GameScreen");
        app.keyDown(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(app.game().session()->game().status(), Status::Won,
                                  60000); // On the real clock.
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "EditorWindow");
        QCOMPARE(app.document().level(), drawn);
        QCOMPARE(app.document().undoStack().index(), 4);
        QCOMPARE(app.editor().canvas().view().origin, view.origin);
        QCOMPARE(app.editor().canvas().view().cellSize, view.cellSize);

        app.chooseFile(app.folders().levels() + "/Mine");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(packAt(app.folders().levels() + "/Mine.json"), Pack{drawn});

        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QCOMPARE(app.find<LevelCards>().pack().title, "Mine");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().session()->level(), drawn);
        app.keyDown(Qt::Key_D);
        QVERIFY(app.playUntil([&] { return app.page() == "VictoryScreen"; }));
        QCOMPARE(app.label("victoryHeadline"), "Victory!");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.label("packSummary"), "1 of 1 level won");
    }

    void aBuiltInLevelIsSavedAsACopy()
    {
        AppDriver app;
        app.launch();
        app.key(Qt::Key_Return);
        const LevelSchema original = app.game().session()->level();
        QCOMPARE(original, packAt(campaignFiles().first()).first());
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_E);
        QCOMPARE(app.page(), "EditorWindow");
        app.click({1, 1});
        app.key(Qt::Key_S, Qt::ControlModifier);
        const Pack saved = packAt(app.folders().levels() + '/' + original.name() + ".json");
        QCOMPARE(saved, app.document().pack());
        QVERIFY(saved.first() != original);
    }

    void aDroppedFileOpensAndIsRemembered()
    {
        AppDriver app;
        app.launch();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dataPath("files/wrapped.js"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        QTRY_COMPARE(app.find<LevelCards>().pack().title, "wrapped");

        app.chooseFile(dataPath("files/cut-short.json"));
        app.answer("cut-short.json: line 6", "OK");
        app.clickButton("openButton");
        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QCOMPARE(app.find<LevelCards>().pack().title, "wrapped");
    }

    void aPackWithALevelLeftIsNoVictory()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Play, {levelOf({"", "@ o", "xxx"}), levelOf({"xxx"})});
        app.keyDown(Qt::Key_D);
        QVERIFY(app.playUntil([&] { return app.page() == "VictoryScreen"; }));
        QCOMPARE(app.label("victoryHeadline"), "End of the pack");
    }

    void aPackIsReadWhenItComesIntoView()
    {
        AppDriver app;
        for (int number = 100; number < 200; ++number)
            putFile(app.folders().levels() + QStringLiteral("/%1.json").arg(number), "[['@o', 'xx']]");
        app.launch();
        const auto countOf = [&](const QString& title) {
            return app.find<PackShelf>().findItems(title, Qt::MatchExactly).first()->text(1);
        };
        QTRY_COMPARE(countOf("100"), "0/1");
        QCOMPARE(countOf("199"), "");
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QTRY_COMPARE(countOf("199"), "0/1");
        QCOMPARE(countOf("150"), "");
    }

    void aLargePackIsReadInTheBackground()
    {
        AppDriver app;
        putFile(app.folders().levels() + "/large.json", writePack(Pack(30, {SymbolGrid({100, 100}, U'x')})));
        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QCOMPARE(app.label("packSummary"), "Reading the pack…");
        app.key(Qt::Key_Up);
        QTest::qWait(300); // The pack that was left arrives meanwhile.
        QCOMPARE(app.find<LevelCards>().pack().title, "Blocks");
        app.key(Qt::Key_End);
        QTRY_COMPARE(app.find<LevelCards>().pack().levels.size(), 30);
    }

    void noBuiltInCardIsCutInAnyLanguage()
    {
        const auto restore = qScopeGuard([] { installLanguage(); });
        for (const Language& language : languages) {
            AppDriver app;
            Settings(app.folders().settingsFile()).setLanguage(language.code);
            app.launch();
            app.window().resize(app.window().minimumSize());
            QCoreApplication::processEvents();
            Progress progress(app.folders());
            ThemeLibrary themes;
            LevelChecks checks;
            LevelRatings ratings(app.folders().ratingsFile());
            LevelCards cards(themes, checks, ratings, progress, app.window().settings());
            cards.resize(app.find<LevelCards>().size());
            for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
                const ListedPack pack = Library::read(path);
                cards.setPack(pack, 0);
                for (int row = 0; row < pack.levels.size(); ++row) {
                    for (const bool isPlayed : {false, true}) {
                        if (isPlayed)
                            progress.addRun({pack.levels[row], 0, {scriptOf("6000R")}}, Status::Won,
                                            HighScore{1234});
                        const CardCaption caption = cards.captionOf(cards.model()->index(row, 0));
                        const QString text = caption.title.text + u'\n' + caption.status.text;
                        QVERIFY2(!text.contains(u'…') && !caption.status.text.isEmpty(),
                                 qUtf8Printable(text));
                    }
                }
            }
        }
    }
};

TILECADE_SUITE(JourneyTest)
#include "journey_test.moc"
