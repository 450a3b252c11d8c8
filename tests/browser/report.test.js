import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Driver, clickOn, lineOf, listedNames, pasted, searchFor, settled } from "./driver.js";

const MARKUP = "</script><img src=x onerror=alert(1)><b>{{data}}";
const LONG_NAME = "SpreadAngleMultiplierWhileCrouchingAndAimingDownTheSights";
const manyProperties = Array.from({ length: 300 }, (_, index) => `    UPROPERTY() int32 ${LONG_NAME}${index};`).join("\n");
const HEADER = `
USTRUCT()
struct FFlicker
{
    GENERATED_BODY()
    UPROPERTY(EditAnywhere)
    float Rate;
};

UCLASS()
class ALamp : public AActor
{
    GENERATED_BODY()
public:
    /** ${MARKUP} */
    UPROPERTY(EditAnywhere, Category="${MARKUP}")
    float Glow;
    UPROPERTY(Transient)
    int32 Cache;
    UPROPERTY()
    FFlicker Flicker;
    UPROPERTY()
    FFrameRate Pace;
};

UCLASS()
class UWeapon : public UObject
{
    GENERATED_BODY()
${manyProperties}
};

UCLASS(meta=(AllowedClasses="Texture"))
class UOdd : public UObject
{
    GENERATED_BODY()
};
`;

const headline = (page) => page.locator("#panel .headline").textContent();
const cellOf = (page, name, question) => lineOf(page, name).locator(`.cell[data-question="${question}"]`);

