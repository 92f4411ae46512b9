import { Attempt } from "./attempt.js";
import { Board } from "./board.js";
import { artImage, pack, text, titleOf } from "./data.js";
import { byId, setText } from "./dom.js";
import { closeCard, isCardOpen, openCard } from "./menus.js";
import { describeMakerRun, describeRecord, fileWin, formatTicks, makerRunOf, medalFor, store } from "./records.js";
import { tickSeconds, ticksPerSecond } from "./rules.js";
import { playSound } from "./sound.js";

/** @import { Controls } from "./controls.js" */
/** @import { Stage } from "./stage.js" */

const longestCatchUp = 0.1;
const hintTicks = 7 * ticksPerSecond;

/** One level: attempt after attempt, its pause menu and its win. */
export class PlayScreen {
  /**
   * @param {number} index
   * @param {{ stage: Stage, controls: Controls, play: (index: number) => void, leave: () => void }} page
   */
  constructor(index, page) {
    this.index = index;
    this.page = page;
    this.level = pack.levels[index];
    this.board = new Board(this.level);
    this.attempt = new Attempt(this.level, this.board);
    this.deaths = 0;
    this.ticksPlayed = 0;
    /** In seconds that no tick has been run for yet. */
    this.lag = 0;
    this.isNewBest = false;
    this.makerLine = describeMakerRun(this.level);
    setText("name", titleOf(index));
    page.stage.reset();
    this.resume();
  }

  resume() {
    closeCard();
    this.page.controls.tapped = 0;
    this.page.controls.isPlaying = true;
  }

  restart() {
    this.attempt = new Attempt(this.level, this.board);
    this.page.stage.reset();
    this.resume();
  }

  pause() {
    if (isCardOpen()) return;
    if (this.attempt.game.status === "won") {
      this.showWin();
      return;
    }
    this.page.controls.isPlaying = false;
    openCard({
      title: text("paused"),
      lines: [this.level.hint, describeRecord(this.level), describeMakerRun(this.level)],
      buttons: [
        [text("resume"), () => this.resume()],
        [text("restart"), () => this.restart()],
        [text("levels"), this.page.leave],
      ],
    });
  }

  togglePause() {
    if (!isCardOpen()) this.pause();
    else if (this.attempt.game.status === "won") this.page.leave();
    else this.resume();
  }

  showWin() {
    const { level, attempt, page } = this;
    const next = pack.levels.findIndex((other, index) => index > this.index && !other.error);
    const beatsMaker = attempt.ticks < (makerRunOf(level)?.ticks ?? 0);
    /** @type {[string, () => void][]} */
    const buttons = [[text("again"), () => this.restart()], [text("levels"), page.leave]];
    if (next >= 0) buttons.unshift([text("next"), () => page.play(next)]);
    page.controls.isPlaying = false;
    openCard({
      picture: artImage(medalFor(level, attempt.ticks)),
      title: text(this.isNewBest ? "newBest" : "wonIn", formatTicks(attempt.ticks)),
      lines: [titleOf(this.index), describeRecord(level), beatsMaker ? text("beatMaker") : describeMakerRun(level)],
      buttons,
    });
  }

  tick() {
    const { attempt, page } = this;
    attempt.step(page.controls.takeButtons());
    this.ticksPlayed += 1;
    page.stage.showEvents(attempt);
    for (const event of attempt.game.events) {
      if (!store.get("muted")) playSound(event);
      if (event === "death") this.deaths += 1;
      if (event === "win") this.isNewBest = fileWin(this.level, attempt.run);
    }
    if (attempt.ending < 1) return;
    if (attempt.game.status === "won") this.showWin();
    else this.restart();
  }

  /** @param {number} elapsed In seconds since the last frame. */
  frame(elapsed) {
    if (!isCardOpen()) this.lag += Math.min(elapsed, longestCatchUp);
    for (; this.lag >= tickSeconds && !isCardOpen(); this.lag -= tickSeconds) this.tick();
    const { attempt, level } = this;
    this.page.stage.paint(level.look, attempt, Math.min(1, this.lag / tickSeconds));
    setText("coins", String(attempt.game.coins.size));
    setText("time", formatTicks(attempt.ticks).slice(0, -1));
    setText("deaths", String(this.deaths));
    const keys = document.body.classList.contains("touch") ? "" : text("keys");
    const hint = [this.makerLine, level.hint || keys].filter(Boolean).join("\n");
    setText("hint", hint);
    byId("hint").hidden = !hint || this.ticksPlayed > hintTicks || isCardOpen() || attempt.game.status === "won";
  }
}
