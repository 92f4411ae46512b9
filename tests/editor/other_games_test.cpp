#include "panels/shapes_field.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QJsonArray>

using namespace tilecade;
using namespace tilecade::test;

class OtherGamesTest : public QObject {
    Q_OBJECT

private slots:
    void newAsksWhichGameAndStartsPlayable()
    {
        AppDriver app;
        app.launch({WindowRequest::Screen::Edit});
        for (const char* game : {"Snake", "Blocks", "Bomber", "Adventure"}) {
            app.answer("Which game", game);
            app.trigger("new");
            QCOMPARE(app.document().level().game(), QString(game).toLower());
            QTRY_COMPARE_WITH_TIMEOUT(app.label("verdict"), "Can be won", 60000);
            app.key(Qt::Key_F5);
            QCOMPARE(app.page(), "GameScreen");
            app.key(Qt::Key_Escape);
        }
    }

    void theSnakeIsDrawnByDraggingFromItsHead()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("snake", {">>@  ", "     ", "     "}, "{}")});
        app.key(Qt::Key_2);
        app.click({2, 0});
        QVERIFY(!app.document().isModified());
        app.drag({{4, 0}, {4, 2}, {1, 2}, {2, 2}});
        QCOMPARE(app.rows(), QStringList({"    @", "    ^", "  >>^"}));
        QCOMPARE(app.document().undoStack().count(), 1);
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_X);
        QCOMPARE(app.rows(), QStringList({"@    ", "^    ", "^<<  "}));
        app.find<QCheckBox>("borders").click();
        QCOMPARE(app.document().level().options(), QJsonObject({{"borders", false}}));
    }

    void figuresAreEditedOnSmallGrids()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("blocks", {"    ", "    "}, "{figures: [[[1]]]}")});
        auto& field = app.find<ShapesField>();
        const auto toggle = [&](int shape, QPoint cell) {
            QTest::mouseClick(&field, Qt::LeftButton, {}, field.cellRect(shape, cell).center());
        };
        const auto figures = [&] { return app.document().level().options().value("figures"); };
        const auto expected = [](const QByteArray& list) {
            return levelOf("blocks", {}, "{figures: " + list + '}').options().value("figures");
        };
        toggle(0, {1, 1});
        toggle(1, {0, 0});
        QCOMPARE(figures(), expected("[[[1, 0], [0, 1]], [[1]]]"));
        toggle(0, {0, 0});
        toggle(0, {1, 1});
        QCOMPARE(figures(), expected("[[[1]]]"));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(figures(), expected("[[[0, 0], [0, 1]], [[1]]]"));
    }
};

TILECADE_SUITE(OtherGamesTest)
#include "other_games_test.moc"
