/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children A string stays text.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves the page alone if the text is there already, since the clock asks on every frame.
 * @param {string} id
 * @param {string} words
 */
export function setText(id, words) {
  const element = byId(id);
  if (element.textContent !== words) element.textContent = words;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas, alpha = true) {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function makeCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}
