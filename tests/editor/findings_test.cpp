#include "contract/shared_options.h"
#include "panels/difficulty_curve.h"
#include "panels/finding_card.h"
#include "panels/pack_list.h"
#include "panels/pack_model.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDockWidget>
#include <QLineEdit>

using namespace tilecade;
using namespace tilecade::test;

class FindingsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60000;

    /// A lake of lava under an open sky, between the start and the coin.
    static QStringList lake(int width)
    {
        return QStringList(8, QString(width + 16, u' ')) +
               QStringList{" @" + QString(width + 12, u' ') + "o ",
                           "xxxxxxxx" + QString(width, u'!') + "xxxxxxxx"};
    }

    static FindingCard* card(const AppDriver& app, const QString& key)
    {
        return app.editor().findChild<FindingCard*>(key);
    }
    static const Spotlight& spotlight(const AppDriver& app) { return app.editor().insight().spotlight; }
    static bool isFinished(const AppDriver& app)
    {
        return spotlight(app).judgement() && spotlight(app).judgement()->isFinished();
    }
    static QImage picture(const AppDriver& app) { return app.editor().canvas().grab().toImage(); }
    static void send(QWidget& widget, QEvent::Type type)
    {
        QEnterEvent enter({}, {}, {});
        QEvent other(type);
        QCoreApplication::sendEvent(&widget, type == QEvent::Enter ? &enter : &other);
    }

