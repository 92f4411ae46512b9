#include "panels/pack_list.h"
#include "panels/pack_model.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class VerdictTest : public QObject {
    Q_OBJECT

    static QStringList room() { return {"      ", "@   o ", "xxxxxx"}; }

private slots:
    void theBadgeFollowsEditsAndIsNeverStale()
    {
        AppDriver app;
        app.edit(room());
        QTRY_COMPARE(app.label("verdict"), "Can be won");
        app.click({2, 0});
        QCOMPARE(app.label("verdict"), "Checking…");
        QTRY_COMPARE(app.label("verdict"), "Cannot be won");
        QCOMPARE(app.editor().analyzer().judgement(0)->solution.unreached, QList<QPoint>({{4, 1}}));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!app.editor().analyzer().judgement(0));
        QTRY_COMPARE(app.label("verdict"), "Can be won");
    }

    void anEditCancelsALongSearch()
    {
        AppDriver app;
        app.edit({"            ", "@         o ", "xx!!!!!!xxxx"});
        QStringList shown;
        connect(&app.editor().analyzer(), &Analyzer::judgementsChanged, &app.window(),
                [&] { shown.append(app.label("verdict")); });
        QTest::qWait(200);
        app.drag({{2, 2}, {7, 2}});
        QTRY_COMPARE(app.label("verdict"), "Can be won");
        QCOMPARE(QSet<QString>(shown.begin(), shown.end()), QSet<QString>({"Checking…", "Can be won"}));
        app.editor().analyzer().disconnect(&app.window());
    }

    void thePackPanelHasEveryVerdict()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit,
                   {levelOf(room()), levelOf({" ", "@"}), packAt(dataPath("stored/pack-1.json")).last()});
        const auto verdictOf = [&](int row) {
            return app.find<PackList>().model()->index(row, 0).data(PackModel::VerdictTextRole).toString();
        };
        QTRY_COMPARE(verdictOf(2), "Not proven");
        QCOMPARE(verdictOf(1), "Cannot be won");
        QCOMPARE(verdictOf(0), "Can be won");
    }

    void watchSolutionPlaysTheRoute()
    {
        AppDriver app;
        app.edit(room());
        QTRY_COMPARE(app.label("verdict"), "Can be won");
        app.key(Qt::Key_F6);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().status() == Status::Won; }));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "EditorWindow");
    }

    void onlyAWinFromTheRealStartIsProof()
    {
        AppDriver app;
        app.edit(room());
        const auto winAndReturn = [&] {
            app.keyDown(Qt::Key_Right);
            QVERIFY(app.playUntil([&] { return app.game().session()->game().isFinished(); }));
            app.key(Qt::Key_Escape);
        };
        app.click({5, 0});
        app.hover({3, 1});
        app.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(app.game().session()->level().rows.toStrings()[1], "   @o ");
        winAndReturn();
        QCOMPARE(app.rows()[1], "@   o ");
        QCOMPARE(app.label("verdict"), "Checking…");
        app.key(Qt::Key_F5);
        winAndReturn();
        QCOMPARE(app.label("verdict"), "Can be won");
        QCOMPARE(app.editor().analyzer().judgement(0)->solution.route,
                 app.game().session()->history().last().scripts.first());
        QVERIFY(!QFile::exists(app.folders().progressFile()));
    }

    void thePathAndThePlaceOfDeathStay()
    {
        AppDriver app;
        app.edit({"      ", "@    o", "xxx!xx"});
        app.key(Qt::Key_F5);
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.game().session()->deaths() == 1; }));
        app.keyUp(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().tick() == 5; }));
        app.key(Qt::Key_Escape);
        const QList<Trail> trails = app.editor().canvas().trails();
        QCOMPARE(trails.size(), 1);
        QCOMPARE(trails.last().end, Status::Lost);
        QCOMPARE(static_cast<int>(trails.last().path.last().x()), 3);
    }
};

TILECADE_SUITE(VerdictTest)
#include "verdict_test.moc"
