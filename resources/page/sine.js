// engine/platformer/sine.cpp, operation for operation. Math.sin() differs between browsers in its last bit.

const stepsInTurn = 128;
const stepsInQuarter = stepsInTurn / 4;
/** The sine at each step of a quarter turn: a head in units of 2^-20, and a tail. */
const quarterSines = [
  [0, 0], [51451, 1.7707400004550495e-07], [102778, 4.014379590394942e-07],
  [153858, 5.148172893915885e-08], [204567, 2.8131850924098286e-08], [254783, 1.7654633029619827e-07],
  [304386, -4.332191704448638e-07], [353255, -3.6724986979306076e-07], [401273, -3.2160219538452155e-07],
  [448324, 9.201766469320967e-09], [494295, 2.905979703048064e-07], [539076, -1.915977938984063e-07],
  [582558, -3.6939738996275715e-07], [624636, -5.810301031532963e-09], [665210, -4.0785295606428484e-07],
  [704181, -3.789542511306246e-07], [741455, 1.9091555143065085e-07], [776944, -4.127309784088244e-07],
  [810560, 1.994564869608109e-07], [842224, 1.3401970740980666e-07], [871859, 7.647490851832879e-08],
  [899394, -3.4812961074259775e-07], [924761, 4.498341948734628e-07], [947901, 4.549276425503362e-07],
  [968758, -9.090179918137182e-08], [987281, -4.675928581278375e-07], [1003425, -3.152077325413142e-07],
  [1017151, 4.68587610398854e-07], [1028428, -8.946981642587382e-08], [1037227, -2.402183244952983e-07],
  [1043527, -1.7170426795750516e-07], [1047313, -5.313320651353523e-08], [1048576, 0],
];

/** @param {number} step */
function sineAtStep(step) {
  const inHalf = step % (2 * stepsInQuarter);
  const [head, tail] = quarterSines[inHalf <= stepsInQuarter ? inHalf : 2 * stepsInQuarter - inHalf];
  const sign = step === inHalf ? 1 : -1;
  return { head: (sign * head) / 0x100000, tail: sign * tail };
}

const sineTable = Array.from({ length: stepsInTurn }, (_, step) => sineAtStep(step));

/** @param {number} given An angle from 0. */
export function portableSine(given) {
  const step = [0.04908738564699888, -4.34658364856233e-10, 1.9135106236677394e-18];
  const toWhole = 1.5 * 0x10000000000000;
  const toHead = 1.5 * 0x100000;

  const angle = given > 6e6 ? given % (2 * Math.PI) : given;
  const steps = angle * (stepsInTurn / (2 * Math.PI)) + toWhole - toWhole;
  const sine = sineTable[steps % stepsInTurn];
  const cosine = sineTable[(steps + stepsInQuarter) % stepsInTurn];

  const roughRest = angle - steps * step[0];
  const rest = roughRest - steps * step[1] - steps * step[2];
  const restHead = rest + toHead - toHead;
  const restTail = roughRest - restHead - steps * step[1] - steps * step[2];

  const square = rest * rest;
  const fourth = square * square;
  const sineLessRest = rest * square * (-1 / 6 + square * (1 / 120) - fourth * (1 / 5040));
  const cosineLessOne = square * (-1 / 2 + square * (1 / 24) + fourth * (-1 / 720 + square * (1 / 40320)));

  const large = sine.head + cosine.head * restHead;
  const tails = sine.tail + cosine.tail * rest + cosine.head * restTail;
  const curve = (sine.head + sine.tail) * cosineLessOne + (cosine.head + cosine.tail) * sineLessRest;
  return large + (tails + curve);
}
