/** @import { LevelData } from "./data.js" */

export const Tile = { empty: " ", wall: "x", lava: "!", coin: "o", player: "@", across: "=", upDown: "|", rain: "v" };

/** A level's cells. */
export class Board {
  /** @param {LevelData} level */
  constructor(level) {
    this.width = level.width;
    this.height = level.rows.length;
    this.rows = level.rows.map((row) =>
      row.replace(/(\d+)(\D)/g, (_, count, symbol) => symbol.repeat(Number(count))).padEnd(level.width),
    );
    const y = this.rows.findIndex((row) => row.includes(Tile.player));
    this.start = y < 0 ? { x: 0, y: 0 } : { x: this.rows[y].indexOf(Tile.player), y };
  }

  /**
   * What the cell looks like, also outside the board.
   * @param {number} x
   * @param {number} y
   */
  shownAt(x, y) {
    if (x < 0 || x >= this.width || y < 0) return Tile.wall;
    if (y < this.height) return this.rows[y][x];
    return this.rows[this.height - 1]?.[x] === Tile.wall ? Tile.wall : Tile.lava;
  }

  /**
   * The first wall or lava that a box overlaps. Around the board there is wall, and below it lava.
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  obstacleAt(left, top, width, height) {
    const right = left + width;
    const bottom = top + height;
    if (left < 0 || right > this.width || top < 0) return Tile.wall;
    if (bottom > this.height) return Tile.lava;
    for (let y = Math.trunc(top); y < bottom; y += 1) {
      for (let x = Math.trunc(left); x < right; x += 1) {
        const symbol = this.rows[y][x];
        if (symbol === Tile.wall || symbol === Tile.lava) return symbol;
      }
    }
    return null;
  }

  /**
   * The cell's place in reading order.
   * @param {number} x
   * @param {number} y
   */
  orderOf(x, y) {
    return y * this.width + x;
  }
}
