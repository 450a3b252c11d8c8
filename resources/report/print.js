// The lists on screen hold only the lines in view, so paper gets plain tables of all that the search finds.

/** @type {Partial<Record<Shape, string>>} */
const PRINTED_MARKS = { yes: "✓", no: "✗", unknown: "?", partly: "~" };

/** @type {(titles: string[], rows: HTMLElement[]) => HTMLElement} */
function printedTable(titles, rows) {
  return element("table", {},
    element("thead", {}, element("tr", {}, titles.map((title) => element("th", {}, title)))), element("tbody", {}, rows));
}

/** @param {string[]} cells */
const printedRow = (cells) => element("tr", {}, cells.map((cell) => element("td", {}, cell)));

/**
 * @param {Item[]} lines
 * @param {Column[] | undefined} columns Without them the flags are named, since paper is too narrow for a column each.
 */
function printedProperties(lines, columns) {
  const titles = ["Property", "Type", ...(columns?.map(({ label }) => label) ?? ["Flags"])];
  const table = printedTable(titles, lines.map(({ type, row, method }) => {
    if (method) return printedRow([method.name, "function"]);
    if (!row) return element("tr", {}, element("th", { colspan: titles.length }, type.name));
    const marks = columns?.map((column) => PRINTED_MARKS[column.shapeOf(row) ?? "info"] ?? "");
    return printedRow([row.path, row.typeName, ...(marks ?? [[...row.profile.flags].map(({ name }) => name).join(" ")])]);
  }));
  table.className = columns ? "of-verdicts" : "";
  return table;
}

/** @param {Finding[]} listed */
function printedFindings(listed) {
  return printedTable(["Severity", "Finding", "Place"], listed.map(({ severity, text, place }) => printedRow([severity, text, place])));
}
