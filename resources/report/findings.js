// What reading and the checks found.
const SHAPE_OF_SEVERITY = { error: "no", warning: "caution", note: "info" };
const FINDINGS_AT_ONCE = 200;

function findingsMatching(query) {
  const words = tokensOf(query).map((token) => lowered(token.replaceAll('"', "")));
  return data.findings.filter((finding) => {
    const text = lowered(Object.values(finding).join("\n"));
    return words.every((word) => word.startsWith("-") ? word === "-" || !text.includes(word.slice(1)) : text.includes(word));
  });
}

let rowsBySubject;

function rowOfSubject(subject) {
  rowsBySubject ??= new Map(properties.map((row) => [`${textOf(row, "object")}::${labelOf(row)}`, row]));
  return rowsBySubject.get(subject);
}

function findingLine({ severity, text, place, id, subject }, select) {
  const row = rowOfSubject(subject);
  const body = [mark(SHAPE_OF_SEVERITY[severity]), element("span", {}, element("span", {}, text),
    element("span", { class: "muted" }, [severity, place, id].filter(Boolean).join(" · ")))];
  return row === undefined
    ? element("div", { class: "finding" }, body)
    : element("button", { class: "finding", click: () => select(row) }, body);
}

function showFindings(findings, select) {
  const list = byId("findings");
  const append = (first) => {
    const end = first + FINDINGS_AT_ONCE;
    list.append(...findings.slice(first, end).map((finding) => findingLine(finding, select)));
    const more = ({ target }) => {
      target.remove();
      append(end);
    };
    if (end < findings.length) list.append(element("button", { class: "more", click: more }, "Show more"));
  };
  list.replaceChildren(findings.length ? "" : element("p", { class: "empty" }, "No findings."));
  append(0);
}
