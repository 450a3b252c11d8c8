// The first view: what needs attention, and what the properties can do, for someone who does not write C++.

const MOST_CHECKS_SUMMARISED = 8;

/** @type {(changes: Partial<Address>) => string} */
const linkFromHome = (changes) => linkTo({ ...HOME, ...changes });

/** @type {(count: number, label: string, tone: Shape, changes: Partial<Address>) => HTMLElement} */
function figureCard(count, label, tone, changes) {
  return element("a", { class: `card figure ${count ? tone : "info"}`, href: linkFromHome(changes) },
    element("strong", {}, numeral(count)), element("span", { class: "muted" }, label));
}

/** @type {(title: string, remark: string, lines: Child[]) => HTMLElement} */
function summaryCard(title, remark, lines) {
  return element("section", { class: "card topic" }, element("h2", {}, title), element("p", { class: "muted" }, remark), lines);
}

/** @param {(severity: string) => number} countOf */
function overallSentence(countOf) {
  if (countOf("error")) return `${counted(countOf("error"), "error")} should be mended first.`;
  if (countOf("warning")) return `No errors were found. ${counted(countOf("warning"), "warning is", "warnings are")} worth a look.`;
  return "No errors or warnings were found.";
}

function attentionCard() {
  const groups = groupedByCheck(findings);
  const lines = groups.slice(0, MOST_CHECKS_SUMMARISED).map((group) => element("a",
    { class: "tally", href: linkFromHome({ view: "findings", search: `check:${group[0].id}` }) },
    mark(group[0].shape), element("span", { class: "label" }, group[0].title), element("strong", {}, numeral(group.length))));
  const others = groups.length - lines.length;
  const remark = groups.length ? "Errors stop a build or lose data, warnings are likely mistakes, and notes are advice." : "The checks found nothing.";
  return summaryCard("What needs attention", remark,
    [...lines, others > 0 && element("a", { class: "tally muted", href: linkFromHome({ view: "findings" }) }, `And ${counted(others, "other kind")}`)]);
}

function showSummary() {
  /** @type {Map<Profile, number>} */
  const profiles = new Map();
  for (const { profile } of properties) if (!profile.isPlain) profiles.set(profile, (profiles.get(profile) ?? 0) + 1);
  /** @param {(profile: Profile) => boolean} test */
  const countWhere = (test) => [...profiles].reduce((sum, [profile, count]) => sum + (test(profile) ? count : 0), 0);
  const total = countWhere(() => true);

  /** @param {Question} question Counts its yes where properties opt in, and else its no. */
  const tally = (question) => {
    const index = data.questions.indexOf(question);
    const verdict = question.noIsOrdinary ? "yes" : "no";
    const count = countWhere((profile) => profile.ownVerdicts[index] === verdict);
    const unknown = countWhere((profile) => profile.ownVerdicts[index] === "unknown");
    const search = question.noIsOrdinary ? `is:${question.words[0]}` : `-is:${question.words[0]} -is:plain`;
    const href = linkFromHome({ view: "properties", search, columns: question.sets.at(-1), question: question.path });
    return element("a", { class: "tally", href, title: question.description },
      element("span", { class: "label" }, question[verdict], unknown && element("span", { class: "aside" }, ` ${numeral(unknown)} not known`)),
      element("span", { class: "bar" }, element("span", { style: `width: ${count && Math.max(2, (100 * count) / total)}%` })),
      element("strong", {}, numeral(count)));
  };
  /** @param {string} severity */
  const countOf = (severity) => findings.filter((finding) => finding.severity === severity).length;
  /** @type {(severity: string, tone: Shape) => HTMLElement} */
  const severityCard = (severity, tone) =>
    figureCard(countOf(severity), countOf(severity) === 1 ? severity : `${severity}s`, tone, { view: "findings", search: `severity:${severity}` });
  /** @type {(state: string, label: string) => HTMLElement} */
  const stateCard = (state, label) =>
    figureCard(countWhere((profile) => profile.states.has(state)), label, "info", { view: "properties", search: `is:${state} -is:plain` });

  fill(byId("summary"),
    element("div", { class: "lead" }, element("h2", {}, overallSentence(countOf)), element("p", { class: "muted" },
      `A property is a value that the editor and the engine know about. This report covers ${numeral(total)} of them, in ${counted(listedTypes.length, "type")}.`)),
    element("div", { class: "figures" }, severityCard("error", "no"), severityCard("warning", "caution"), severityCard("note", "info"),
      figureCard(total, "properties", "partly", { view: "properties", search: "-is:plain" }),
      data.hasUses && stateCard("unused", "with no use found"), stateCard("unknown", "with an unknown answer")),
    element("div", { class: "topics" }, attentionCard(),
      summaryCard("What is switched on", "Each of these has to be asked for, property by property.",
        data.questions.filter(({ noIsOrdinary }) => noIsOrdinary).map(tally)),
      summaryCard("Where values are not kept", "This is often intended, as for a value that the game works out as it runs.",
        data.questions.filter(({ noIsOrdinary }) => !noIsOrdinary).map(tally))));
}
