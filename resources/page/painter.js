import { Tile } from "./board.js";
import { contextOf, makeCanvas } from "./dom.js";
import { heroFrames, paintHero, poseOf } from "./hero_art.js";
import { coinCorner, coinSize, heroSize } from "./rules.js";
import { Sheet, unit } from "./sheet.js";
import { loopFrames, paintCoin, paintFireball, paintLava, paintWall, tileLookAt } from "./tile_art.js";

/** @import { Board } from "./board.js" */
/** @import { Game, Hero, Status } from "./rules.js" */

/**
 * How the board lies in the picture, in whole pixels so that tiles meet without seams.
 * @typedef {{ x: number, y: number }} Origin
 */

/** A picture's box around its cell, in cells: left, top, width and height. */
const pictureBoxes = {
  tile: [0, -0.75, 1, 1.75],
  coin: [-0.25, -0.25, coinSize + 0.5, coinSize + 0.5],
  fireball: [-0.45, -0.45, 1.9, 1.9],
  hero: [-1, -0.6, heroSize.width + 2, heroSize.height + 1.2],
};
/** How much of the board's movement each layer of scenery follows. */
const parallax = { far: 0.08, mid: 0.2, near: 0.4 };
const sceneryWidth = 1600;
const sceneryHeight = 900;

/**
 * @param {number} seconds
 * @param {number} loopsPerSecond
 */
function frameAt(seconds, loopsPerSecond, offset = 0) {
  return (Math.floor(seconds * loopsPerSecond * loopFrames) + offset) % loopFrames;
}

/** Draws one world's art at one size. Each picture is drawn once, so a frame costs only what is visible. */
export class Painter {
  /**
   * @param {string} look
   * @param {number} width
   * @param {number} height
   * @param {number} cell All in pixels.
   */
  constructor(look, width, height, cell) {
    this.look = look;
    this.width = width;
    this.height = height;
    this.cell = cell;
    this.world = new Sheet(look);
    this.actors = new Sheet("platformer");
    /** @type {Map<string, HTMLCanvasElement>} */
    this.pictures = new Map();
  }

  /**
   * @param {string} key
   * @param {number} width
   * @param {number} height
   * @param {(context: CanvasRenderingContext2D) => void} paint
   */
  cached(key, width, height, paint) {
    let picture = this.pictures.get(key);
    if (!picture) {
      picture = makeCanvas(Math.ceil(width), Math.ceil(height));
      paint(contextOf(picture));
      this.pictures.set(key, picture);
    }
    return picture;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Origin} origin
   * @param {{ x: number, y: number }} at In cells.
   * @param {number[]} box
   * @param {string} key
   * @param {(context: CanvasRenderingContext2D) => void} paint
   */
  stamp(context, origin, at, [left, top, width, height], key, paint) {
    const { cell } = this;
    const shiftX = Math.round(left * cell);
    const shiftY = Math.round(top * cell);
    const picture = this.cached(key, width * cell, (top + height) * cell - shiftY, (own) => {
      own.setTransform(cell / unit, 0, 0, cell / unit, -shiftX, -shiftY);
      paint(own);
    });
    context.drawImage(picture, origin.x + Math.round(at.x * cell) + shiftX, origin.y + Math.round(at.y * cell) + shiftY);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Origin} origin
   * @param {number} rows
   */
  paintScenery(context, origin, rows) {
    const { width, height, world } = this;
    const skyScale = Math.max(width / sceneryWidth, height / sceneryHeight);
    context.drawImage(this.cached("sky", width, height, (own) => world.draw(own, "sky", 0, 0, 0, skyScale)), 0, 0);
    // The scenery sinks as the view climbs, but never quite out of sight.
    const climbed = Math.max(0, origin.y + rows * this.cell - height);
    const sink = (height * climbed) / (climbed + 1.5 * height);
    const layerWidth = Math.round((sceneryWidth * height) / sceneryHeight);
    for (const [part, share] of Object.entries(parallax)) {
      const layer = this.cached(part, layerWidth, height, (own) =>
        world.draw(own, part, 0, 0, 0, layerWidth / sceneryWidth, height / sceneryHeight),
      );
      const shift = Math.round(origin.x * share);
      for (let x = shift - Math.ceil(shift / layerWidth) * layerWidth; x < width; x += layerWidth)
        context.drawImage(layer, x, Math.round(sink * share));
    }
  }

