// The hero's limbs, as engine/platformer/view/hero_puppet.cpp puts them together.

import { Tile } from "./board.js";
import { heroSize } from "./rules.js";
import { unit } from "./sheet.js";

/** @import { Hero, Status } from "./rules.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {"idle" | "run" | "jump" | "fall" | "slide" | "dying" | "cheering"} Pose */

export const heroFrames = 16;

/**
 * The front and back leg and arm in degrees, the body's bob, and the scarf in degrees.
 * @type {Record<Pose, (swing: number) => number[]>}
 */
const stances = {
  idle: (swing) => [0, 0, 8, -8, 0.8 + 0.8 * swing, -62 + 4 * swing],
  run: (swing) => [42 * swing, -42 * swing, -55 * swing, 55 * swing, 2.5 * Math.abs(swing), -8 + 12 * swing],
  jump: (swing) => [32, -42, 45, -125, 0, -48 + 6 * swing],
  fall: (swing) => [18, -16, 105 + 14 * swing, -105 - 14 * swing, 0, 32 + 8 * swing],
  slide: (swing) => [-18, -40, -70, -125, 1, -35 + 8 * swing],
  dying: () => [12, -12, 130, -130, 2, -60],
  cheering: (swing) => [10, -10, 135 + 18 * swing, -135 - 18 * swing, 1 + swing, -20 + 14 * swing],
};

/**
 * @param {Hero} hero
 * @param {Status} status
 * @returns {Pose}
 */
export function poseOf(hero, status) {
  if (status !== "playing") return status === "won" ? "cheering" : "dying";
  const isNearFloor = hero.board.obstacleAt(hero.x, hero.y + 0.3, heroSize.width, heroSize.height) === Tile.wall;
  if (isNearFloor && hero.speedY >= 0) return hero.x === hero.xBefore ? "idle" : "run";
  if (hero.isAtWall) return "slide";
  return hero.speedY < 0 ? "jump" : "fall";
}

/**
 * @param {Pose} pose
 * @param {number} frame
 */
function eyesOf(pose, frame) {
  if (pose === "dying") return "hero-eyes-out";
  if (pose === "cheering") return "hero-eyes-glad";
  return pose === "idle" && frame === 11 ? "hero-eyes-shut" : "hero-eyes";
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} actors
 * @param {Pose} pose
 * @param {boolean} facesLeft
 * @param {number} frame
 */
export function paintHero(context, actors, pose, facesLeft, frame) {
  const swing = Math.sin((2 * Math.PI * frame) / heroFrames);
  const [frontLeg, backLeg, frontArm, backArm, bob, scarf] = stances[pose](swing);
  const height = heroSize.height * unit;
  const melted = pose === "dying" ? frame / heroFrames : 0;
  context.translate((heroSize.width * unit) / 2, height);
  context.scale((facesLeft ? -1 : 1) * (1 + 0.5 * melted), 1 - 0.93 * melted);
  if (pose === "cheering") actors.draw(context, "hero-glow", 0, -height / 2);
  actors.draw(context, "hero-scarf", -11, bob - 49, scarf);
  actors.draw(context, "hero-arm", 14, bob - 44, backArm);
  actors.draw(context, "hero-leg", 8, -22, backLeg);
  actors.draw(context, "hero-leg", -9, -22, frontLeg);
  actors.draw(context, "hero-body", 0, bob - 36);
  actors.draw(context, "hero-head", 0, bob - 74);
  actors.draw(context, eyesOf(pose, frame), 5, bob - 74);
  actors.draw(context, "hero-arm", -15, bob - 44, frontArm);
  if (pose !== "dying") return;
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = `rgb(144 32 32 / ${0.55 + 0.4 * melted})`;
  context.fillRect(-2 * height, -2 * height, 4 * height, 4 * height);
}
