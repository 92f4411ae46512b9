export const Button = { left: 1, right: 2, up: 4 };

const mostTicks = 10_000_000;

/** @typedef {{ buttons: number, ticks: number }} Hold */

/**
 * @param {string} script Such as "30R 12RU 5-".
 * @returns {Hold[]}
 */
export function parseScript(script) {
  const holds = (script.match(/\S+/g) ?? []).map((word) => {
    const [, count, letters] = /^(\d+)([LRUDA]+|-|gone)$/.exec(word) ?? [];
    if (!(Number(count) > 0)) throw new Error(`"${word}" is not an input word`);
    const bit = (/** @type {string} */ letter, /** @type {number} */ button) =>
      letters.includes(letter) ? button : 0;
    return { buttons: bit("L", Button.left) | bit("R", Button.right) | bit("U", Button.up), ticks: Number(count) };
  });
  if (lengthOf(holds) > mostTicks) throw new Error(`The inputs are longer than ${mostTicks} ticks`);
  return holds;
}

/** @param {Hold[]} holds */
export function lengthOf(holds) {
  return holds.reduce((sum, hold) => sum + hold.ticks, 0);
}

/** @param {Hold[]} holds */
export function writeScript(holds) {
  const lettersOf = (/** @type {number} */ buttons) => [..."LRU"].filter((_, bit) => buttons & (1 << bit)).join("");
  return holds.map(({ buttons, ticks }) => ticks + (lettersOf(buttons) || "-")).join(" ");
}

/**
 * Adds one tick.
 * @param {Hold[]} holds
 * @param {number} buttons
 */
export function recordTick(holds, buttons) {
  const last = holds[holds.length - 1];
  if (last?.buttons === buttons) last.ticks += 1;
  else holds.push({ buttons, ticks: 1 });
}

/** @param {Hold[]} holds */
export function* eachTick(holds) {
  for (const { buttons, ticks } of holds) {
    for (let tick = 0; tick < ticks; tick += 1) yield buttons;
  }
}