  /**
   * The cells in the picture, with one more on each side.
   * @param {Origin} origin
   */
  visibleCells(origin) {
    const left = Math.floor(-origin.x / this.cell) - 1;
    const top = Math.floor(-origin.y / this.cell) - 1;
    return { left, top, right: left + this.width / this.cell + 3, bottom: top + this.height / this.cell + 3 };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Origin} origin
   * @param {Board} board
   * @param {number} seconds
   */
  paintTerrain(context, origin, board, seconds) {
    const { left, top, right, bottom } = this.visibleCells(origin);
    const frame = frameAt(seconds, 0.7);
    for (let y = top; y < bottom; y += 1) {
      for (let x = left; x < right; x += 1) {
        const symbol = board.shownAt(x, y);
        if (symbol !== Tile.wall && symbol !== Tile.lava) continue;
        const look = tileLookAt(board, x, y);
        const isWall = symbol === Tile.wall;
        // Only a tile that is open above has anything that rises over its cell.
        const box = look.shape & 1 ? pictureBoxes.tile : [0, 0, 1, 1];
        this.stamp(context, origin, { x, y }, box, `${symbol}${look.shape} ${look.variant} ${isWall || frame}`, (own) =>
          isWall ? paintWall(own, this, look) : paintLava(own, this.actors, look, frame),
        );
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Origin} origin
   * @param {Game} game
   * @param {number} seconds
   * @param {number} blend How far it is from the last tick but one to the last.
   */
  paintActors(context, origin, game, seconds, blend) {
    const { left, top, right, bottom } = this.visibleCells(origin);
    const { board } = game;
    for (let y = Math.max(top, 0); y < bottom; y += 1) {
      for (let x = Math.max(left, 0); x < Math.min(right, board.width); x += 1) {
        if (!game.coins.has(board.orderOf(x, y))) continue;
        const frame = seconds > 0 ? frameAt(seconds, 0.8, x * 3) : 0;
        this.stamp(context, origin, coinCorner(x, y, game.tick), pictureBoxes.coin, `coin${frame}`, (own) =>
          paintCoin(own, this.actors, frame),
        );
      }
    }
    const frame = frameAt(seconds, 1.5);
    for (const ball of game.fireballs) {
      if (ball.x < left || ball.x > right || ball.y < top || ball.y > bottom) continue;
      const ahead = ball.speedX < 0 || ball.speedY < 0 ? -1 : 1;
      const hasRestarted = ball.y < ball.yBefore && ball.symbol === Tile.rain;
      const at = between(ball, hasRestarted ? 1 : blend);
      this.stamp(context, origin, at, pictureBoxes.fireball, `${ball.symbol}${ahead} ${frame}`, (own) =>
        paintFireball(own, this.actors, ball.symbol, ahead, frame),
      );
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Origin} origin
   * @param {Hero} hero
   * @param {{ status: Status, seconds: number, blend: number, ending: number }} moment `ending` goes from 0 to 1.
   */
  paintHero(context, origin, hero, { status, seconds, blend, ending }) {
    const pose = poseOf(hero, status);
    const frame =
      pose === "dying"
        ? Math.round(ending * heroFrames)
        : Math.floor(seconds * (pose === "idle" ? 0.4 : 2.6) * heroFrames) % heroFrames;
    this.stamp(context, origin, between(hero, blend), pictureBoxes.hero, `${pose}${hero.facesLeft}${frame}`, (own) =>
      paintHero(own, this.actors, pose, hero.facesLeft, frame),
    );
  }
}

/**
 * @param {{ x: number, y: number, xBefore: number, yBefore: number }} actor
 * @param {number} blend
 */
export function between({ x, y, xBefore, yBefore }, blend) {
  return { x: xBefore + (x - xBefore) * blend, y: yBefore + (y - yBefore) * blend };
}
