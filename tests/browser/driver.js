// Writes reports with the program that PROPSCOPE_CLI names, and opens them in the Chromium on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const sourcePath = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

export class Driver {
  folder = mkdtempSync(join(tmpdir(), "propscope-browser-"));

  async start() {
    const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
    assert.ok(executablePath, "chromium is not on the PATH");
    this.browser = await chromium.launch({ executablePath });
  }

  async stop() {
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Returns the report's address. */
  reportOf(path, ...options) {
    const file = join(mkdtempSync(join(this.folder, "report-")), "report.html");
    execFileSync(process.env.PROPSCOPE_CLI, ["report", path, "-o", file, ...options], { stdio: "pipe" });
    return pathToFileURL(file).href;
  }

  reportOfFiles(files, ...options) {
    const project = mkdtempSync(join(this.folder, "project-"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
    return this.reportOf(project, ...options);
  }

  /** Runs `use` on a new page, and fails if a script of the page did. */
  async withPage(address, use, options = {}) {
    const context = await this.browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
    try {
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(address);
      await use(page);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  }
}

/** Waits until the page shows what its address asks for. */
export const settled = (page) => page.waitForFunction(() => document.getElementById("panel").dataset.address === location.hash);

/** Clicks by screen position, so that whatever lies on top gets the click. */
export async function clickOn(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.evaluate(() => new Promise((resolve) => document.defaultView.requestAnimationFrame(resolve)));
  await settled(page);
}

export async function searchFor(page, query) {
  await page.fill("#search", query);
  await settled(page);
}

export async function pasted(page) {
  const box = await page.evaluateHandle(() => document.body.appendChild(document.createElement("textarea")));
  await box.press("ControlOrMeta+V");
  const text = await box.inputValue();
  await box.evaluate((node) => node.remove());
  return text;
}

export const lineOf = (page, name) => page.locator(".property", { has: page.getByText(name, { exact: true }) });
export const listedNames = (page) => page.locator('.property[aria-level="2"] .name').allTextContents();
