// Walls, lava, coins and fireballs, as engine/platformer/view/platformer_theme.cpp puts them together.

import { Tile } from "./board.js";
import { coinSize } from "./rules.js";
import { unit } from "./sheet.js";

/** @import { Board } from "./board.js" */
/** @import { Sheet } from "./sheet.js" */

export const loopFrames = 20;

/** Clockwise from the top. A tile's shape has a bit for each side that is open, then one for each corner. */
const sides = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const cornerBits = 4;
const underSkyBit = 8;

/**
 * @param {number} shape
 * @param {number} bit
 */
function hasBit(shape, bit) {
  return ((shape >> bit) & 1) === 1;
}

/**
 * @param {Board} board
 * @param {number} x
 * @param {number} y
 */
export function tileLookAt(board, x, y) {
  const symbol = board.shownAt(x, y);
  const isOpen = (/** @type {number} */ dx, /** @type {number} */ dy) => {
    const other = board.shownAt(x + dx, y + dy);
    return other !== symbol && other !== Tile.wall;
  };
  let shape = 0;
  sides.forEach(([dx, dy], side) => {
    const [nextX, nextY] = sides[(side + 1) % 4];
    if (isOpen(dx, dy)) shape |= 1 << side;
    else if (symbol === Tile.wall && !isOpen(nextX, nextY) && isOpen(dx + nextX, dy + nextY))
      shape |= 1 << (cornerBits + side);
  });
  const noise = Math.imul(Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b), 0xc2b2ae35) >>> 16;
  if (symbol === Tile.lava) return { shape, variant: noise % 3 };
  const isUnderSky = hasBit(shape, 0) && board.shownAt(x, y - 1) !== Tile.lava;
  return isUnderSky ? { shape: shape | (1 << underSkyBit), variant: noise % 12 } : { shape, variant: noise % 4 };
}

/**
 * Draws a part that was made for the top side, or the top right corner, turned to another.
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} sheet
 * @param {string} part
 * @param {number} side
 */
function drawTurned(context, sheet, part, side) {
  sheet.draw(context, part, side === 1 || side === 2 ? unit : 0, side >= 2 ? unit : 0, 90 * side);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} top
 */
function clipColumn(context, top) {
  context.beginPath();
  context.rect(0, top, unit, unit - top);
  context.clip();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} side
 */
function roundCorner(context, side) {
  const radius = 11;
  const half = unit / 2;
  context.save();
  context.translate(half, half);
  context.rotate((side * Math.PI) / 2);
  context.strokeStyle = "#241b3a";
  context.lineWidth = 3;
  context.beginPath();
  context.arc(half - radius, radius - half, radius - 1.5, -Math.PI / 2, 0);
  context.stroke();
  context.globalCompositeOperation = "destination-out";
  context.beginPath();
  context.arc(half - radius, radius - half, radius, -Math.PI / 2, 0);
  context.lineTo(half + 2, -half - 2);
  context.fill();
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ world: Sheet, actors: Sheet }} sheets
 * @param {{ shape: number, variant: number }} look
 */
export function paintWall(context, { world, actors }, { shape, variant }) {
  const open = [0, 1, 2, 3].filter((side) => hasBit(shape, side));
  const nooks = [0, 1, 2, 3].filter((side) => hasBit(shape, cornerBits + side));
  context.save();
  clipColumn(context, 0);
  world.draw(context, `fill-${variant % 4}`);
  for (const side of open) drawTurned(context, world, side === 2 ? "underside" : "edge", side);
  for (const side of nooks) drawTurned(context, world, "nook", side);
  if (hasBit(shape, underSkyBit)) world.draw(context, "cap");
  for (const side of open) drawTurned(context, actors, "outline", side);
  for (const side of nooks) drawTurned(context, actors, "outline-nook", side);
  for (const side of open.filter((first) => open.includes((first + 1) % 4))) roundCorner(context, side);
  context.restore();
  if (hasBit(shape, underSkyBit) && variant < 4) world.draw(context, `ornament-${variant}`);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} actors
 * @param {{ shape: number, variant: number }} look
 * @param {number} frame
 */
export function paintLava(context, actors, { shape, variant }, frame) {
  const isSurface = hasBit(shape, 0);
  const drift = (unit * frame) / loopFrames;
  clipColumn(context, isSurface ? -unit : 0);
  if (isSurface) {
    actors.draw(context, "lava-glow");
    actors.draw(context, "lava-swell", drift - unit);
    actors.draw(context, "lava-wave", -drift);
  } else {
    actors.draw(context, "lava-body");
  }
  const swell = 0.5 + 0.5 * Math.sin((2 * Math.PI * frame) / loopFrames + variant * 2.1);
  actors.draw(context, "lava-bubble", 16 + 15 * variant, 48 - 7 * variant, 0, 0.3 + swell);
  actors.draw(context, "lava-bubble", 50 - 18 * variant, 30 + 11 * variant, 0, 0.8 - 0.6 * swell);
  clipColumn(context, isSurface ? 7 : 0);
  for (const side of [1, 2, 3]) {
    if (hasBit(shape, side)) drawTurned(context, actors, "lava-rim", side);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} actors
 * @param {number} frame
 */
export function paintCoin(context, actors, frame) {
  const centre = (coinSize * unit) / 2;
  const turn = (Math.PI * frame) / loopFrames;
  const squeeze = Math.max(0.14, Math.abs(Math.cos(turn)));
  const thickness = 3.5 * Math.sin(turn) * (Math.cos(turn) < 0 ? -1 : 1);
  actors.draw(context, "coin-glow", centre, centre);
  for (const depth of [-1, -0.5, 0, 0.5])
    actors.draw(context, "coin-rim", centre + depth * thickness, centre, 0, squeeze, 1);
  actors.draw(context, "coin-face", centre + thickness, centre, 0, squeeze, 1);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} actors
 * @param {string} symbol
 * @param {number} ahead 1 or -1.
 * @param {number} frame
 */
export function paintFireball(context, actors, symbol, ahead, frame) {
  const centre = unit / 2;
  const flicker = Math.sin((4 * Math.PI * frame) / loopFrames);
  const flip = flicker < 0 ? -1 : 1;
  actors.draw(context, "fire-glow", centre, centre, 0, 1 + 0.05 * flicker);
  if (symbol === Tile.rain) {
    actors.draw(context, "drop", centre, centre, 0, flip, 1 + 0.03 * flicker);
    actors.draw(context, "fire-eyes", centre, centre + 11, 0, 0.85);
  } else if (symbol === Tile.across) {
    actors.draw(context, "comet", centre, centre, ahead < 0 ? 180 : 0, 1 + 0.02 * flicker, flip);
    actors.draw(context, "fire-eyes", centre + 9 * ahead, centre - 1);
  } else {
    actors.draw(context, "spark", centre, centre, (90 * frame) / loopFrames, 1 + 0.02 * flicker, 1);
    actors.draw(context, "fire-eyes", centre, centre + 4 * ahead);
  }
}
