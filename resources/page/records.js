import { language, text } from "./data.js";
import { lengthOf, parseScript, writeScript } from "./inputs.js";
import { ticksPerSecond } from "./rules.js";

/** @import { LevelData } from "./data.js" */
/** @import { Hold } from "./inputs.js" */

/** The number is the version of what is stored. */
const keyPrefix = "tilecade.1.";

/** Local storage, and memory alone where the browser refuses that. */
export const store = {
  /** @type {Map<string, string>} */
  memory: new Map(),
  isRefused: false,

  /** @param {string} key */
  get(key) {
    try {
      return this.memory.get(key) ?? localStorage.getItem(keyPrefix + key);
    } catch {
      this.isRefused = true;
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    this.memory.set(key, value);
    try {
      localStorage.setItem(keyPrefix + key, value);
    } catch {
      this.isRefused = true;
    }
  },
};

/** @param {string | null} script */
function runOf(script) {
  try {
    const holds = parseScript(script ?? "");
    return holds.length > 0 ? { holds, ticks: lengthOf(holds) } : null;
  } catch {
    return null; // Something else has written under the key.
  }
}

/** @param {LevelData} level */
export function bestRunOf(level) {
  return runOf(store.get(`best.${level.id}`));
}

/** @param {LevelData} level */
export function makerRunOf(level) {
  return runOf(level.makerRun);
}

/**
 * True if it is a new best.
 * @param {LevelData} level
 * @param {Hold[]} win
 */
export function fileWin(level, win) {
  const isBest = lengthOf(win) < (bestRunOf(level)?.ticks ?? Infinity);
  if (isBest) store.set(`best.${level.id}`, writeScript(win));
  return isBest;
}

/**
 * The name of the picture that a win earns.
 * @param {LevelData} level
 * @param {number} ticks
 */
export function medalFor(level, ticks) {
  const par = level.par * ticksPerSecond;
  if (par === 0) return "winnable";
  if (ticks <= par) return "medal-gold";
  return ticks <= 1.5 * par ? "medal-silver" : "medal-bronze";
}

/**
 * m:ss.cc
 * @param {number} ticks
 */
export function formatTicks(ticks) {
  const twoDigits = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  const seconds = Math.floor(ticks / ticksPerSecond);
  const hundredths = ((ticks % ticksPerSecond) * 100) / ticksPerSecond;
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}.${twoDigits(hundredths)}`;
}

/**
 * Empty without a maker's run.
 * @param {LevelData} level
 */
export function describeMakerRun(level) {
  const run = makerRunOf(level);
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return run ? text("maker", text("seconds", (run.ticks / ticksPerSecond).toLocaleString(language, digits))) : "";
}

/** @param {LevelData} level */
export function describeRecord(level) {
  const best = bestRunOf(level);
  const record = best ? text("best", formatTicks(best.ticks)) : text("notWon");
  return level.par > 0 ? `${record}  ·  ${text("par", formatTicks(level.par * ticksPerSecond).slice(0, -3))}` : record;
}
