// The reasons for the selected cell.
const SHAPE_OF_OUTCOME = { passed: "yes", failed: "no", undecided: "unknown", info: "info", caution: "caution" };

const withoutFolders = (path) => path.slice(path.lastIndexOf("/") + 1);

function codeBlock(code) {
  const lines = code.split("\n");
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return element("pre", {}, lines.map((line) => element("span", {}, line.slice(indent))));
}

function diffBlock(diff) {
  const lines = diff.split("\n").filter((line) => !/^(--- |@@)/.test(line));
  return element("pre", {}, lines.map((line) => line.startsWith("+++ ")
    ? element("span", { class: "muted" }, withoutFolders(line))
    : element("span", { class: { "+": "yes", "-": "no" }[line[0]] }, line)));
}

function copyButton(text) {
  const copy = async ({ target }) => {
    target.textContent = await navigator.clipboard.writeText(text).then(() => "Copied", () => "Not allowed");
  };
  return text && navigator.clipboard && element("button", { click: copy }, "Copy");
}

function fixCard({ text, diff, code }, number) {
  const added = diff?.split("\n").filter((line) => /^\+(?!\+\+ )/.test(line)).map((line) => line.slice(1)).join("\n");
  return element("div", { class: "fix" },
    element("header", {}, element("strong", {}, `Fix ${number}`), element("span", {}, text), copyButton(code ?? added)),
    diff ? diffBlock(diff) : code && codeBlock(code));
}

function journeyPicture({ original, obstacle, result, verdict }, operation) {
  const stage = (title, text) => element("div", { class: "stage" }, element("p", { class: "aside" }, title), text);
  return element("div", { class: `journey ${verdict}` }, stage("Before", original),
    element("div", { class: "passage" },
      element("p", { class: "muted" }, operation), element("div", { class: "arrow" }, mark(verdict)),
      element("p", {}, obstacle ?? " ")),
    stage("After", result));
}

function stepLine({ outcome, text, evidence, place, code }, home, moment) {
  const shape = SHAPE_OF_OUTCOME[outcome];
  const aside = element("span", { class: "aside", title: place }, evidence, place && place !== home && ` · ${withoutFolders(place)}`);
  return element("div", { class: "step" }, moment ? element("span", { class: `moment ${shape}` }, `${moment}`) : mark(shape),
    element("div", {}, element("p", {}, text, " ", aside), code && codeBlock(code)));
}

function flagLine({ outcome, name, text, meaning }) {
  return element("div", { class: "step" }, mark(SHAPE_OF_OUTCOME[outcome]),
    element("div", {}, element("strong", {}, name), element("p", {}, text), element("p", { class: "aside" }, meaning)));
}

function chainNodes(row, chain) {
  let fixes = 0;
  // Counts the steps of a timeline, and is null elsewhere.
  let moments = null;
  const section = ({ text, verdict }, firstMoment) => {
    moments = firstMoment;
    return element("h3", {}, text, verdict && element("span", { class: `answer ${verdict}` }, verdict));
  };
  const builders = {
    headline: ({ text, verdict }) => element("p", { class: `headline ${verdict ?? "info"}` }, verdict && mark(verdict), text),
    journey: (part) => journeyPicture(part, data.questions[chain].title),
    step: (part) => stepLine(part, placeOf(row), moments === null ? 0 : ++moments),
    fix: (part) => fixCard(part, ++fixes),
    section: (part) => section(part, null),
    timeline: (part) => section(part, 0),
    flag: flagLine,
    code: ({ code }) => codeBlock(code),
  };
  return chainOf(row, chain).map((part) => builders[part.kind](part));
}

function subjectBlock(row) {
  const subject = `${textOf(row, "object")}::${pathOf(row)}`;
  const source = chainNodes(row, CHAIN.source);
  return element("div", { class: "subject" },
    element("h2", {}, element("span", { class: "muted" }, `${textOf(row, "object")}::`), element("wbr", {}), pathOf(row)),
    element("p", { class: "muted origin" }, placeOf(row)),
    element("p", { class: "comment" }, textOf(row, "comment").replace(/(?<=[^.:\n])\n(?=[a-z(])/g, " ")),
    source.length ? source : codeBlock(`${textOf(row, "type")} ${textOf(row, "name")}`),
    standingOf(row).cut && element("p", { class: "aside" },
      `Its members are left out to keep this file small. To see them: propscope-cli explain PATH ${subject}`));
}

function showDetails(row, wanted, select) {
  const hasMirrors = chainOf(row, CHAIN.mirrors).length > 0;
  const chain = wanted === CHAIN.mirrors && !hasMirrors ? CHAIN.flags : wanted;
  const isOperation = chain >= FIRST_OPERATION && chain < CHAIN.flags;
  const choice = (attributes, label, target, marked) => element(
    "button", { ...attributes, "data-key": label, click: () => select(target) }, marked && mark(verdictOf(row, target)), label);
  const tab = (label, target, marked) => choice({ role: "tab", "aria-selected": target === chain }, label, target, marked);
  const tabs = element("div", { class: "tabs", role: "tablist" },
    tab("Sequencer", 0, true), tab("Events", 1, true), tab("Survival", isOperation ? chain : FIRST_OPERATION),
    tab("Flags", CHAIN.flags), hasMirrors && tab("Mirrors", CHAIN.mirrors));
  const operations = data.questions.map(({ label, description }, index) =>
    choice({ title: description, "aria-pressed": index === chain }, label, index, true)).slice(FIRST_OPERATION);
  const { plain, hex } = standingOf(row);
  const reasons = element("div", { class: "reasons", role: "tabpanel" },
    isOperation && element("div", { class: "operations" }, operations),
    chain === CHAIN.flags && element("p", { class: "headline info" }, plain ? "Without UPROPERTY there are no flags" : hex),
    chainNodes(row, chain));

  const panel = byId("details");
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.key;
  panel.replaceChildren(subjectBlock(row), tabs, reasons);
  if (focused) panel.querySelector(`[data-key="${focused}"]`)?.focus();
}
