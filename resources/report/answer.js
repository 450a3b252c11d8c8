// Steps, fixes and whole answers, for the panel.

/** @type {Record<string, Shape>} */
const SHAPE_OF_OUTCOME = { passed: "yes", failed: "no", undecided: "unknown", info: "info", caution: "caution" };

/** @param {string} place */
const placeAside = (place) => place && element("span", { class: "aside place", title: place }, place.slice(place.lastIndexOf("/") + 1));

/**
 * @param {string} code
 * @param {"code" | "diff"} form
 */
function codeBlock(code, form = "code") {
  const signWidth = form === "diff" ? 1 : 0;
  const lines = code.trimEnd().split("\n").filter((line) => form === "code" || !line.startsWith("@@"));
  const indent = Math.min(...lines.map((line) => line.slice(signWidth).search(/\S/)).filter((width) => width >= 0));
  return element("pre", {}, lines.map((line) => {
    const sign = line.slice(0, signWidth);
    return element("span", { class: { "+": "yes", "-": "no" }[sign] }, sign && `${sign} `, line.slice(signWidth + indent) || " ");
  }));
}

/**
 * Each edit has its own place and button. Copied together, they stay apart under comments that name their places.
 * @param {Fix} fix
 * @param {Wording} wording
 */
function fixCard({ text, edits = [] }, wording) {
  const several = edits.length > 1;
  const together = edits.map(({ place, code }) => `// ${wording.place(place)}\n${wording.text(code)}`).join("\n");
  return element("div", { class: "fix" },
    element("header", {}, element("span", {}, wording.message(text)), several && copyButton(together, "Copy all")),
    edits.map(({ place, diff, code }) => element("div", { class: "edit" },
      element("header", {}, placeAside(wording.place(place)), copyButton(wording.text(code))),
      codeBlock(wording.text(diff), "diff"))));
}

/**
 * @param {Step} step
 * @param {Wording} wording
 * @param {{moment?: number, lead?: string, isOrdinary?: boolean}} [options]
 */
function stepLine({ outcome, text, evidence, place, code }, wording, { moment, lead, isOrdinary } = {}) {
  const shape = SHAPE_OF_OUTCOME[outcome];
  return element("div", { class: "step" },
    moment ? element("span", { class: `moment ${shape}` }, `${moment}`) : mark(shape, isOrdinary && shape === "no"),
    element("div", {},
      element("p", {}, lead && element("strong", {}, `${lead} `), wording.message(text), " ",
        evidence && element("span", { class: "aside" }, `${wording.message(evidence)} `), placeAside(wording.place(place))),
      code && [codeBlock(wording.text(code)), copyButton(wording.text(code))]));
}

/** @type {(section: Section, wording: Wording) => Node[]} */
function sectionNodes({ title, verdict, steps = [], moments = [] }, wording) {
  return [
    element("h4", {}, wording.message(title), verdict && element("span", { class: `verdict ${verdict}` }, verdict)),
    ...steps.map((step) => stepLine(step, wording)),
    ...moments.map((step, index) => stepLine(step, wording, { moment: index + 1 })),
  ];
}

/** @type {(title: string, content: Node[]) => Child} */
const folded = (title, content) => content.length > 0 && element("details", {}, element("summary", {}, title), content);

/**
 * The answer, its reasons and its fixes are in view. The rest is a click further.
 * @param {Answer} answer
 * @param {Wording} wording
 * @param {{verdict?: Verdict, isOrdinary?: boolean, summary?: string}} context
 */
function answerBlock(answer, wording, { verdict, isOrdinary, summary }) {
  const { headline, result, details = [], steps = [], fixes = [], sections = [], notes = [] } = answer;
  const fixCards = fixes.map((fix) => fixCard(fix, wording));
  // A green answer must not hide a "no" further down, such as a button whose event never fires.
  const isWarning = (/** @type {Section} */ section) => verdict === "yes" && (section.verdict ?? "yes") !== "yes";
  const isCaution = (/** @type {Step} */ note) => note.outcome === "caution";
  return element("section", { class: "answer" },
    element("h3", { class: `headline ${isOrdinary ? "info" : verdict ?? "info"}` },
      verdict && mark(verdict, isOrdinary), headline ? wording.message(headline) : summary),
    result && element("p", { class: "detail" }, element("span", { class: "muted" }, "Afterwards"), wording.message(result)),
    details.map(({ title, value, place }) => element("p", { class: "detail" },
      element("span", { class: "muted" }, wording.message(title)), element("span", {}, wording.text(value), " ", placeAside(wording.place(place))))),
    steps.map((step) => stepLine(step, wording, { isOrdinary })),
    sections.filter(isWarning).flatMap((section) => sectionNodes(section, wording)),
    verdict === "yes" ? folded("To change this", fixCards) : fixCards,
    notes.filter(isCaution).map((note) => stepLine(note, wording)),
    folded("More about this", [
      ...sections.filter((section) => !isWarning(section)).flatMap((section) => sectionNodes(section, wording)),
      ...notes.filter((note) => !isCaution(note)).map((note) => stepLine(note, wording)),
    ]));
}
