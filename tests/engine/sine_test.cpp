#include "core/checksum.h"
#include "platformer/coin.h"
#include "platformer/platformer_game.h"
#include "platformer/player.h"
#include "platformer/sine.h"
#include "support/levels.h"
#include "support/suite.h"

#include <cmath>
#include <numbers>

using namespace tilecade;
using namespace tilecade::test;

class SineTest : public QObject {
    Q_OBJECT

    static constexpr int phases = 16;
    /// Gravity changes the speed by half a cell a second, so the player's height is a whole number of these.
    static constexpr double heightStep = 0.5 / ticksPerSecond;
    /// The most that rounding adds to it in a tick, in a level of up to 4,096 rows.
    static constexpr double driftInTick = 0x1p-42 + 0x1p-48;

    static Coin coinAt(int phase, int tick)
    {
        Coin coin({}, 2 * std::numbers::pi * phase / phases);
        coin.updateSpring(tick * tickSeconds);
        return coin;
    }
    static double distanceFromAStep(double height) { return std::abs(std::remainder(height, heightStep)); }

private slots:
    /// The values are correctly rounded from 120 digits. glibc 2.36 gives a neighbour for the first three.
    void coinsBobByStoredValues()
    {
        struct Sample {
            int phase;
            int tick;
            double sine;
        };
        for (const Sample sample : {Sample{10, 16, -0x1.c4a69df3fba51p-3},
                                    {10, 66, 0x1.47899e8fcdc0fp-3},
                                    {1, 124, -0x1.e07a6e6a583f8p-1},
                                    {0, 1, 0x1.10421fe44e145p-3},
                                    {7, 3600, -0x1.bdbc59fdaedffp-1},
                                    {12, 216000, 0x1.0be67a48972bcp-1},
                                    {15, 2312180, -0x1.e79dd05540389p-2},
                                    {5, 10000000, -0x1.24526a62db99bp-1}}) {
            Coin coin = coinAt(sample.phase, sample.tick);
            coin.springDist = 1;
            QVERIFY2(coin.getSpringVector().y == sample.sine, QByteArray::number(sample.tick));
        }
    }

    void anHourOfEveryPhaseIsAsStoredAndBesideTheCLibrarys()
    {
        Checksum sum;
        bool isBeside = true;
        for (int tick = 1; tick <= 3600 * ticksPerSecond; ++tick) {
            for (int phase = 0; phase < phases; ++phase) {
                const double angle = coinAt(phase, tick).spring;
                const double sine = portableSine(angle);
                isBeside = isBeside && std::nextafter(sine, std::sin(angle)) == std::sin(angle);
                sum << sine;
            }
        }
        QVERIFY(isBeside);
        QCOMPARE(sum.value(), 3403229288808293130ULL);
    }

    void anyAngleHasASine()
    {
        QCOMPARE(portableSine(0), 0.0);
        for (const double angle : {1e-30, 0.01, 2.0, std::numbers::pi, 5.9e6, 6.1e6, 1e9}) {
            QVERIFY(std::abs(portableSine(angle) - std::sin(angle)) <= angle * 2e-16);
            QVERIFY(portableSine(-angle) == -portableSine(angle));
        }
        QVERIFY(std::abs(portableSine(1e300)) <= 1);
    }

    // Together, these two show that the last bit of the sine decides no collision in a run of 13 minutes.

    void thePlayersHeightKeepsToItsSteps()
    {
        QVERIFY(tickSeconds * Player::gravity == 0.5);
        for (const double length :
             {Player::offsetInCell.y, Player::boxSize.y, Coin::offsetInCell.y, Coin::boxSize.y})
            QVERIFY(distanceFromAStep(length) < 1e-15);
        Random random(1);
        for (int run = 0; run < 50; ++run) {
            PlatformerGame game(randomLevel(random).rows);
            while (!game.isFinished() && game.tick() < 1000) {
                game.step({Buttons::fromInt(random.below(32))});
                QVERIFY(distanceFromAStep(game.avatar(0).box.top()) <= game.tick() * driftInTick);
            }
        }
    }

    void aCoinsEdgesKeepClearOfThoseSteps()
    {
        constexpr double otherRounding = 2e-12;
        for (int tick = 1; tick <= 13 * 60 * ticksPerSecond; ++tick) {
            for (int phase = 0; phase < phases; ++phase) {
                if (distanceFromAStep(coinAt(phase, tick).getSpringVector().y) <=
                    tick * driftInTick + otherRounding)
                    QFAIL(QByteArray::number(tick));
            }
        }
    }
};

TILECADE_SUITE(SineTest)
#include "sine_test.moc"
