import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** @param {string} path From the top of the checkout. */
export function readJson(path) {
  return JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
}

/** A browser with no network, and a temporary folder for the pages that it opens. */
export class Bench {
  folder = mkdtempSync(join(tmpdir(), "tilecade-page-"));
  environment = {
    ...process.env,
    HOME: this.folder,
    XDG_CONFIG_HOME: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    LANGUAGE: "en",
    LC_ALL: "C.UTF-8",
  };
  exported = 0;

  /** @param {(bench: Bench) => Promise<void>} work */
  static async run(work) {
    const bench = new Bench();
    try {
      bench.browser = await chromium.launch({
        executablePath: process.env.TILECADE_CHROMIUM,
        env: bench.environment,
        args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
      });
      await work(bench);
    } finally {
      await bench.browser?.close();
      rmSync(bench.folder, { recursive: true, force: true });
    }
  }

  /**
   * Runs the program on a pack, and returns what it prints.
   * @param {string} command
   * @param {unknown} pack
   * @param {string[]} options
   */
  tilecade(command, pack, options) {
    return execFileSync(process.env.TILECADE_PROGRAM, [command, "-", ...options], {
      input: JSON.stringify(pack),
      env: this.environment,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  }

  /**
   * @param {unknown} pack
   * @param {string[]} options
   */
  exportPage(pack, options = []) {
    this.exported += 1;
    const path = join(this.folder, `page ${this.exported}.html`);
    this.tilecade("export", pack, [...options, "-o", path]);
    return path;
  }

  /**
   * `faults` collects the page's errors, and its requests for anything but itself.
   * @param {string} path
   * @param {import("playwright-core").BrowserContextOptions} device
   * @param {(() => void)[]} preparations They run in the page before its own script.
   */
  async open(path, device = {}, preparations = []) {
    const page = await this.browser.newPage({ locale: "en", ...device });
    const address = pathToFileURL(path).href;
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const isOwn = (url) => url === address || url.startsWith("data:");
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    for (const prepare of preparations) await page.addInitScript(prepare);
    await page.goto(address);
    return { page, faults };
  }
}
