import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { Bench, phone, readJson } from "./support.js";

const stroll = { name: "Stroll", options: { par: 3600 }, rows: ["          ", "          ", " @      o ", "xxxxxxxxxx"] };
/** Won only by running and jumping at once. */
const step = { name: "Step", rows: ["        ", "       o", "     xxx", " @   xxx", "xxxxxxxx"] };

const cardTitle = (page, words) => page.locator("#overlay:visible h2", { hasText: words }).waitFor();
const textOf = (page, selector) => page.locator(selector).first().textContent();

async function winByKeys(page) {
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await cardTitle(page, /New best|Won in/);
  await page.keyboard.up("Space");
  await page.keyboard.up("ArrowRight");
}

async function playsByKeysAndRemembers(bench) {
  const { page, faults } = await bench.open(bench.exportPage({ title: "Walks", author: "Ada", levels: [stroll, step] }));
  assert.equal(await textOf(page, "#author"), "By Ada");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await cardTitle(page, "Paused");
  await page.keyboard.press("Enter");
  await page.keyboard.down("KeyD");
  await cardTitle(page, "New best");
  await page.keyboard.up("KeyD");
  await page.keyboard.press("Enter");
  assert.equal(await textOf(page, "#name"), "Step");
  await winByKeys(page);
  assert.ok(await page.locator("#overlay").isVisible(), "letting go of Space presses no button");
  await page.reload();
  assert.equal(await textOf(page, "#progress"), "You have won every level!");
  assert.equal(await page.locator(".medal-gold").count(), 1);
  assert.deepEqual(faults, []);
}

async function playsByTwoFingers(bench) {
  const { page, faults } = await bench.open(bench.exportPage([step]), phone);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.locator(".level").tap();
  const boxes = await Promise.all(["#right", "#jump", "#pause"].map((id) => page.locator(id).boundingBox()));
  assert.ok(boxes.every((box) => box.x >= 0 && box.x + box.width <= phone.viewport.width));
  const touchPoints = boxes.slice(0, 2).map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await cardTitle(page, "New best");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("button", { name: "Level list" }).tap();
  assert.match(await textOf(page, ".status"), /^Best 0:/);
  assert.deepEqual(faults, []);
}

async function playsByGamepad(bench) {
  const plugIn = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const { page, faults } = await bench.open(bench.exportPage([step]), {}, [plugIn]);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await page.locator("#game").waitFor();
  await page.evaluate(() => (window.pad.axes[0] = 0.9));
  await cardTitle(page, "New best");
  assert.deepEqual(faults, []);
}

async function playsWithoutStorage(bench) {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    });
  const { page, faults } = await bench.open(bench.exportPage([step]), {}, [refuse]);
  assert.match(await textOf(page, "#storage"), /keeps no best times/);
  await page.keyboard.press("Enter");
  await winByKeys(page);
  await page.keyboard.press("Escape");
  assert.match(await textOf(page, ".status"), /^Best 0:/);
  assert.deepEqual(faults, []);
}

async function keepsTextAsText(bench) {
  const name = "</script><b>x {{script}} <!-- $& %1";
  const pack = { title: name, author: name, levels: [{ ...stroll, name, hint: name }, { name, rows: ["o"] }] };
  const { page, faults } = await bench.open(bench.exportPage(pack));
  assert.deepEqual([await page.title(), await textOf(page, "h1"), await textOf(page, "strong")], [name, name, name]);
  assert.equal(await textOf(page, "#author"), `By ${name}`);
  assert.match(await textOf(page, ".level:disabled .status"), /There is no player/);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  assert.equal(await textOf(page, "#card p"), name);
  assert.equal(await page.locator("b").count(), 0);
  assert.deepEqual(faults, []);
}

async function showsTheMakerAndStoredTimesInTheReadersLanguage(bench) {
  // A sample of version 1 of what a page stores.
  const store = () => localStorage.setItem("tilecade.1.best.8f06e08f6c27245a817ec9181033f085", "60- 54R");
  const path = bench.exportPage([stroll], ["--inputs", "30- 100R"]);
  const { page } = await bench.open(path, { locale: "fr-CA" }, [store]);
  assert.match(await textOf(page, ".words"), /0:01\.90.*créateur en 1,4/s);
}

async function drawsTheWholeCampaignInASmallFile(bench) {
  const path = bench.exportPage(["meadow", "cavern", "citadel"].flatMap((world) => readJson(`levels/${world}.json`)));
  assert.ok(statSync(path).size < 400_000);
  const { page, faults } = await bench.open(path);
  for (const level of [0, 8, 23]) {
    await page.locator(".level").nth(level).click();
    await page.waitForFunction(() => document.getElementById("time").textContent > "0:00.1");
    const colors = await page.locator("#stage").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colors > 1000, `${colors} colours`);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Level list" }).click();
  }
  assert.deepEqual(faults, []);
}

test("the page", (suite) =>
  Bench.run(async (bench) => {
    for (const check of [
      playsByKeysAndRemembers,
      playsByTwoFingers,
      playsByGamepad,
      playsWithoutStorage,
      keepsTextAsText,
      showsTheMakerAndStoredTimesInTheReadersLanguage,
      drawsTheWholeCampaignInASmallFile,
    ]) {
      await suite.test(check.name, () => check(bench));
      for (const context of bench.browser.contexts()) await context.close();
    }
  }));