describe("the HTML report", () => {
  const driver = new Driver();
  let report;
  before(async () => {
    await driver.start();
    report = driver.reportOfFiles({ "Lamp.h": HEADER });
  });
  after(() => driver.stop());
  const withProperties = (use, options) => driver.withPage(`${report}#view=properties`, use, options);

  it("opens on a summary, whose lines lead to their properties", () => driver.withPage(report, async (page) => {
    assert.ok(await page.isVisible("#summary"));
    assert.ok(await page.isHidden("#listing") && await page.isHidden("#panel"));
    await clickOn(page, page.locator(".tally", { hasText: "Reset in Play In Editor" }));
    assert.deepEqual(await listedNames(page), ["Cache"]);
  }));

  it("filters by the title that was clicked, and shows that on it", () => withProperties(async (page) => {
    for (const set of await page.locator("#sets a").allTextContents()) {
      await clickOn(page, page.locator("#sets a", { hasText: set }));
      for (const term of await page.locator(".head button").evaluateAll((all) => all.map((each) => each.dataset.key))) {
        const title = page.locator(`.head [data-key="${term}"]`);
        await clickOn(page, title);
        assert.equal(await page.inputValue("#search"), term);
        assert.equal(await title.locator(".filter").textContent(), "yes");
        await searchFor(page, "");
      }
    }
  }));

  it("answers the question of the title that was clicked", () => withProperties(async (page) => {
    await clickOn(page, cellOf(page, "Cache", "survival.pie"));
    const title = page.locator(".head button", { hasText: "Animate" });
    await clickOn(page, title);
    await clickOn(page, title);
    assert.equal(await page.inputValue("#search"), "-is:animatable");
    assert.equal(await headline(page), "Cache is not animatable");
    await clickOn(page, title);
    assert.equal(await page.inputValue("#search"), "");
  }));

  it("keeps search, selection and question through Back, Forward and reload", () => withProperties(async (page) => {
    await page.locator("#search").pressSequentially("lamp");
    await clickOn(page, cellOf(page, "Glow", "sequencer"));
    await clickOn(page, cellOf(page, "Cache", "survival.pie"));
    const answer = await headline(page);
    assert.match(answer, /^Cache does not survive/);
    for (const [move, expected] of [["goBack", "Glow is not animatable"], ["goForward", answer], ["reload", answer]]) {
      await page[move]();
      await page.locator("#panel .headline", { hasText: expected }).waitFor();
      assert.equal(await page.inputValue("#search"), "lamp");
    }
    for (let step = 0; step < 3; ++step) await page.goBack();
    await settled(page);
    assert.equal(await page.inputValue("#search"), "");
  }));

  it("opens a link to a member, or to a row far down", async () => {
    for (const path of ["ALamp::Flicker.Rate", `UWeapon::${LONG_NAME}250`]) {
      await driver.withPage(`${report}#view=properties&select=${path}&question=survival.save`, async (page) => {
        await settled(page);
        assert.equal(await page.textContent("#panel h2"), path);
        const { y } = await page.locator("#selected-line").boundingBox();
        assert.ok(y > 100 && y < 700);
      });
    }
  });

  it("shows the mirrors of a noexport struct", () => withProperties(async (page) => {
    await clickOn(page, lineOf(page, "Pace").locator(".label"));
    await clickOn(page, page.getByText("What UnrealHeaderTool mirrors"));
    assert.match(await page.textContent("#panel .answer pre"), /struct FFrameRate/);
  }));

  it("carries values, and uses where they were indexed", async () => {
    const files = {
      "Buoy.h": "UCLASS() class ABuoy : public AActor { GENERATED_BODY()\nUPROPERTY() float Drift = 0.5f;\nUPROPERTY() float Idle; };",
      "Buoy.cpp": "void ABuoy::Tick(float Delta)\n{\n    Drift += Delta;\n}\n",
    };
    await driver.withPage(`${driver.reportOfFiles(files, "--uses")}#view=properties`, async (page) => {
      assert.equal(await lineOf(page, "Drift").locator(".value").textContent(), "0.5");
      await clickOn(page, lineOf(page, "Drift").locator(".uses"));
      assert.match(await page.textContent("#panel .answer"), /Starts as 0\.5.*1 use.*Buoy\.cpp:3/s);
      await searchFor(page, "is:unused");
      assert.deepEqual(await listedNames(page), ["Idle"]);
    });
    await driver.withPage(`${report}#view=properties&search=is:unused`, async (page) => {
      assert.match(await page.textContent("#nothing"), /--uses/);
    });
  });

  it("drops the answer when a search fails or finds nothing", () => withProperties(async (page) => {
    for (const query of ["zzzz", "is:zzzz"]) {
      await searchFor(page, "");
      await clickOn(page, cellOf(page, "Glow", "sequencer"));
      await searchFor(page, query);
      assert.ok(await page.isHidden("#panel") && await page.isVisible("#nothing"));
    }
  }));

  it("starts each answer at the top of the panel", () => withProperties(async (page) => {
    await clickOn(page, cellOf(page, "Glow", "sequencer"));
    await page.locator("#panel").evaluate((panel) => panel.scrollTo(0, 300));
    assert.ok(await page.locator("#panel").evaluate((panel) => panel.scrollTop) > 0);
    await clickOn(page, cellOf(page, "Cache", "sequencer"));
    assert.equal(await page.locator("#panel").evaluate((panel) => panel.scrollTop), 0);
  }));

  it("shows a finding's own fix, and answers for a finding about a type", () => driver.withPage(`${report}#view=findings`, async (page) => {
    await clickOn(page, page.locator(".finding", { hasText: "initialiser" }));
    assert.match(await page.textContent("#panel .fix pre .yes"), /float Rate = /);
    assert.doesNotMatch(await page.textContent("#panel"), /Interp/);
    await clickOn(page, page.locator(".finding", { hasText: "AllowedClasses" }));
    await clickOn(page, page.getByText("All about UOdd"));
    assert.equal(await page.textContent("#panel h2"), "UOdd");
  }));

  it("copies each edit of a fix, or all with their places", () => driver.withPage(
    `${report}#view=properties&select=ALamp::Flicker.Rate&question=survival.saveGameArchive`, async (page) => {
      await settled(page);
      const fix = page.locator(".fix").first();
      await clickOn(page, fix.getByText("Copy all"));
      assert.match(await pasted(page), /^\/\/ Lamp\.h:6\n.*SaveGame.*\n +float Rate;\n\n\/\/ Lamp\.h:20\n +UPROPERTY\(SaveGame\)\n +FFlicker Flicker;\n$/);
      const button = fix.locator(".edit .copy").last();
      await clickOn(page, button);
      assert.equal(await pasted(page), "    UPROPERTY(SaveGame)\n    FFlicker Flicker;\n");
      await button.getByText("Copy", { exact: true }).waitFor();
    }));

  it("copies without the clipboard API", () => withProperties(async (page) => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await clickOn(page, cellOf(page, "Cache", "survival.pie"));
    await clickOn(page, page.locator(".copy").first());
    assert.equal(await pasted(page), "    UPROPERTY()\n    int32 Cache;\n");
  }));

  it("prints every row that the search finds, with whole names", () => withProperties(async (page) => {
    await searchFor(page, "spread");
    await page.evaluate(() => addEventListener("beforeprint", () => {
      document.body.dataset.printed = [...document.querySelectorAll("#printed td:first-child")].map((cell) => cell.textContent).join(" ");
    }));
    const pdf = await page.pdf();
    assert.deepEqual((await page.getAttribute("body", "data-printed")).split(" "), Array.from({ length: 300 }, (_, index) => LONG_NAME + index));
    assert.ok(pdf.toString("latin1").match(/\/Type \/Page\b/g).length >= 5);
  }));

  it("works at a phone's width", () => withProperties(async (page) => {
    assert.ok((await page.locator("#search").boundingBox()).width > 340);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await cellOf(page, "Glow", "sequencer").tap();
    await settled(page);
    const answer = await page.locator("#panel .headline").boundingBox();
    assert.ok(answer.y < 200 && answer.x + answer.width <= 390);
    await page.locator("#panel .close").tap();
    await page.locator("#panel").waitFor({ state: "hidden" });
  }, { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true }));

  it("fits all of Survival beside the answer on a laptop", () => withProperties(async (page) => {
    await clickOn(page, page.locator("#sets a", { hasText: "Survival" }));
    await clickOn(page, lineOf(page, "Glow").locator(".name"));
    assert.ok(await page.locator("#panel").isVisible());
    assert.ok(await page.locator("#matrix").evaluate((matrix) => matrix.scrollWidth <= matrix.clientWidth));
  }));

  it("shows flags on a small screen", () => withProperties(async (page) => {
    await clickOn(page, page.locator("#sets a", { hasText: "Flags" }));
    await clickOn(page, page.locator('.head [data-key="flag:Transient"]'));
    assert.deepEqual(await listedNames(page), ["Cache"]);
  }));

  it("works from the keyboard, with a focus ring", () => withProperties(async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("in:ALamp");
    for (const key of ["Enter", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    await settled(page);
    assert.equal(await headline(page), "Cache is not animatable");
    assert.equal(await page.locator("#listing").evaluate((node) => getComputedStyle(node).outlineStyle), "solid");
  }));

  it("keeps markup in a project's text, and in the address, as text", () => withProperties(async (page) => {
    await searchFor(page, `"${MARKUP}"`);
    await clickOn(page, cellOf(page, "Glow", "sequencer"));
    assert.equal(await page.textContent("#panel .comment"), MARKUP);
    assert.equal(await page.locator("img, b").count(), 0);
  }));
});
