import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { artImage, language, pack, text } from "./data.js";
import { byId, contextOf, makeCanvas } from "./dom.js";
import { eachTick, parseScript } from "./inputs.js";
import { LevelList } from "./level_list.js";
import { closeCard, isCardOpen, moveFocus } from "./menus.js";
import { PlayScreen } from "./play_screen.js";
import { store } from "./records.js";
import { Game } from "./rules.js";
import { Sheet } from "./sheet.js";
import { wakeSound } from "./sound.js";
import { Stage } from "./stage.js";
import { paintCoin } from "./tile_art.js";

/** @import { Command } from "./controls.js" */

/**
 * What `tilecade simulate` prints, without the checksum.
 * @param {number} levelNumber From 1, among the page's levels.
 * @param {string} script
 */
function simulate(levelNumber, script) {
  const level = pack.levels[levelNumber - 1];
  if (!level || level.error) throw new Error(level?.error ?? `There is no level ${levelNumber}`);
  const game = new Game(new Board(level));
  for (const buttons of eachTick(parseScript(script))) {
    if (game.status !== "playing") break;
    game.step(buttons);
  }
  return game.report();
}

/** Which screen is up, and the loop that drives it. */
class Page {
  /** Null on the level list. @type {PlayScreen | null} */
  playing = null;
  stage = new Stage();
  controls = new Controls((command, isFromPad) => this.obey(command, isFromPad));
  lastFrame = 0;
  isFramePending = false;

  play = (/** @type {number} */ index) => {
    byId("home").hidden = true;
    byId("game").hidden = false;
    this.playing = new PlayScreen(index, this);
    this.requestFrame();
  };

  leave = () => {
    const current = this.playing?.index;
    this.playing = null;
    this.controls.isPlaying = false;
    closeCard();
    byId("game").hidden = true;
    byId("home").hidden = false;
    this.list.refresh(current);
  };

  list = new LevelList(this.play);

  /**
   * @param {Command} command
   * @param {boolean} isFromPad
   */
  obey(command, isFromPad) {
    const isInMenu = !this.playing || isCardOpen();
    if (command === "restart") this.playing?.restart();
    else if (command === "pause" || (command === "back" && (isInMenu || !isFromPad))) this.playing?.togglePause();
    else if (!isInMenu || command === "back") return;
    else if (command !== "choose") moveFocus(byId(this.playing ? "card" : "home"), command);
    else if (document.activeElement instanceof HTMLButtonElement) document.activeElement.click();
  }

  requestFrame() {
    if (this.isFramePending) return;
    this.isFramePending = true;
    requestAnimationFrame((now) => {
      this.isFramePending = false;
      const elapsed = (now - this.lastFrame) / 1000;
      this.lastFrame = now;
      const wasPlaying = this.playing;
      this.controls.pollGamepads();
      this.playing?.frame(wasPlaying === this.playing ? elapsed : 0);
      // The level list needs frames only to poll a gamepad.
      if (this.playing || navigator.getGamepads?.().some(Boolean)) this.requestFrame();
    });
  }
}

function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = text(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) {
    for (const attribute of ["aria-label", "title"])
      element.setAttribute(attribute, text(element.getAttribute("data-label") ?? ""));
  }
}

function addHudPictures() {
  const coin = makeCanvas(48, 48);
  contextOf(coin).setTransform(1.15, 0, 0, 1.15, 2, 2);
  paintCoin(contextOf(coin), new Sheet("platformer"), 0);
  byId("coins").before(coin);
  byId("time").before(artImage("clock"));
  byId("deaths").before(artImage("skull"));
}

/** @param {Page} page */
function connectButtons(page) {
  const showSound = () => byId("sound").setAttribute("aria-pressed", String(!store.get("muted")));
  /** @type {Record<string, () => unknown>} */
  const actions = {
    pause: () => page.playing?.pause(),
    sound: () => {
      store.set("muted", store.get("muted") ? "" : "yes");
      showSound();
    },
    fullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()),
  };
  for (const [id, run] of Object.entries(actions)) {
    byId(id).onclick = () => {
      byId(id).blur(); // Enter must not press it again in the middle of a run.
      run();
    };
  }
  byId("fullScreen").hidden = !document.fullscreenEnabled;
  showSound();
}

function startPage() {
  Object.assign(window, { tilecade: { simulate } });
  translatePage();
  addHudPictures();
  const page = new Page();
  connectButtons(page);
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wakeSound);
  addEventListener("gamepadconnected", () => page.requestFrame());
  addEventListener("blur", () => page.playing?.pause());
  document.addEventListener("visibilitychange", () => page.playing?.pause());
  page.leave();
  page.requestFrame();
}

startPage();
