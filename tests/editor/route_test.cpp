#include "canvas/route_painter.h"
#include "contract/registry.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"
#include "ui/button_display.h"
#include "ui/colors.h"

#include <QComboBox>
#include <QSlider>

using namespace tilecade;
using namespace tilecade::test;

class RouteTest : public QObject {
    Q_OBJECT

    static LevelSchema corridor(const QByteArray& options = "{}")
    {
        return levelOf("platformer",
                       {"=           ", "            ", "            ", "@          o", "xxxxxxxxxxxx"},
                       options);
    }

    static void open(AppDriver& app, const LevelSchema& level)
    {
        app.launch(WindowRequest::Screen::Edit, {level});
        const Spotlight& spotlight = app.editor().insight().spotlight;
        QTRY_VERIFY_WITH_TIMEOUT(spotlight.judgement() && spotlight.judgement()->isFinished(), 60000);
    }

private slots:
    void aRouteIsColouredByItsWindows()
    {
        const Replay win{corridor(), 0, {scriptOf("90R")}};
        const QList<TimedMove> moves{{.tick = 0, .before = {}, .after = {}, .at = {}, .window = 15},
                                     {.tick = 70, .before = {}, .after = {}, .at = {}, .window = 4}};
        const TracedRoute route = traceRoute(win, &moves, {});
        QList<Leeway> leeways;
        for (const TracedRoute::Stretch& stretch : route.stretches)
            leeways.append(stretch.leeway);
        QCOMPARE(leeways, QList({Leeway::Narrow, Leeway::Wide, Leeway::Tight}));
        QCOMPARE(route.tightMoves.size(), 1);
        QCOMPARE(route.tightMoves.first().tick, 70);
    }

    void aRouteIsLightInADarkCasingOnEveryTheme()
    {
        for (const QByteArray look : {"meadow", "cavern", "citadel"}) {
            AppDriver app;
            open(app, corridor("{look: '" + look + "'}"));
            Canvas& canvas = app.editor().canvas();
            const QImage picture = canvas.grab().toImage();
            const Path& points = app.editor().insight().spotlight.route()->stretches.last().points;
            const QPoint on = canvas.view().toPixels(points[points.size() / 2]).toPoint();
            QList<int> lightness;
            for (int dy = -8; dy <= 8; ++dy)
                lightness.append(picture.pixelColor(on + QPoint(0, dy)).lightness());
            QVERIFY2(std::ranges::max(lightness) > 240 && std::ranges::min(lightness) < 70, look);
        }
    }

    void theSliderMovesThePlayerAndTheFireballs()
    {
        AppDriver app;
        open(app, corridor());
        const RoutePlayback& playback = app.editor().insight().playback;
        const QImage atRest = app.editor().canvas().grab().toImage();
        app.find<QSlider>("routeTime").setValue(60);
        QTRY_VERIFY(playback.game() && playback.game()->tick() == 60);
        QCOMPARE(app.label("routeClock"), "0:01.00");
        std::vector<Sprite> sprites;
        playback.game()->collectSprites(app.document().rows().bounds(), sprites);
        QVERIFY(std::ranges::find(sprites, U'=', &Sprite::symbol)->box.left() > 1);
        QVERIFY(playback.game()->avatar(0).box.left() > 1);
        auto* keys = dynamic_cast<ButtonDisplay*>(&app.find<QWidget>("heldButtons1"));
        QVERIFY(keys && keys->isVisible() && keys->buttons().testFlag(Button::Right));
        app.key(Qt::Key_Comma);
        QTRY_COMPARE(playback.game()->tick(), 59);

        app.key(Qt::Key_Escape);
        QVERIFY(!keys->isVisible());
        QCOMPARE(app.editor().canvas().grab().toImage(), atRest);
        QVERIFY(!app.document().isModified());
    }

    void theChosenRouteIsPlayedToItsWin()
    {
        AppDriver app;
        open(app, corridor());
        const Insight& insight = app.editor().insight();
        app.trigger("showRoute");
        app.clickButton("fastestRoute");
        QVERIFY(app.find<QAction>("showRoute").isChecked());
        QCOMPARE(app.find<QComboBox>("routeChoice").currentText(), "Fastest route");
        QCOMPARE(insight.spotlight.route()->run.scripts, insight.spotlight.judgement()->fastest->scripts);
        auto& speed = app.find<QComboBox>("routeSpeed");
        speed.setCurrentIndex(speed.count() - 1);
        QCOMPARE(insight.playback.speed(), 4);
        app.clickButton("playRoute");
        QTRY_VERIFY_WITH_TIMEOUT(insight.playback.game() && insight.playback.game()->status() == Status::Won,
                                 60000);
        QVERIFY(!insight.playback.isPlaying());
    }

    void snakeAndBlocksHaveNumberedStepsAndNoTrack()
    {
        for (const char* game : {"snake", "blocks"}) {
            AppDriver app;
            open(app, findKind(levelOf(game, {}, "{}"))->starterLevel());
            const TracedRoute& route = *app.editor().insight().spotlight.route();
            QVERIFY2(route.stretches.isEmpty() && route.marks.size() > 1, game);
            QCOMPARE(route.marksAhead(0).first, 0);
            QVERIFY(route.marksAhead(route.marks.first().tick).first > 0);
            const QImage shown = app.editor().canvas().grab().toImage();
            app.trigger("showRoute");
            QVERIFY(app.editor().canvas().grab().toImage() != shown);
        }
    }
};

TILECADE_SUITE(RouteTest)
#include "route_test.moc"
