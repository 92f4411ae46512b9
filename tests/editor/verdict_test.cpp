#include "panels/pack_list.h"
#include "panels/pack_model.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include "ui/colors.h"
#include <QSignalSpy>

#include <QCheckBox>
#include <QProgressBar>

using namespace tilecade;
using namespace tilecade::test;

class VerdictTest : public QObject {
    Q_OBJECT

    static QStringList room() { return {"      ", "@   o ", "xxxxxx"}; }

    /// The second coin is shut in with the helper.
    static LevelSchema twoCells(const QByteArray& options)
    {
        return levelOf("adventure", {"   x   ", "   x   ", "@ ox& o", "xxxxxxx"}, options);
    }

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
        // Only the phase of the fireballs stands in the way, which no proof looks at.
        app.edit({"xxxxxxxxxxxx", "     =      ", "@        =o ", "xxxxxxxxxxxx"});
        Analyzer analyzer(app.editor().document());
        // Far longer than the test waits, so only cancelling can free the worker for the next search.
        analyzer.setSearchTime(std::chrono::seconds(60));
        QSignalSpy inspected(&analyzer, &Analyzer::inspected);
        analyzer.setActive(true);
        QVERIFY(inspected.wait()); // The search starts right after it.
        QList<Verdict> shown;
        connect(&analyzer, &Analyzer::judgementsChanged, &analyzer, [&] {
            if (const Judgement* judgement = analyzer.judgement(0))
                shown.append(judgement->solution.verdict);
        });
        QTest::qWait(200);
        app.document().replacePack({levelOf({"   ", "@o ", "xxx"})}, "Edit");
        QTRY_VERIFY(!shown.isEmpty());
        QCOMPARE(shown.count(Verdict::Winnable), shown.size());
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
        QTRY_VERIFY(!app.editor().canvas().trails().isEmpty());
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
        QTRY_VERIFY(!app.editor().canvas().trails().isEmpty());
        const QList<Trail> trails = app.editor().canvas().trails();
        QCOMPARE(trails.size(), 1);
        QCOMPARE(trails.last().end, Status::Lost);
        QCOMPARE(static_cast<int>(trails.last().path.last().x()), 3);
    }

    void anAdventureDeathShowsACrossAndNoLineToTheRespawn()
    {
        AppDriver app;
        const LevelSchema level = levelOf(
            "adventure", {"", "", "@         o", "xxxxxx   xx", "xxxxxx   xx", "xxxxxx   xx", "xxxxxx!!!xx"},
            "{}");
        app.launch(WindowRequest::Screen::Edit, {level});
        Canvas& canvas = app.editor().canvas();
        app.trigger("showRoute");
        app.trigger("showFindings");
        const QImage before = canvas.grab().toImage();
        app.editor().showTestPlay({{level, 0, {scriptOf("55R 120-")}}});
        QTRY_VERIFY(!canvas.trails().isEmpty());
        const QImage after = canvas.grab().toImage();
        const QPointF death = canvas.trails().last().tracks.first().deaths.value(0);
        QCOMPARE(after.pixelColor(canvas.view().toPixels(death).toPoint()), colors::bad);
        const QRect rock = canvas.view().toPixels(QRectF(0, 3.2, 5.8, 3)).toRect();
        QCOMPARE(after.copy(rock), before.copy(rock));
    }

    void aWinByTwoCountsOnlyOnceTheLevelNeedsTwo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {twoCells("{}")});
        const QList<InputScript> scripts{scriptOf("77- 40R"), scriptOf("40R")};
        app.editor().showTestPlay({{twoCells("{}"), 0, scripts}});
        QTRY_VERIFY(!app.editor().canvas().trails().isEmpty());
        QCOMPARE(app.editor().canvas().trails().last().end, Status::Won);
        COMPARE_CONTAINS(app.label("statusHint"), "does not prove");
        QTRY_VERIFY_WITH_TIMEOUT(app.editor().analyzer().judgement(0), 60000);
        QVERIFY(!app.editor().analyzer().judgement(0)->isWinnable());

        app.find<QCheckBox>("needsHelper").click();
        QTRY_COMPARE(app.label("verdict"), "Two can win");
        const Judgement& judgement = *app.editor().analyzer().judgement(0);
        QCOMPARE(judgement.proof().scripts.first().shortestHold(), 77);
        QCOMPARE(judgement.proof().players(), 2);
    }

    void aVerdictForOneSaysSo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("adventure", room(), "{}")});
        QTRY_COMPARE(app.label("verdict"), "Can be won");
        COMPARE_CONTAINS(app.label("verdictDetail"), "for one player");
    }

    void aLevelThatNeedsTwoIsTestPlayedByTwo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {twoCells("{needsHelper: true}")});
        app.key(Qt::Key_F5);
        QCOMPARE(app.game().session()->game().players(), 2);
        app.key(Qt::Key_Escape);
        app.hover({1, 2});
        app.key(Qt::Key_F5, Qt::ShiftModifier);
        const Game& game = app.game().session()->game();
        QCOMPARE(game.players(), 2);
        QVERIFY(game.avatar(1).box.right() < 3);
    }

    void aLongTestPlayIsTracedAndDrawnInTheBackground()
    {
        AppDriver app;
        const LevelSchema level = levelOf({"      ", "      ", "@    o", "xxxxxx"});
        const LevelSchema other = levelOf({"     x", "      ", "@    o", "xxxxxx"});
        app.launch(WindowRequest::Screen::Edit, {level, other});
        app.trigger("showRoute");
        InputScript pacing;
        for (int lap = 0; lap < 2000; ++lap)
            pacing.append(scriptOf("20R 20L"));
        pacing.append(Button::Right, 100);
        Canvas& canvas = app.editor().canvas();
        const auto middleOfTrail = [&] {
            return canvas.grab().toImage().pixel(canvas.view().toPixels(QPointF(2, 2.25)).toPoint());
        };
        const QRgb before = middleOfTrail();
        auto& bar = app.find<QProgressBar>("statusProgress");
        bool hasShownProgress = false;
        const QObject context;
        connect(&bar, &QProgressBar::valueChanged, &context, [&] { hasShownProgress |= bar.isVisible(); });

        app.editor().showTestPlay({{level, 0, {pacing}}});
        QVERIFY(canvas.trails().isEmpty());
        QTRY_VERIFY(middleOfTrail() != before);
        QVERIFY(hasShownProgress && !bar.isVisible());

        // The win belongs to the level that was played, and the trail to no other.
        app.key(Qt::Key_PageDown, Qt::ControlModifier);
        app.editor().showTestPlay({{other, 0, {pacing}}});
        app.key(Qt::Key_PageUp, Qt::ControlModifier);
        const Analyzer& analyzer = app.editor().analyzer();
        QTRY_VERIFY(analyzer.judgement(1) && analyzer.judgement(1)->ownWin);
        QCOMPARE(analyzer.judgement(1)->ownWin->scripts, QList{pacing});
        QVERIFY(canvas.trails().isEmpty());
    }
};

TILECADE_SUITE(VerdictTest)
#include "verdict_test.moc"
