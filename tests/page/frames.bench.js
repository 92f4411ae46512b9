// The page's frame rate on a crowded level of 300 x 100, while the hero runs and jumps.
import { statSync } from "node:fs";
import { Bench, phone, readJson } from "./support.js";

function crowdedLevel() {
  const storey = ["x     v  x", "x o      x", "x     |  x", "x  =     x", "xxx!!xxxxx"];
  const rows = Array.from({ length: 95 }, (_, y) => storey[y % 5].repeat(30));
  return [...rows, " ".repeat(300), " ".repeat(300), " @".padEnd(300), "x".repeat(300), "x".repeat(300)].map((row, y) =>
    y === 94 ? "x".repeat(300) : row,
  );
}

function frameTimes() {
  const times = [];
  return new Promise((resolve) => {
    const frame = (now) => (times.push(now) > 600 ? resolve(times) : requestAnimationFrame(frame));
    requestAnimationFrame(frame);
  });
}

function report(name, value, unit, note) {
  console.log(`${name.padEnd(58)} ${value.toFixed(3).padStart(9)} ${unit.padEnd(6)} ${note}`);
}

await Bench.run(async (bench) => {
  const campaign = ["meadow", "cavern", "citadel"].flatMap((world) => readJson(`levels/${world}.json`));
  report("Page with the whole campaign", statSync(bench.exportPage(campaign)).size / 1000, "kB", "target at most 400");
  const path = bench.exportPage([crowdedLevel()]);
  const devices = { "1280x720": {}, "1920x1080": { viewport: { width: 1920, height: 1080 } }, "a phone": phone };
  for (const [name, device] of Object.entries(devices)) {
    const { page } = await bench.open(path, device);
    await page.keyboard.press("Enter");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.down("Space");
    const times = await page.evaluate(frameTimes);
    const rate = (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
    report(`Page, 300x100, ${name}`, rate, "fps", rate < 59 ? "target 60: MISSED" : "target 60");
    await page.context().close();
  }
});
