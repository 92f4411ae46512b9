#include "platformer/sine.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

// The angle is split into whole steps of a table and a small rest, and
//     sin(steps + rest) = sin(steps) cos(rest) + cos(steps) sin(rest).
// The large terms have so few bits that they add up exactly. Runs depend on the order of every operation.

namespace tilecade {
namespace {

/// A number with more bits than a double has: head + tail.
struct SplitNumber {
    double head = 0;
    double tail = 0;
};

constexpr size_t stepsInTurn = 128;
constexpr size_t stepsInQuarter = stepsInTurn / 4;

/// The sine at each step. A head is a multiple of 2^-20.
constexpr std::array<SplitNumber, stepsInTurn> sineTable = [] {
    constexpr std::array<SplitNumber, stepsInQuarter + 1> quarter{{{0, 0},
                                                                   {51451, 1.7707400004550495e-07},
                                                                   {102778, 4.014379590394942e-07},
                                                                   {153858, 5.148172893915885e-08},
                                                                   {204567, 2.8131850924098286e-08},
                                                                   {254783, 1.7654633029619827e-07},
                                                                   {304386, -4.332191704448638e-07},
                                                                   {353255, -3.6724986979306076e-07},
                                                                   {401273, -3.2160219538452155e-07},
                                                                   {448324, 9.201766469320967e-09},
                                                                   {494295, 2.905979703048064e-07},
                                                                   {539076, -1.915977938984063e-07},
                                                                   {582558, -3.6939738996275715e-07},
                                                                   {624636, -5.810301031532963e-09},
                                                                   {665210, -4.0785295606428484e-07},
                                                                   {704181, -3.789542511306246e-07},
                                                                   {741455, 1.9091555143065085e-07},
                                                                   {776944, -4.127309784088244e-07},
                                                                   {810560, 1.994564869608109e-07},
                                                                   {842224, 1.3401970740980666e-07},
                                                                   {871859, 7.647490851832879e-08},
                                                                   {899394, -3.4812961074259775e-07},
                                                                   {924761, 4.498341948734628e-07},
                                                                   {947901, 4.549276425503362e-07},
                                                                   {968758, -9.090179918137182e-08},
                                                                   {987281, -4.675928581278375e-07},
                                                                   {1003425, -3.152077325413142e-07},
                                                                   {1017151, 4.68587610398854e-07},
                                                                   {1028428, -8.946981642587382e-08},
                                                                   {1037227, -2.402183244952983e-07},
                                                                   {1043527, -1.7170426795750516e-07},
                                                                   {1047313, -5.313320651353523e-08},
                                                                   {1048576, 0}}};
    std::array<SplitNumber, stepsInTurn> table;
    for (size_t step = 0; step < stepsInTurn; ++step) {
        const size_t inHalf = step % (2 * stepsInQuarter);
        const SplitNumber value = quarter.at(inHalf <= stepsInQuarter ? inHalf : 2 * stepsInQuarter - inHalf);
        const double sign = step == inHalf ? 1 : -1;
        table.at(step) = {sign * value.head * 0x1p-20, sign * value.tail};
    }
    return table;
}();

} // namespace

double portableSine(double angle)
{
    // One step, in three parts. Up to the largest angle, the first two times a count of steps are exact.
    constexpr std::array step{0x1.921fb58p-5, -0x1.dde974p-32, 0x1.1a62633145c07p-59};
    constexpr double largestAngle = 6e6;
    // Adding one of these and taking it away again rounds to a whole number, or to a multiple of 2^-32.
    constexpr double toWhole = 0x1.8p52;
    constexpr double toHead = 0x1.8p20;

    if (std::abs(angle) > largestAngle)
        angle = std::fmod(angle, 2 * std::numbers::pi); // A remainder is exact in every C library.
    const double shifted = angle * (stepsInTurn / (2 * std::numbers::pi)) + toWhole;
    const double steps = shifted - toWhole;
    const auto index = std::bit_cast<std::uint64_t>(shifted);
    const SplitNumber sine = sineTable[index % stepsInTurn];
    const SplitNumber cosine = sineTable[(index + stepsInQuarter) % stepsInTurn];

    const double roughRest = angle - steps * step[0];
    const double rest = (roughRest - steps * step[1]) - steps * step[2];
    const double restHead = (rest + toHead) - toHead;
    const double restTail = ((roughRest - restHead) - steps * step[1]) - steps * step[2];

    const double square = rest * rest;
    const double fourth = square * square;
    const double sineLessRest = rest * square * ((-1.0 / 6 + square * (1.0 / 120)) - fourth * (1.0 / 5040));
    const double cosineLessOne =
        square * ((-1.0 / 2 + square * (1.0 / 24)) + fourth * (-1.0 / 720 + square * (1.0 / 40320)));

    const double large = sine.head + cosine.head * restHead;
    const double tails = sine.tail + cosine.tail * rest + cosine.head * restTail;
    const double curve = (sine.head + sine.tail) * cosineLessOne + (cosine.head + cosine.tail) * sineLessRest;
    return large + (tails + curve);
}

} // namespace tilecade
