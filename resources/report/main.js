// Shows what the address asks for, and turns typing and keys into addresses.

const SEARCH_HINTS = {
  properties: "Search: a name, Flicker.Rate, is:animatable, flag:Interp, in:Type, -word",
  findings: "Search the findings",
};

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const matrix = new Matrix();

/** What the lists hold, so that a click on a line does not search again. */
const listed = { key: "", count: "", error: "", isEmpty: false, findings };
/** Further typing replaces the history entry that the first key made. */
let isTyping = false;

/** @param {Address} address */
function searchFor({ view, search: query, finding }) {
  listed.error = "";
  if (view === "findings") {
    listed.findings = searchFindings(query);
    listed.count = `${query && `${numeral(listed.findings.length)} of `}${counted(findings.length, "finding")}`;
    listed.isEmpty = !listed.findings.length;
    showFindings(listed.findings, findings[Number(finding) - 1]);
    return;
  }
  try {
    matrix.setMatches(search(query));
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    listed.error = error.message;
    matrix.setMatches({ rows: [], members: [], named: [] });
  }
  const { rows, named } = matrix.matches;
  const typeCount = named.filter(({ isNamed }) => isNamed).length;
  const functionCount = named.flatMap(({ functions }) => functions).length;
  listed.isEmpty = !matrix.lines.length;
  listed.count = [
    `${query && `${numeral(rows.length)} of `}${counted(properties.length, "row")}`,
    typeCount && counted(typeCount, "type"),
    functionCount && counted(functionCount, "function"),
  ].filter(Boolean).join(", ");
}

/** @param {Address} address */
function showControls(address) {
  const { view } = address;
  /** @type {(target: string, label: string) => HTMLElement} */
  const tab = (target, label) => element("a", {
    href: target === view ? linkTo({}) : linkFromHome({ view: target, columns: address.columns }), "aria-current": target === view, "data-key": label,
  }, label);
  fill(byId("views"), tab("", "Summary"), tab("properties", "Properties"), tab("findings", `Findings (${numeral(findings.length)})`));
  fill(byId("sets"), view === "properties" && COLUMN_SETS.map((set) =>
    element("a", { href: linkTo({ columns: set }), "aria-current": set === columnSetOf(address), "data-key": set }, set)));
  if (searchBox.value !== address.search) searchBox.value = address.search;
  searchBox.placeholder = SEARCH_HINTS[view === "findings" ? view : "properties"];
  searchBox.setAttribute("aria-invalid", String(view !== "" && listed.error !== ""));
  byId("count").textContent = listed.count;
  byId("nothing").textContent = listed.error || (!listed.isEmpty ? "" : address.search ? "Nothing matches this search." : "There are none.");
  byId("summary").hidden = view !== "";
  byId("listing").hidden = view === "";
  byId("matrix").hidden = byId("legend").hidden = view !== "properties";
  byId("findings").hidden = view !== "findings";
}

/** @param {Promise<Child[]> | Child[] | undefined} content */
async function showPanel(content) {
  const panel = byId("panel");
  const link = location.hash;
  const nodes = await content;
  if (link !== location.hash) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !nodes;
  fill(panel, nodes).scrollTop = 0;
  panel.dataset.address = link;
  // On a phone the panel covers the list.
  const coversList = getComputedStyle(panel).position === "fixed" && document.activeElement !== searchBox;
  if (nodes && (hadFocus || coversList)) panel.focus({ preventScroll: true });
  else if (hadFocus) byId("matrix").focus();
}

function render() {
  const address = currentAddress();
  if (address.view !== "properties" && address.view !== "findings") address.view = "";
  const key = `${address.view} ${address.search}`;
  if (address.view && listed.key !== key) searchFor(address);
  listed.key = key;

  const focused = document.activeElement;
  showControls(address);
  // The panel never answers for a line that the search has ruled out.
  if (address.view === "properties") {
    const item = findItem(address.select, address.file);
    const shown = item && (matrix.lists(item) || (!address.search && !item.row)) ? item : undefined;
    matrix.show(address, shown);
    showPanel(shown?.row ? rowPanel(shown.row, address.question) : shown && typePanel(shown));
  } else {
    const finding = address.view ? listed.findings.find(({ index }) => index + 1 === Number(address.finding)) : undefined;
    markFinding(finding);
    showPanel(finding && findingPanel(finding));
  }
  if (focused instanceof HTMLElement && focused.dataset.key && !focused.isConnected) {
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`))?.focus();
  }
}

searchBox.addEventListener("input", () => {
  go({ view: currentAddress().view || "properties", search: searchBox.value }, isTyping ? "replace" : "push");
  isTyping = true;
});
searchBox.addEventListener("blur", () => (isTyping = false));
searchBox.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key) || byId("matrix").hidden || listed.isEmpty) return;
  event.preventDefault();
  byId("matrix").focus();
  go(selecting(matrix.lines.find(({ row, method }) => row ?? method) ?? matrix.lines[0]));
});
document.addEventListener("keydown", (event) => {
  if (event.target === searchBox) return;
  if (event.key === "Escape") go(NO_SELECTION);
  if (event.key !== "/") return;
  event.preventDefault();
  searchBox.select();
});
addEventListener("popstate", () => (isTyping = false));
addEventListener("hashchange", render);
addEventListener("beforeprint", () => {
  const address = currentAddress();
  if (byId("listing").hidden) return;
  fill(byId("printed"), element("p", {}, address.search && `Search: ${address.search}. `, listed.count),
    address.view === "findings" ? printedFindings(listed.findings)
      : printedProperties(matrix.lines, columnSetOf(address) === FLAGS_SET ? undefined : matrix.columns));
});
addEventListener("afterprint", () => fill(byId("printed")));

fill(byId("legend"),
  element("span", {}, mark("yes"), "yes"), element("span", {}, mark("no"), "no"), element("span", {}, mark("no", true), "no, as is usual"),
  element("span", {}, mark("unknown"), "not known"), element("span", {}, mark("partly"), "members differ"),
  element("span", { class: "keys" }, "/ searches · arrows move · Enter opens a struct"));
showSummary();
render();
