import { eachTick, recordTick } from "./inputs.js";
import { bestRunOf, makerRunOf } from "./records.js";
import { Game, Hero, ticksPerSecond } from "./rules.js";

/** @import { Board } from "./board.js" */
/** @import { LevelData } from "./data.js" */
/** @import { Hold } from "./inputs.js" */

const endingTicks = ticksPerSecond;

/** One try at a level, with its recording and the ghost of the fastest run known. */
export class Attempt {
  /**
   * @param {LevelData} level
   * @param {Board} board
   */
  constructor(level, board) {
    this.game = new Game(board);
    /** @type {Hold[]} */
    this.run = [];
    /** The clock, which stops at the win or the loss. */
    this.ticks = 0;
    const [fastest] = [bestRunOf(level), makerRunOf(level)].filter((run) => run !== null).sort((a, b) => a.ticks - b.ticks);
    // A winning run meets nothing that stops it, so its hero alone is enough.
    this.ghost = fastest ? { hero: new Hero(board), inputs: eachTick(fastest.holds) } : null;
  }

  /** How far the win or the loss has played out, from 0 to 1. */
  get ending() {
    return Math.min(1, (this.game.tick - this.ticks) / endingTicks);
  }

  /** @param {number} buttons */
  step(buttons) {
    if (this.game.status === "playing") {
      recordTick(this.run, buttons);
      this.ticks += 1;
    }
    this.game.step(buttons);
    const next = this.ghost?.inputs.next();
    if (!next || next.done) this.ghost = null;
    else this.ghost?.hero.move(next.value);
  }
}
