#include "input/keyboard.h"
#include "play/tick_clock.h"
#include "render/camera.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QKeyEvent>

using namespace tilecade;
using namespace tilecade::test;

class LoopTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameRateGivesTheSameTicks()
    {
        for (const int frameMs : {1, 4, 16, 25, 100}) {
            TickClock clock;
            int ticks = 0;
            for (int elapsed = 0; elapsed < 10000; elapsed += frameMs)
                ticks += clock.advance(std::chrono::milliseconds(frameMs));
            QCOMPARE(ticks, 600);
        }
    }

    void aStallCatchesUpByATenthOfASecond()
    {
        TickClock clock;
        QCOMPARE(clock.advance(std::chrono::seconds(5)), 6);
        QCOMPARE(clock.advance(std::chrono::milliseconds(50), 0.5), 1);
        QCOMPARE(clock.fraction(), 0.5);
    }

    void aTapCountsForOneTick()
    {
        Keyboard keys;
        keys.setUp({}, 1, Button::Up);
        keys.press(Qt::Key_Space);
        keys.release(Qt::Key_Space);
        QCOMPARE(keys.take().front(), Buttons(Button::Up));
        QCOMPARE(keys.take().front(), Buttons());
    }

    void twoKeysForOneButtonAreHeldApart()
    {
        Keyboard keys;
        keys.setUp({}, 1, Button::Up);
        keys.press(Qt::Key_Left);
        keys.press(Qt::Key_A);
        keys.take();
        keys.release(Qt::Key_A);
        QCOMPARE(keys.take().front(), Buttons(Button::Left));
    }

    void lettersGoByPosition()
    {
        const auto seen = [](int key, quint32 scanCode) {
            return keyByPosition(QKeyEvent(QEvent::KeyPress, key, {}, scanCode, 0, 0));
        };
        QCOMPARE(seen(u'Ф', 0), Qt::Key_A);
        QCOMPARE(seen(Qt::Key_D, 0), Qt::Key_D);
        QCOMPARE(seen(Qt::Key_Left, 113), Qt::Key_Left);
#ifdef Q_OS_LINUX
        QCOMPARE(seen(u'Ц', 25), Qt::Key_W);
        QCOMPARE(seen(Qt::Key_Q, 38), Qt::Key_A); // French
        QCOMPARE(seen(Qt::Key_A, 24), Qt::Key_Q);
#endif
    }

    void theCameraKeepsThePlayerOutOfTheOuterThirds()
    {
        Camera camera;
        const QSize window(1200, 720);
        const QSize board(200, 100);
        const Viewport first = camera.follow(window, board, {100, 50});
        QCOMPARE(first.toPixels(QPointF(100, 50)), QPointF(600, 360));
        QCOMPARE(camera.follow(window, board, {102, 51}).origin, first.origin);
        QCOMPARE(camera.follow(window, board, {130, 20}).toPixels(QPointF(130, 20)), QPointF(800, 240));
        QCOMPARE(camera.follow(window, board, {0, 0}).toCells({}), QPointF(-0.5, 0));
        QCOMPARE(camera.follow(window * 2, board, {0, 0}).cellSize, 2 * first.cellSize);
    }
};

TILECADE_SUITE(LoopTest)
#include "loop_test.moc"
