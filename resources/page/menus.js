import { byId, make } from "./dom.js";

/**
 * Moves the focus to the nearest button in a direction, for arrow keys and gamepads.
 * @param {HTMLElement} area
 * @param {"left" | "right" | "up" | "down"} direction
 */
export function moveFocus(area, direction) {
  const [dx, dy] = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }[direction];
  const buttons = [...area.querySelectorAll("button")].filter((button) => !button.disabled && button.offsetParent);
  const from = buttons.find((button) => button === document.activeElement)?.getBoundingClientRect();
  const distanceTo = (/** @type {HTMLElement} */ button) => {
    if (!from) return 0;
    const to = button.getBoundingClientRect();
    const along = (to.x - from.x) * dx + (to.y - from.y) * dy;
    return along > 8 ? along + 3 * Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx) : Infinity;
  };
  const [nearest] = buttons.filter((button) => distanceTo(button) < Infinity).sort((a, b) => distanceTo(a) - distanceTo(b));
  nearest?.focus();
}

/**
 * The card over the dimmed game. Its first button has the focus.
 * @param {{ picture?: Node, title: string, lines: string[], buttons: [string, () => void][] }} card
 */
export function openCard({ picture, title, lines, buttons }) {
  const choices = buttons.map(([label, run], index) =>
    Object.assign(make("button", index === 0 ? "primary" : "", label), { onclick: run }),
  );
  const words = lines.filter(Boolean).map((line) => make("p", "", line));
  byId("card").replaceChildren(picture ?? "", make("h2", "", title), ...words, make("div", "choices", ...choices));
  byId("overlay").hidden = false;
  choices[0].focus();
}

export function closeCard() {
  byId("overlay").hidden = true;
}

export function isCardOpen() {
  return !byId("overlay").hidden;
}