private slots:
    void theBadgeOpensTheFindings()
    {
        AppDriver app;
        app.edit(lake(2));
        auto& panel = app.find<QDockWidget>("findingsPanel");
        // Qt moves a panel that is behind a tab out of the window.
        const auto isInFront = [&] {
            return panel.isVisible() && app.editor().rect().intersects(panel.geometry());
        };
        QVERIFY(isInFront());
        app.find<QLineEdit>("name").setFocus();
        app.type("a");
        QTRY_VERIFY(!isInFront());
        app.clickButton("badge");
        QTRY_VERIFY(isInFront());
        panel.close();
        app.clickButton("badge");
        QTRY_VERIFY(isInFront());
    }

    void aRepairIsPreviewedAndIsOneUndoStep()
    {
        AppDriver app;
        app.edit(lake(9));
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        QCOMPARE(app.label("verdict"), "Cannot be won");
        COMPARE_CONTAINS(app.label("verdictDetail"), "9 wide");
        QCOMPARE(card(app, "cause")->finding().title, app.label("verdictDetail"));

        const QImage before = picture(app);
        send(*card(app, "repair1"), QEvent::Enter);
        QVERIFY(picture(app) != before);
        QCOMPARE(app.rows(), lake(9));
        const QList<CellEdit> previewed = spotlight(app).shown().edits;
        send(*card(app, "repair1"), QEvent::Leave);
        QCOMPARE(picture(app), before);

        const SymbolGrid expected = Repair{previewed, {}}.appliedTo(app.document().rows());
        app.clickButton("repair1");
        QCOMPARE(app.document().rows(), expected);
        QCOMPARE(app.document().undoStack().count(), 1);
        QVERIFY(!card(app, "repair1") && !card(app, "cause"));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("verdict"), "Can be won", patience);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.rows(), lake(9));
    }

    void theKeyboardPreviewsAndAppliesARepair()
    {
        AppDriver app;
        app.edit(lake(9));
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        app.key(Qt::Key_F7);
        app.key(Qt::Key_Tab);
        QCOMPARE(spotlight(app).shown().kind, Highlight::Kind::Blockers);
        app.key(Qt::Key_Tab);
        QCOMPARE(spotlight(app).shown().kind, Highlight::Kind::Repair);
        app.key(Qt::Key_Return);
        QCOMPARE(app.document().undoStack().count(), 1);
        QVERIFY(spotlight(app).shown().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(app.label("verdict"), "Can be won", patience);
    }

    void anEditTakesEveryFindingAwayAtOnce()
    {
        AppDriver app;
        app.edit(lake(7));
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        app.clickButton("tightMove1");
        app.click({0, 0});
        QVERIFY(spotlight(app).shown().isEmpty() && !spotlight(app).route());
        QVERIFY(!app.editor().insight().playback.isActive());
        QCOMPARE(app.label("difficulty"), "");
        QVERIFY(card(app, "checking") && !card(app, "tightMove1") && !card(app, "suggestedPar"));
    }

    void aTightMoveIsShownAndMadeEasier()
    {
        AppDriver app;
        app.edit(lake(7));
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        const RatedRoute before = *spotlight(app).judgement()->gentlest;
        QCOMPARE(app.label("difficulty"), difficultyTitle(before.difficulty));
        app.clickButton("tightMove1");
        QCOMPARE(app.editor().insight().playback.position(), spotlight(app).route()->tightMoves.first().tick);
        QCOMPARE(spotlight(app).chosen().kind, Highlight::Kind::Move);

        QTest::mouseClick(card(app, "tightMove1")->findChild<QWidget*>("makeEasier"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(card(app, "easing1"), patience);
        app.clickButton("easing1");
        QCOMPARE(app.document().undoStack().count(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        QVERIFY(spotlight(app).judgement()->gentlest->window() > before.window());
    }

    void aTrapIsNamedAndShownUntilEscape()
    {
        AppDriver app;
        app.edit(QStringList(6, QString(12, u' ')) + QStringList{" @        o ", "xxxxx  xxxxx"} +
                 QStringList(9, "xxxx!  !xxxx") + QStringList{"xxxxxxxxxxxx"});
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        COMPARE_CONTAINS(app.label("verdictWarning"), "1 trap");
        app.clickButton("trap1");
        QVERIFY(spotlight(app).chosen().cells.contains(QPoint(5, 16)));
        app.key(Qt::Key_Escape);
        QVERIFY(spotlight(app).chosen().isEmpty());
    }

    void cellsThatLieTogetherAreOneTrap()
    {
        QCOMPARE(groupNearbyCells({{20, 1}, {3, 4}, {1, 4}, {5, 5}}),
                 QList<QList<QPoint>>({{{1, 4}, {3, 4}, {5, 5}}, {{20, 1}}}));
    }

    void theSuggestedParIsSetAndTheAnswersStay()
    {
        AppDriver app;
        app.edit(lake(2));
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        app.clickButton("suggestedPar");
        QVERIFY(isFinished(app));
        QCOMPARE(shared_options::par.in(app.document().level()), spotlight(app).judgement()->par);
        QVERIFY(card(app, "suggestedPar")->finding().offer.isEmpty());
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!app.document().isModified());
    }

    void aLevelForTwoHasBothRoutesAndSaysWhoWinsAlone()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit,
                   {levelOf("adventure", {"    x    ", "    x    ", "@  ox&  o", "xxxxxxxxx"}, "{}")});
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        app.clickButton("offerToTwo");
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        QCOMPARE(app.label("verdict"), "Two can win");
        QSet<int> players;
        for (const TracedRoute::Stretch& stretch : spotlight(app).route()->stretches)
            players.insert(stretch.player);
        QCOMPARE(players, QSet<int>({0, 1}));
        QVERIFY(card(app, "solo")->finding().title != "One player can win");

        app.drag({{4, 0}, {4, 2}}, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(isFinished(app), patience);
        QCOMPARE(card(app, "solo")->finding().title, "One player can win");
        COMPARE_CONTAINS(card(app, "solo")->finding().text, "Fox");
    }

    void thePackHasACurve()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit,
                   {levelOf(lake(1)), levelOf(lake(7)), levelOf({"   x  ", "@  x o", "xxxxxx"})});
        app.key(Qt::Key_D, Qt::ControlModifier);
        auto& curve = app.find<DifficultyCurve>();
        QVERIFY(curve.isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(curve.summaryOf(2).contains("Cannot be won"), patience);
        QVERIFY(curve.pointOf(0) && curve.pointOf(1) && !curve.pointOf(2));
        QVERIFY(curve.pointOf(1)->y() < curve.pointOf(0)->y());
        QCOMPARE(
            app.find<PackList>().model()->index(0, 0).data(PackModel::DifficultyRole).value<Difficulty>(),
            Difficulty::Easy);
        QTest::mouseClick(&curve, Qt::LeftButton, {}, curve.pointOf(1)->toPoint());
        QCOMPARE(app.document().currentIndex(), 1);
    }
};

TILECADE_SUITE(FindingsTest)
#include "findings_test.moc"
