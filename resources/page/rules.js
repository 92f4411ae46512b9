// The rules of engine/platformer. A run must match the desktop's to the last bit, so the order of the arithmetic
// is the same as there.

import { Tile } from "./board.js";
import { Button } from "./inputs.js";
import { portableSine } from "./sine.js";

/** @import { Board } from "./board.js" */

export const ticksPerSecond = 60;
export const tickSeconds = 1 / ticksPerSecond;
export const heroSize = { width: 0.8, height: 1.5 };
export const coinSize = 0.6;

const runSpeed = 7;
const gravity = 30;
const jumpSpeed = 17;
const hardLanding = 8;
/** @type {Record<string, [number, number] | undefined>} */
const fireballSpeeds = { [Tile.across]: [2, 0], [Tile.upDown]: [0, 2], [Tile.rain]: [0, 3] };

/** @typedef {"playing" | "won" | "lost"} Status */
/** @typedef {"jump" | "land" | "coin" | "death" | "win"} EventType */

/**
 * The top left corner of a cell's coin.
 * @param {number} x
 * @param {number} y
 * @param {number} ticks
 */
export function coinCorner(x, y, ticks) {
  const phase = (2 * Math.PI * ((7 * x + 13 * y) % 16)) / 16;
  const bob = ticks > 0 ? portableSine(phase + 8 * (ticks * tickSeconds)) * 0.07 : 0;
  return { x: x + 0.2, y: y + 0.1 + bob };
}

class Fireball {
  /**
   * @param {string} symbol
   * @param {number} x
   * @param {number} y
   * @param {[number, number]} speed
   */
  constructor(symbol, x, y, [speedX, speedY]) {
    this.symbol = symbol;
    this.startX = this.x = this.xBefore = x;
    this.startY = this.y = this.yBefore = y;
    this.speedX = speedX;
    this.speedY = speedY;
  }

  /** @param {Board} board */
  fly(board) {
    this.xBefore = this.x;
    this.yBefore = this.y;
    const x = this.x + this.speedX * tickSeconds;
    const y = this.y + this.speedY * tickSeconds;
    if (!board.obstacleAt(x, y, 1, 1)) {
      this.x = x;
      this.y = y;
    } else if (this.symbol === Tile.rain) {
      this.y = this.startY;
    } else {
      this.speedX = -this.speedX;
      this.speedY = -this.speedY;
    }
  }
}

export class Hero {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.x = this.xBefore = board.start.x;
    this.y = this.yBefore = board.start.y - 0.5;
    this.speedY = 0;
    this.facesLeft = false;
    /** The next obstacle, wall or floor, sets off a jump. */
    this.isArmed = false;
    this.isAtWall = false;
  }

  /**
   * One tick. True if it touched lava.
   * @param {number} buttons
   */
  move(buttons) {
    const speedX = runSpeed * ((buttons & Button.right ? 1 : 0) - (buttons & Button.left ? 1 : 0));
    this.rest();
    const sideways = this.tryMove(speedX * tickSeconds, 0);
    this.speedY += tickSeconds * gravity;
    this.isArmed = (buttons & Button.up) !== 0 && this.speedY > 0;
    const vertical = this.tryMove(0, this.speedY * tickSeconds);
    this.isAtWall = sideways !== null;
    if (speedX !== 0) this.facesLeft = speedX < 0;
    return sideways === Tile.lava || vertical === Tile.lava;
  }

  rest() {
    this.xBefore = this.x;
    this.yBefore = this.y;
  }

  /**
   * @param {number} stepX
   * @param {number} stepY
   */
  tryMove(stepX, stepY) {
    const obstacle = this.board.obstacleAt(this.x + stepX, this.y + stepY, heroSize.width, heroSize.height);
    if (obstacle) {
      this.speedY = this.isArmed ? -jumpSpeed : 0;
    } else {
      this.x += stepX;
      this.y += stepY;
    }
    return obstacle;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  overlaps(x, y, size) {
    return x < this.x + heroSize.width && x + size > this.x && y < this.y + heroSize.height && y + size > this.y;
  }
}

export class Game {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.hero = new Hero(board);
    this.tick = 0;
    /** @type {Status} */
    this.status = "playing";
    /** What happened in the last tick. @type {EventType[]} */
    this.events = [];
    /** By their cells' order. @type {Set<number>} */
    this.coins = new Set();
    /** In reading order. @type {Fireball[]} */
    this.fireballs = [];
    board.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x += 1) {
        const speed = fireballSpeeds[row[x]];
        if (speed) this.fireballs.push(new Fireball(row[x], x, y, speed));
        else if (row[x] === Tile.coin) this.coins.add(board.orderOf(x, y));
      }
    });
  }

  /** @param {number} buttons */
  step(buttons) {
    const { hero } = this;
    const statusBefore = this.status;
    const fallBefore = hero.speedY;
    this.tick += 1;
    this.events = [];
    for (const fireball of this.fireballs) fireball.fly(this.board);
    if (this.status === "lost") hero.rest();
    else if (hero.move(buttons) && this.status === "playing") this.status = "lost";
    if (this.status === "playing") this.touchActors();

    if (this.status !== statusBefore) this.events.push(this.status === "won" ? "win" : "death");
    else if (hero.speedY < 0 && fallBefore >= 0) this.events.push("jump");
    else if (fallBefore > hardLanding && hero.speedY === 0) this.events.push("land");
  }

  // The hero meets one actor a tick, the first in reading order. Those after the hero have not moved yet.
  touchActors() {
    const { board, hero } = this;
    const heroOrder = board.orderOf(board.start.x, board.start.y);
    const coin = this.firstCoinTouched(heroOrder);
    const fireball = this.fireballs.find((ball) =>
      board.orderOf(ball.startX, ball.startY) < heroOrder
        ? hero.overlaps(ball.x, ball.y, 1)
        : hero.overlaps(ball.xBefore, ball.yBefore, 1),
    );
    if (fireball && (coin === null || board.orderOf(fireball.startX, fireball.startY) < coin)) {
      this.status = "lost";
    } else if (coin !== null) {
      this.coins.delete(coin);
      this.events.push("coin");
      if (this.coins.size === 0) this.status = "won";
    }
  }

  /** @param {number} heroOrder */
  firstCoinTouched(heroOrder) {
    const { board, hero } = this;
    for (let y = Math.trunc(hero.y); y < hero.y + heroSize.height; y += 1) {
      for (let x = Math.trunc(hero.x); x < Math.min(hero.x + heroSize.width, board.width); x += 1) {
        const order = board.orderOf(x, y);
        if (!this.coins.has(order)) continue;
        const corner = coinCorner(x, y, order < heroOrder ? this.tick : this.tick - 1);
        if (hero.overlaps(corner.x, corner.y, coinSize)) return order;
      }
    }
    return null;
  }

  /** What `tilecade simulate` prints, without the checksum. */
  report() {
    return { coins: this.coins.size, status: this.status, tick: this.tick, x: this.hero.x, y: this.hero.y };
  }
}
