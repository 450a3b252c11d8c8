// What the panel says about a row, a type, a function or a finding.

/** @type {(owner: string, name: string, kind: string, place: string) => HTMLElement} */
function panelHeading(owner, name, kind, place) {
  return element("header", { class: "subject" },
    element("div", {},
      element("h2", {}, owner && element("span", { class: "muted" }, `${owner}::`), element("wbr", {}), name),
      element("p", { class: "aside" }, kind, place && " · ", placeAside(place))),
    element("button", { class: "close", "aria-label": "Close", click: () => go(NO_SELECTION) }, mark("no", true)));
}

/** @type {(changes: Partial<Address>, ...content: Child[]) => HTMLElement} */
const panelLink = (changes, ...content) => element("a", { class: "choice", href: linkTo(changes) }, content);

/** @type {(title: string, content: Child[]) => Child} */
const titled = (title, content) => content.some(Boolean) && element("section", {}, element("h4", {}, title), content);

/** @param {Finding[]} listed */
const findingLinks = (listed) => titled("Findings", listed.map((finding) =>
  panelLink({ ...HOME, view: "findings", finding: `${finding.index + 1}` }, mark(finding.shape), finding.text)));

/** @type {(row: Row, index: number) => string} */
function answerSummary(row, index) {
  const question = data.questions[index];
  const verdict = row.profile.ownVerdicts[index];
  const summary = verdict === "yes" ? question.yes : verdict === "no" ? question.no : `${question.label}: not known`;
  return row.profile.verdicts[index] === "partly" ? `${summary}, unlike some members` : summary;
}

/** @type {(row: Row, details: RowDetails, wording: Wording) => HTMLElement} */
function flagsBlock({ profile }, { flags }, wording) {
  /** @type {(name: string) => Child} */
  const meaningOf = (name) => element("p", { class: "aside meaning" }, data.flags.find((flag) => flag.name === name)?.meaning);
  return element("section", { class: "answer" },
    element("h3", { class: "headline info" }, profile.isPlain ? "Without UPROPERTY there are no flags" : `Flags ${profile.hex}`),
    flags?.flatMap(({ name, step }) => [stepLine(step, wording, { lead: name }), meaningOf(name)]) ??
      [...profile.flags].flatMap(({ name }) => [element("div", { class: "step" }, mark("yes"), element("strong", {}, name)), meaningOf(name)]));
}

/** @type {(row: Row, details: RowDetails, wording: Wording) => HTMLElement} */
function usesBlock(row, { values = [], valueDoubt, uses = [] }, wording) {
  /** @param {Use} use */
  const line = ({ kind, where, remark, value, place }) => element("div", { class: "use" },
    element("p", {}, kind && element("strong", {}, `${wording.message(kind)} `), where && `${wording.message(where)} `,
      placeAside(wording.place(place)), remark && element("span", { class: "aside" }, ` ${wording.message(remark)}`)),
    value && element("code", {}, wording.message(value)));
  return element("section", { class: "answer" },
    element("h3", { class: "headline info" }, row.value ? `Starts as ${row.value}` : "Values and uses"),
    values.map(line),
    valueDoubt && element("p", { class: "aside" }, wording.message(valueDoubt)),
    data.hasUses && element("h4", {}, row.useCount ? counted(row.useCount, "use") : "No use was found"),
    uses.map(line),
    uses.length < row.useCount && commandHint(`These are the first ${uses.length}. To list all:`, "uses", row),
    element("p", { class: "aside" }, data.hasUses ? data.usesCaveat : "For stored values and uses in assets, write the report with --uses."));
}

/** @type {(text: string, command: string, row: Row) => HTMLElement} */
function commandHint(text, command, row) {
  return element("p", { class: "aside" }, `${text} `, element("code", {}, `propscope-cli ${command} PATH "${row.subject}"`));
}

/**
 * @param {Row} row
 * @param {string} asked
 */
