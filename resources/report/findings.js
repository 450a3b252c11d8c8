// The list of findings, by check, the gravest first.

const FINDINGS_AT_FIRST = 50;
const FINDINGS_AT_A_CLICK = 500;

/** @param {Finding[]} listed */
function groupedByCheck(listed) {
  /** @type {Map<string, Finding[]>} */
  const groups = new Map();
  for (const finding of listed) {
    const key = `${finding.severity} ${finding.id}`;
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return [...groups.values()];
}

/** @param {Finding} finding */
function findingLine(finding) {
  const number = `${finding.index + 1}`;
  return element("button", { class: "finding", "data-key": number, click: () => go({ finding: number }) },
    element("span", {}, finding.text), element("span", { class: "aside" }, finding.place));
}

/** @type {(group: Finding[], count: number) => Child[]} */
function findingLines(group, count) {
  const rest = group.slice(count);
  const more = element("button", { class: "more" }, `Show more (${numeral(rest.length)} left)`);
  more.addEventListener("click", () => more.replaceWith(element("div", {}, findingLines(rest, FINDINGS_AT_A_CLICK))));
  return [...group.slice(0, count).map(findingLine), rest.length > 0 && more];
}

/**
 * @param {Finding[]} listed
 * @param {Finding | undefined} selected
 */
function showFindings(listed, selected) {
  fill(byId("findings"), groupedByCheck(listed).map((group) => element("section", {},
    element("h2", {}, mark(group[0].shape), group[0].title, element("span", { class: "muted" }, counted(group.length, group[0].severity))),
    findingLines(group, Math.max(FINDINGS_AT_FIRST, selected ? group.indexOf(selected) + 1 : 0)))));
}

/** @param {Finding | undefined} selected */
function markFinding(selected) {
  byId("findings").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = selected && byId("findings").querySelector(`[data-key="${selected.index + 1}"]`);
  line?.setAttribute("aria-current", "true");
  line?.scrollIntoView({ block: "nearest" });
}
