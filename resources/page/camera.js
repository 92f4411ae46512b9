/** @import { Board } from "./board.js" */

/** Shows that the sides are walls and the bottom is lava. */
const edgeMargin = 0.5;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * As on the desktop, but an upright phone shows fewer columns, or the hero would be tiny.
 * @param {number} width
 * @param {number} height
 * @param {Board} board
 */
export function cellSizeFor(width, height, board) {
  const rows = clamp(board.height + edgeMargin, 12, 18);
  return Math.max(8, Math.ceil(Math.min(height / rows, width / (width < height ? 14 : 20))));
}

/** Keeps the hero in the middle third of the picture. */
export class Camera {
  /** In cells. @type {{ x: number, y: number } | null} */
  corner = null;

  /**
   * Returns where the board's corner is in the picture.
   * @param {{ width: number, height: number, cell: number }} picture
   * @param {Board} board
   * @param {{ x: number, y: number }} hero
   */
  follow({ width, height, cell }, board, hero) {
    /** @type {(corner: number | undefined, at: number, view: number, low: number, high: number) => number} */
    const followAxis = (corner, at, view, low, high) => {
      if (view >= high - low) return (low + high - view) / 2;
      const slack = view < 16 ? view / 12 : view / 6;
      return clamp(clamp(corner ?? at - view / 2, at - view / 2 - slack, at - view / 2 + slack), low, high - view);
    };
    this.corner = {
      x: followAxis(this.corner?.x, hero.x, width / cell, -edgeMargin, board.width + edgeMargin),
      y: followAxis(this.corner?.y, hero.y, height / cell, 0, board.height + edgeMargin),
    };
    return { x: Math.round(-this.corner.x * cell), y: Math.round(-this.corner.y * cell) };
  }
}