async function rowPanel(row, asked) {
  const { details, wording } = await detailsOfRow(row);
  const index = data.questions.findIndex(({ path }) => path === asked);
  const answer = () => {
    if (asked === "flags") return flagsBlock(row, details, wording);
    if (asked === "uses") return usesBlock(row, details, wording);
    if (asked === "mirrors" && details.mirrors !== undefined) return answerBlock(wording.block.answers[details.mirrors], wording, {});
    if (index < 0) return undefined;
    const verdict = row.profile.ownVerdicts[index];
    const isOrdinary = verdict === "no" && (data.questions[index].noIsOrdinary || row.profile.isPlain);
    return answerBlock(wording.block.answers[wording.block.answerLists[details.answers][index]], wording,
      { verdict, isOrdinary, summary: answerSummary(row, index) });
  };
  /** @type {(question: string, ...content: Child[]) => HTMLElement} */
  const choice = (question, ...content) => element("a",
    { class: "choice", href: linkTo({ question }), "aria-current": question === asked, "data-key": question }, content);
  const answers = data.questions.map(({ path }, each) =>
    choice(path, mark(row.profile.verdicts[each], VERDICT_COLUMNS[each].isFaint(row)), answerSummary(row, each)));
  const hidesMembers = row.struct?.members.length && !row.members;
  return [
    panelHeading(row.object.name, row.path, row.typeName, row.place),
    answer(),
    index >= 0 && !data.explainsInFull && commandHint("So large a report holds no fixes. For those:", "explain", row),
    findingLinks(findings.filter(({ subject, file }) => subject === row.subject && file === row.owner.file)),
    titled("Answers", [
      ...answers,
      choice("uses", mark("info"), [row.value && `Starts as ${row.value}`, data.hasUses && counted(row.useCount, "use")].filter(Boolean).join("; ") || "Values and uses"),
      choice("flags", mark("info"), `Flags: ${[...row.profile.flags].map(({ name }) => name).join(", ") || "none"}`),
      details.mirrors !== undefined && choice("mirrors", mark("info"), "What UnrealHeaderTool mirrors"),
    ]),
    titled("Declaration", [
      details.comment && element("p", { class: "comment" }, wording.text(details.comment).replace(/([^.:\n])\n(?=[a-z(])/g, "$1 ")),
      details.source && codeBlock(wording.text(details.source)),
      element("p", { class: "aside" }, row.place),
      row.struct?.rows.length && panelLink({ ...selecting({ type: row.struct }), search: "" }, mark("chevron"), row.struct.name),
      hidesMembers && commandHint("Its members are not listed here. To see them:", "explain", row),
    ]),
  ];
}

/** @param {Item} item */
function typePanel({ type, method }) {
  /** @type {(target: Type, text: string) => HTMLElement} */
  const typeLink = (target, text) => panelLink({ ...selecting({ type: target }), search: `in:"${target.name}"` }, mark("chevron"), text);
  const subject = selecting({ type, method }).select;
  const about = findingLinks(findings.filter((finding) => finding.file === type.file &&
    (finding.subject === subject || finding.subject.startsWith(`${subject}::`))));
  if (method) {
    const callers = type.rows.filter((row) => entriesIn(row.entries).description.split("\n").includes(lowered(method.name)));
    return [
      panelHeading(type.name, method.name, "function", placeText(type.file, method.line)),
      about,
      titled("Named by", callers.map((row) => panelLink({ ...selecting({ type, row }), search: "" }, mark("chevron"), row.path))),
      titled("Declared in", [typeLink(type, type.name)]),
    ];
  }
  const lineage = [];
  for (let each = /** @type {Type | undefined} */ (type); each; each = each.parent) lineage.push(each);
  return [
    panelHeading("", type.name, type.kind, placeText(type.file, type.line)),
    element("section", {}, element("p", {}, [
      type.displayName && `Shown as ${type.displayName}.`,
      type.parentName && `Derives from ${type.parentName}.`,
      type.module && `In the module ${type.module}.`,
      !type.rows.length && "This report lists no properties of its own.",
    ].filter(Boolean).join(" "))),
    about,
    titled("Properties", lineage.filter(({ rows }) => rows.length).map((each) =>
      typeLink(each, `${numeral(each.rows.length)} ${each === type ? "in" : "from"} ${each.name}`))),
    titled("Functions", type.functions.map(({ name }) => element("p", {}, name))),
  ];
}

/** @param {Finding} finding */
async function findingPanel(finding) {
  const { details: { related = [], fix }, wording } = await detailsOfFinding(finding);
  const item = findItem(finding.subject, finding.file);
  return [
    panelHeading("", finding.subject || finding.title, finding.severity, finding.place),
    element("section", { class: "answer" },
      element("h3", { class: `headline ${finding.shape}` }, mark(finding.shape), finding.title),
      element("p", {}, finding.text),
      related.map((step) => stepLine(step, wording)),
      fix && fixCard(fix, wording),
      element("p", { class: "aside" }, `Check: ${finding.id}`)),
    item && element("section", {}, panelLink({ ...HOME, ...selecting(item) }, mark("chevron"), `All about ${finding.subject}`)),
  ];
}
