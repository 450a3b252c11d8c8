import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { Driver, listedNames, searchFor, sourcePath } from "./driver.js";

describe("the report's search", () => {
  const driver = new Driver();
  let report;
  before(async () => {
    await driver.start();
    report = driver.reportOf(sourcePath("tests/data/search/Lamp.h"));
  });
  after(() => driver.stop());

  it("gives the answers that QueryTest holds the C++ search to", () => driver.withPage(report, async (page) => {
    for (const expected of JSON.parse(readFileSync(sourcePath("tests/data/search/queries.json"), "utf8"))) {
      await searchFor(page, expected.query);
      if (expected.error) {
        assert.ok((await page.textContent("#nothing")).includes(expected.error), expected.query);
        continue;
      }
      const named = await page.evaluate(`matrix.matches.named.flatMap(({ type, isNamed, functions }) =>
        [...(isNamed ? [type.name] : []), ...functions.map(({ name }) => type.name + "::" + name)])`);
      const found = { query: expected.query, properties: (await listedNames(page)).join(" "), named: named.join(" ") };
      assert.deepEqual(found, { named: "", ...expected });
    }
  }));

  it("unfolds a struct to the member that was typed", () => driver.withPage(report, async (page) => {
    await searchFor(page, "Middle.Wicks.Speed");
    assert.equal(await page.locator('.property[aria-level="4"] .name').first().textContent(), "Speed");
  }));

  it("lists a type without properties, and a function", () => driver.withPage(report, async (page) => {
    await searchFor(page, "beacon");
    assert.deepEqual(await page.locator(".heading .label").allTextContents(), ["ABeacon"]);
    await searchFor(page, "extinguish");
    assert.deepEqual(await page.locator(".function .label").allTextContents(), ["Extinguish"]);
  }));
});
