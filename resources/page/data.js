import { byId, make } from "./dom.js";

/**
 * @typedef {object} LevelData
 * @property {string} id The same for levels that play the same.
 * @property {string} name
 * @property {string} author
 * @property {string} hint
 * @property {string} look
 * @property {number} par In seconds, or 0.
 * @property {string} error Why it cannot be played, or empty.
 * @property {number} width
 * @property {string[]} rows In run lengths, such as "12 3x@".
 * @property {string} makerRun An input script, or empty.
 */

/**
 * What engine/sharing/page_data.cpp writes.
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} author
 * @property {LevelData[]} levels
 * @property {Record<string, string>} art SVG files by name.
 * @property {Record<string, Record<string, string>>} texts By language and key.
 */

/** @type {PageData} */
export const pack = JSON.parse(byId("data").textContent ?? "");

export const language =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in pack.texts) ?? "en";

/**
 * @param {string} key
 * @param {...(string | number)} values For %1, %2 and so on.
 */
export function text(key, ...values) {
  return pack.texts[language][key].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/** @param {number} index */
export function titleOf(index) {
  return pack.levels[index].name || text("level", index + 1);
}

/** @param {string} name */
export function artImage(name) {
  return Object.assign(make("img", name), {
    src: `data:image/svg+xml,${encodeURIComponent(pack.art[name])}`,
    alt: "",
  });
}
