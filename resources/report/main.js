// Wires the search box, the summary and the two views together.
const VIEWS = {
  Properties: { hint: "Search: words  is:animatable  flag:Interp  type:float  in:Type  -not", query: "" },
  Findings: { hint: "Search the findings", query: "" },
};
const FIGURES = [
  { label: "properties", query: "-is:plain", tone: "partly" },
  { label: "animatable", query: "is:animatable", tone: "yes" },
  { label: "bindable", query: "is:bindable", tone: "yes" },
  { label: "saved", query: "is:saved", tone: "yes" },
  { label: "reach PIE", query: "is:pie", tone: "yes" },
  { label: "no UPROPERTY", query: "is:plain", tone: "info" },
  { label: "with unknowns", query: "is:unknown", tone: "unknown" },
];

const searchBox = byId("search");
let currentView = "Properties";

const matrix = new Matrix({
  onSelect: (row, question) => showDetails(row, question, (chosen) => matrix.select(row, chosen)),
  // A column's title asks for yes, then for the rest, then for all again.
  onColumn(id) {
    const tokens = tokensOf(searchBox.value);
    const next = tokens.includes(`is:${id}`) ? [`-is:${id}`] : tokens.includes(`-is:${id}`) ? [] : [`is:${id}`];
    openView("Properties", [...tokens.filter((token) => token.replace(/^-/, "") !== `is:${id}`), ...next].join(" "));
  },
});

function showCount(shown, total, noun) {
  byId("count").textContent = shown === total ? `${counted(total)} ${noun}` : `${counted(shown)} of ${counted(total)}`;
}

function showMatches(query) {
  if (currentView === "Findings") {
    const findings = findingsMatching(query);
    showFindings(findings, (row) => matrix.select(row));
    showCount(findings.length, data.findings.length, "in all");
    return;
  }
  const matches = search(query);
  matrix.show(matches, tokensOf(query));
  showCount(matches.length, properties.length, "rows");
  if (matches.length && !matrix.lines.includes(matrix.row)) matrix.select(matches[0]);
}

function refresh() {
  const query = VIEWS[currentView].query = searchBox.value;
  let problem = "";
  try {
    showMatches(query);
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    problem = error.message;
  }
  byId("search-error").textContent = problem;
  searchBox.setAttribute("aria-invalid", problem !== "");
  for (const figure of byId("summary").children) figure.setAttribute("aria-pressed", figure.dataset.query === query);
}

function openView(name, query = VIEWS[name].query) {
  currentView = name;
  for (const tab of byId("views").children) tab.setAttribute("aria-selected", tab.dataset.view === name);
  byId("matrix").hidden = byId("legend").hidden = name !== "Properties";
  byId("findings").hidden = name !== "Findings";
  searchBox.placeholder = VIEWS[name].hint;
  searchBox.value = query;
  refresh();
}

function figureCard({ label, query, tone }) {
  const count = search(query).length;
  const share = `width: ${count && Math.max(2, (100 * count) / properties.length)}%`;
  const click = () => openView("Properties", searchBox.value === query ? "" : query);
  return element("button", { class: `card figure ${tone}`, "data-query": query, title: `Search for ${query}`, click },
    element("strong", {}, counted(count)), element("span", { class: "muted clip" }, label),
    element("span", { class: "bar" }, element("span", { style: share })));
}

function viewTab(name, label) {
  return element("button", { role: "tab", "data-view": name, click: () => openView(name) }, label);
}

byId("summary").replaceChildren(...FIGURES.map(figureCard));
byId("views").append(viewTab("Properties", "Properties"), viewTab("Findings", `Findings (${counted(data.findings.length)})`));
byId("legend").append(
  ...["yes", "no", "unknown"].map((shape) => element("span", {}, mark(shape), shape)),
  element("span", {}, mark("partly"), "only some members"),
  element("span", {}, "/ searches · arrows move · Enter opens a struct"));
byId("details").append(element("p", { class: "empty" }, "Select a property to see the reasons."));

searchBox.addEventListener("input", refresh);
searchBox.addEventListener("keydown", ({ key, isComposing }) => {
  if (!isComposing && (key === "Enter" || key === "ArrowDown")) byId("matrix").focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === searchBox) return;
  event.preventDefault();
  searchBox.select();
});
openView("Properties");
