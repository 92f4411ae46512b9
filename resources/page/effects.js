/** @import { EventType } from "./rules.js" */

/**
 * @typedef {object} Burst
 * @property {"puff" | "star" | "ring"} shape
 * @property {number} count
 * @property {number} speed
 * @property {number} pull
 * @property {number} life
 * @property {number} size
 * @property {string[]} colors
 */

const gold = ["#ffd23f", "#fffbd9", "#ffe680"];
const dust = ["#ffffff", "#e8e4f4", "#f4f0e4"];
const fire = ["#ff5426", "#ffab26", "#5a2030"];

/** @type {Record<EventType, Burst[]>} */
const bursts = {
  jump: [{ shape: "puff", count: 4, speed: 1.4, pull: -1, life: 0.3, size: 0.11, colors: dust }],
  land: [{ shape: "puff", count: 7, speed: 2.2, pull: -2, life: 0.35, size: 0.13, colors: dust }],
  coin: [
    { shape: "ring", count: 1, speed: 0, pull: 0, life: 0.3, size: 1.1, colors: gold },
    { shape: "star", count: 10, speed: 4.5, pull: 6, life: 0.5, size: 0.2, colors: gold },
  ],
  death: [
    { shape: "ring", count: 1, speed: 0, pull: 0, life: 0.35, size: 2, colors: fire },
    { shape: "puff", count: 26, speed: 6, pull: 12, life: 0.8, size: 0.17, colors: fire },
  ],
  win: [
    { shape: "ring", count: 1, speed: 0, pull: 0, life: 0.6, size: 4, colors: gold },
    { shape: "puff", count: 40, speed: 11, pull: 12, life: 1, size: 0.13, colors: ["#ff4f64", "#3f8cff", "#3ecf7a"] },
    { shape: "star", count: 20, speed: 8, pull: 5, life: 1, size: 0.26, colors: gold },
  ],
};

const starPath = new Path2D("M0 -1L.28 -.28L1 0L.28 .28L0 1L-.28 .28L-1 0L-.28 -.28Z");
const discPath = new Path2D("M1 0A1 1 0 1 1 -1 0A1 1 0 1 1 1 0");

/** Dust, sparks and confetti. */
export class Effects {
  /** @type {{ burst: Burst, color: string, x: number, y: number, speedX: number, speedY: number, born: number }[]} */
  particles = [];

  /**
   * @param {EventType} event
   * @param {number} x
   * @param {number} y
   * @param {number} now In seconds.
   */
  add(event, x, y, now) {
    for (const burst of bursts[event]) {
      for (let index = 0; index < burst.count; index += 1) {
        const angle = (2 * Math.PI * (index + Math.random())) / burst.count;
        const speed = burst.speed * (0.4 + 0.6 * Math.random());
        const [speedX, speedY] = [Math.cos(angle) * speed, (Math.sin(angle) - 0.4) * speed];
        this.particles.push({ burst, color: burst.colors[index % 3], x, y, speedX, speedY, born: now });
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{ x: number, y: number }} origin
   * @param {number} cell
   * @param {number} now
   */
  paint(context, origin, cell, now) {
    this.particles = this.particles.filter(({ born, burst }) => now < born + burst.life);
    for (const { burst, color, x, y, speedX, speedY, born } of this.particles) {
      const age = Math.max(0, now - born);
      const spent = age / burst.life;
      const radius = burst.size * cell * (burst.shape === "ring" ? 0.3 + 0.7 * spent : 1 - 0.5 * spent);
      context.save();
      context.globalAlpha = 1 - spent * spent;
      context.fillStyle = context.strokeStyle = color;
      context.lineWidth = 0.16 * (1 - spent);
      context.translate(
        origin.x + (x + speedX * age) * cell,
        origin.y + (y + speedY * age + (burst.pull * age * age) / 2) * cell,
      );
      context.rotate(age * speedX * 2);
      context.scale(radius, radius);
      if (burst.shape === "ring") context.stroke(discPath);
      else context.fill(burst.shape === "star" ? starPath : discPath);
      context.restore();
    }
  }
}
