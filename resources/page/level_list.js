import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { artImage, pack, text, titleOf } from "./data.js";
import { byId, contextOf, make, makeCanvas, setText } from "./dom.js";
import { Painter } from "./painter.js";
import { bestRunOf, describeMakerRun, describeRecord, medalFor, store } from "./records.js";
import { Game } from "./rules.js";

/** @import { LevelData } from "./data.js" */

const thumbnail = { width: 560, height: 300 };

/** @type {Map<string, Painter>} */
const thumbnailPainters = new Map();

/**
 * A small level whole, a large one around its start.
 * @param {LevelData} level
 */
function thumbnailOf(level) {
  const { width, height } = thumbnail;
  const board = new Board(level);
  const cell = Math.min(Math.max(Math.ceil(Math.max(width / board.width, height / board.height)), 15), 60);
  const key = `${level.look} ${cell}`;
  const painter = thumbnailPainters.get(key) ?? new Painter(level.look, width, height, cell);
  thumbnailPainters.set(key, painter);
  const canvas = makeCanvas(width, height);
  const context = contextOf(canvas, false);
  const game = new Game(board);
  const origin = new Camera().follow(painter, board, board.start);
  painter.paintScenery(context, origin, board.height);
  painter.paintTerrain(context, origin, board, 0);
  painter.paintActors(context, origin, game, 0, 1);
  if (!level.error) painter.paintHero(context, origin, game.hero, { status: "playing", seconds: 0, blend: 1, ending: 0 });
  return canvas;
}

/** The first screen. A card's picture is drawn when it comes into view. */
export class LevelList {
  /** @param {(index: number) => void} play */
  constructor(play) {
    const pictures = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        pictures.unobserve(target);
        target.prepend(thumbnailOf(pack.levels[this.cards.findIndex((card) => card.picture === target)]));
      }
    });
    this.cards = pack.levels.map((level, index) => {
      const picture = make("span", "picture", make("span", "number", String(index + 1)));
      const medal = make("span", "medal");
      const status = make("span", "status");
      const author = level.author && level.author !== pack.author ? text("by", level.author) : "";
      const details = [author, describeMakerRun(level)].filter(Boolean).map((line) => make("span", "status", line));
      const words = make("span", "words", make("strong", "", titleOf(index)), status, ...details);
      const button = make("button", "level", picture, make("span", "caption", words, medal));
      button.disabled = level.error !== "";
      button.onclick = () => play(index);
      pictures.observe(picture);
      return { button, picture, medal, status };
    });
    byId("levels").append(...this.cards.map((card) => card.button));
    byId("logo").append(Object.assign(artImage("logo"), { alt: text("madeWith") }));
    byId("play").onclick = () => play(this.firstUnwon());
    byId("play").hidden = this.firstUnwon() < 0;
    setText("title", pack.title);
    setText("author", pack.author && text("by", pack.author));
  }

  firstUnwon() {
    const unwon = pack.levels.findIndex((level) => !level.error && !bestRunOf(level));
    return unwon >= 0 ? unwon : pack.levels.findIndex((level) => !level.error);
  }

  /** @param {number} [current] The card that gets the focus. */
  refresh(current) {
    let won = 0;
    pack.levels.forEach((level, index) => {
      const best = bestRunOf(level);
      if (best) won += 1;
      this.cards[index].status.textContent = level.error ? `${text("broken")}. ${level.error}` : describeRecord(level);
      this.cards[index].medal.replaceChildren(best ? artImage(medalFor(level, best.ticks)) : "");
    });
    setText("progress", won === pack.levels.length ? text("allWon") : text("won", won, pack.levels.length));
    setText("storage", store.isRefused ? text("noStorage") : "");
    (current === undefined ? byId("play") : this.cards[current].button).focus();
  }
}
