import { byId } from "./dom.js";
import { Button } from "./inputs.js";

/** @typedef {"left" | "right" | "up" | "down" | "choose" | "back" | "pause" | "restart"} Command */

/** By position, so that they work on any layout. @type {Record<string, number | undefined>} */
const buttonKeys = {
  ArrowLeft: Button.left, KeyA: Button.left,
  ArrowRight: Button.right, KeyD: Button.right,
  ArrowUp: Button.up, KeyW: Button.up, Space: Button.up,
};
/** @type {Record<string, Command | undefined>} */
const commandKeys = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down",
  Escape: "back", KeyP: "pause", KeyR: "restart",
};
/** The standard layout's buttons. @type {Record<number, Command | undefined>} */
const padCommands = { 0: "choose", 1: "back", 3: "restart", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" };
const stickThreshold = 0.4;

/** @returns {Set<Command>} */
function heldOnGamepads() {
  /** @type {Set<Command>} */
  const held = new Set();
  for (const pad of navigator.getGamepads?.() ?? []) {
    pad?.buttons.forEach((button, index) => {
      const command = padCommands[index];
      if (button.pressed && command) held.add(command);
    });
    const [x = 0, y = 0] = pad?.axes ?? [];
    if (Math.abs(x) > stickThreshold) held.add(x < 0 ? "left" : "right");
    if (Math.abs(y) > 2 * stickThreshold) held.add(y < 0 ? "up" : "down");
  }
  return held;
}

/** Keys, touch and gamepads, as the buttons of the game and the commands of the menus. */
export class Controls {
  /** @type {Set<string>} */
  keys = new Set();
  /** By pointer. @type {Map<number, number>} */
  touches = new Map();
  /** @type {Set<Command>} */
  pad = new Set();
  /** A press and release between two ticks still counts for one. */
  tapped = 0;
  isPlaying = false;

  /** @param {(command: Command, isFromPad: boolean) => void} obey */
  constructor(obey) {
    this.obey = obey;
    addEventListener("keydown", (event) => this.pressKey(event));
    addEventListener("keyup", (event) => {
      // Or letting go of the jump key would press the button that the win has just put under it.
      if (this.keys.delete(event.code)) event.preventDefault();
    });
    addEventListener("blur", () => this.releaseAll());
    this.listenToTouch();
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    document.body.classList.remove("touch");
    const button = buttonKeys[event.code];
    const command = commandKeys[event.code];
    if (button && (this.isPlaying || this.keys.has(event.code))) {
      event.preventDefault();
      this.keys.add(event.code);
      this.tapped |= button;
    } else if (command) {
      event.preventDefault();
      if (!event.repeat) this.obey(command, false);
    }
  }

  listenToTouch() {
    const area = byId("touch");
    const showTouch = () => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) showTouch();
    addEventListener("touchstart", showTouch, { passive: true });
    const follow = (/** @type {PointerEvent} */ event) => {
      // Whole strips of the screen count, so a thumb may slide and need not aim.
      const left = byId("left").getBoundingClientRect();
      const right = byId("right").getBoundingClientRect();
      const jump = byId("jump").getBoundingClientRect();
      let button = event.clientX < (left.right + right.left) / 2 ? Button.left : Button.right;
      if (event.clientX > (right.right + jump.left) / 2) button = Button.up;
      this.touches.set(event.pointerId, button);
      this.tapped |= button;
      this.showTouches();
    };
    area.addEventListener("pointerdown", follow);
    area.addEventListener("pointermove", (event) => this.touches.has(event.pointerId) && follow(event));
    area.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => {
        this.touches.delete(event.pointerId);
        this.showTouches();
      });
    }
  }

  showTouches() {
    const held = [...this.touches.values()];
    for (const [id, button] of Object.entries({ left: Button.left, right: Button.right, jump: Button.up }))
      byId(id).classList.toggle("held", held.includes(button));
  }

  releaseAll() {
    this.keys.clear();
    this.touches.clear();
    this.tapped = 0;
    this.showTouches();
  }

  pollGamepads() {
    const before = this.pad;
    this.pad = heldOnGamepads();
    for (const command of this.pad) {
      if (!before.has(command)) this.obey(command, true);
    }
  }

  /** For the next tick. */
  takeButtons() {
    let buttons = this.tapped;
    this.tapped = 0;
    for (const code of this.keys) buttons |= buttonKeys[code] ?? 0;
    for (const button of this.touches.values()) buttons |= button;
    if (this.pad.has("left")) buttons |= Button.left;
    if (this.pad.has("right")) buttons |= Button.right;
    if (this.pad.has("choose") || this.pad.has("up")) buttons |= Button.up;
    return buttons;
  }
}
