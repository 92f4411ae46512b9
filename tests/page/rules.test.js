import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Bench, readJson } from "./support.js";

/** @param {number} seed */
function randomBelow(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function randomLevel(below) {
  const symbols = `${" ".repeat(40 + below(200))}xxxxxxxxooooooo=|v!#`;
  const [width, height] = [8 + below(24), 6 + below(12)];
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => symbols[below(symbols.length)]));
  const [x, y] = [below(width - 3), 2 + below(height - 3)];
  rows[height - 1].fill("x");
  rows[0].length = below(width);
  rows[y - 1][x] = " ";
  rows[y][x] = "@";
  rows[y][x + 3] = "o";
  return rows.map((row) => row.join(""));
}

function randomScript(below) {
  const buttons = ["-", "L", "R", "R", "U", "LU", "RU", "RU", "LR", "LRUDA"];
  return Array.from({ length: 50 }, () => 1 + below(30) + buttons[below(buttons.length)]).join(" ");
}

/** The page's state after every tick of each run, which is a level's number and a script. */
function traceInPage(runs) {
  return runs.map(([level, script]) => {
    const ticks = script.split(" ").flatMap((word) => Array(parseInt(word, 10)).fill(word.replace(/\d+/, "1")));
    const last = window.tilecade.simulate(level, script).tick;
    const stride = Math.ceil(last / 150);
    const wanted = Array.from({ length: last }, (_, index) => index + 1).filter((tick) => (last - tick) % stride === 0);
    return wanted.map((tick) => window.tilecade.simulate(level, ticks.slice(0, tick).join(" ")));
  });
}

/** Returns the last states. */
async function compareWithDesktop(bench, levels, runs) {
  const { page, faults } = await bench.open(bench.exportPage(levels));
  const traces = await page.evaluate(traceInPage, runs);
  runs.forEach(([level, script], index) => {
    const lines = bench.tilecade("simulate", [levels[level - 1]], ["--inputs", script, "--trace"]).trim().split("\n");
    assert.equal(traces[index].at(-1).tick, lines.length);
    for (const state of traces[index]) {
      const expected = JSON.parse(lines[state.tick - 1]);
      delete expected.checksum;
      assert.deepEqual(state, expected);
    }
  });
  assert.deepEqual(faults, []);
  return traces.map((trace) => trace.at(-1));
}

test("the page's rules are the desktop's, to the last bit", (suite) =>
  Bench.run(async (bench) => {
    await suite.test("on the traces", async () => {
      const names = readdirSync(new URL("../data/traces", import.meta.url));
      const traces = names.map((name) => readJson(`tests/data/traces/${name}`));
      const runs = traces.map(({ inputs }, at) => [at + 1, inputs]);
      const ends = await compareWithDesktop(bench, traces.map(({ rows }) => rows), runs);
      assert.deepEqual(ends.map(({ status }) => status), traces.map(({ ticks }) => ticks.at(-1)[3]));
    });

    await suite.test("on the campaign's recorded runs", async () => {
      const worlds = ["meadow", "cavern", "citadel"];
      const levels = worlds.flatMap((world) => readJson(`levels/${world}.json`));
      const runs = worlds
        .flatMap((world) => readJson(`tests/data/runs/${world}.json`))
        .map((run) => [levels.findIndex(({ name }) => name === run.level) + 1, run.inputs[0]]);
      const ends = await compareWithDesktop(bench, levels, runs);
      assert.ok(ends.filter(({ status }) => status === "won").length >= levels.length);
    });

    await suite.test("on seeded random runs", async () => {
      const below = randomBelow(16);
      const levels = Array.from({ length: Number(process.env.TILECADE_PAGE_RUNS ?? 200) }, () => randomLevel(below));
      const ends = await compareWithDesktop(bench, levels, levels.map((_, at) => [at + 1, randomScript(below)]));
      assert.deepEqual([...new Set(ends.map(({ status }) => status))].sort(), ["lost", "playing", "won"]);
    });
  }));
