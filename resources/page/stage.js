import { Camera, cellSizeFor } from "./camera.js";
import { byId, contextOf } from "./dom.js";
import { Effects } from "./effects.js";
import { Painter, between } from "./painter.js";
import { heroSize, tickSeconds } from "./rules.js";

/** @import { Attempt } from "./attempt.js" */

/** More pixels than this cost frames on a slow computer, and show nothing more. */
const mostPixels = 1920 * 1200;
const ghostOpacity = 0.42;

/** The canvas that the game is seen on. */
export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (byId("stage"));
  context = contextOf(this.canvas, false);
  camera = new Camera();
  effects = new Effects();
  isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {Painter | null} */
  painter = null;

  reset() {
    this.camera = new Camera();
    this.effects = new Effects();
  }

  /** @param {Attempt} attempt */
  showEvents({ game }) {
    const { hero } = game;
    for (const event of this.isCalm ? [] : game.events) {
      const depth = event === "jump" || event === "land" ? heroSize.height : heroSize.height / 2;
      this.effects.add(event, hero.x + heroSize.width / 2, hero.y + depth, game.tick * tickSeconds);
    }
  }

  /**
   * @param {string} look
   * @param {Attempt} attempt
   */
  painterFor(look, { game }) {
    const { clientWidth, clientHeight } = this.canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (clientWidth * clientHeight)));
    const width = Math.max(1, Math.round(clientWidth * scale));
    const height = Math.max(1, Math.round(clientHeight * scale));
    const cell = cellSizeFor(width, height, game.board);
    const old = this.painter;
    if (old?.look === look && old.width === width && old.height === height && old.cell === cell) return old;
    Object.assign(this.canvas, { width, height });
    this.painter = new Painter(look, width, height, cell);
    return this.painter;
  }

  /**
   * @param {string} look
   * @param {Attempt} attempt
   * @param {number} blend
   */
  paint(look, attempt, blend) {
    const { context } = this;
    const { game, ghost, ending } = attempt;
    const painter = this.painterFor(look, attempt);
    const hero = between(game.hero, blend);
    const centre = { x: hero.x + heroSize.width / 2, y: hero.y + heroSize.height / 2 };
    const origin = this.camera.follow(painter, game.board, centre);
    const seconds = Math.max(0, game.tick - 1 + blend) * tickSeconds;
    painter.paintScenery(context, origin, game.board.height);
    painter.paintTerrain(context, origin, game.board, this.isCalm ? 0 : seconds);
    painter.paintActors(context, origin, game, this.isCalm ? 0 : seconds, blend);
    if (ghost) {
      context.globalAlpha = ghostOpacity;
      painter.paintHero(context, origin, ghost.hero, { status: "playing", seconds, blend, ending: 0 });
      context.globalAlpha = 1;
    }
    painter.paintHero(context, origin, game.hero, { status: game.status, seconds, blend, ending });
    this.effects.paint(context, origin, painter.cell, seconds);
  }
}
