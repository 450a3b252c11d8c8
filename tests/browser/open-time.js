// Usage: node tests/browser/open-time.js REPORT.html
// Prints the median of five times that Chromium takes to open a report, to list its properties and to search them.
import { pathToFileURL } from "node:url";
import { Driver, searchFor, settled } from "./driver.js";

const address = pathToFileURL(process.argv[2]).href;
const painted = (page) => page.evaluate(() => new Promise((resolve) => {
  document.defaultView.requestAnimationFrame(() => document.defaultView.setTimeout(resolve));
}));
const steps = {
  "HTML report, opening": async (page) => {
    await page.goto(address);
    await settled(page);
  },
  "HTML report, listing": async (page) => {
    await page.getByRole("link", { name: /^Properties/ }).click();
    await page.waitForSelector(".property");
  },
  "HTML report, searching": (page) => searchFor(page, "value is:editable"),
};

const driver = new Driver();
const times = new Map(Object.keys(steps).map((label) => [label, []]));
try {
  await driver.start();
  for (let run = 0; run < 5; ++run) {
    await driver.withPage("about:blank", async (page) => {
      for (const [label, step] of Object.entries(steps)) {
        const start = Date.now();
        await step(page);
        await painted(page);
        times.get(label).push((Date.now() - start) / 1000);
      }
    });
  }
} finally {
  await driver.stop();
}
for (const [label, seconds] of times) console.log(`${label.padEnd(34)} ${seconds.sort((a, b) => a - b)[2].toFixed(2).padStart(6)} s`);
