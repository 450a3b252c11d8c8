// The list of properties. Only the lines in view are in the document.

const LINE_HEIGHT = 30;
const SPARE_LINES = 8;

class Matrix {
  /** @type {Matches} */
  matches = { rows: [], members: [], named: [] };
  /** @type {Item[]} */
  lines = [];
  /** @type {Set<Row>} */
  unfolded = new Set();
  /** @type {Column[]} */
  columns = [];
  /** @type {Item | undefined} */
  selected;
  view = byId("matrix");

  constructor() {
    this.view.addEventListener("scroll", () => this.drawLines());
    this.view.addEventListener("keydown", (event) => this.handleKey(event));
    new ResizeObserver(() => this.drawLines()).observe(this.view);
  }

  /** @param {Matches} matches */
  setMatches(matches) {
    this.matches = matches;
    this.unfolded.clear();
    for (const member of matches.members) this.unfoldTo(member);
    this.listLines();
    this.view.scrollTop = 0;
  }

  /** @param {Row} row */
  unfoldTo(row) {
    for (let holder = row.holder; holder; holder = holder.holder) this.unfolded.add(holder);
  }

  listLines() {
    /** @type {Item[]} */
    const lines = [];
    /** @type {(row: Row) => void} */
    const add = (row) => {
      lines.push({ type: row.object, row });
      if (this.unfolded.has(row)) row.members?.forEach(add);
    };
    const unlisted = new Map(this.matches.named.map(({ type, functions }) => [type, functions]));
    /** @param {Type} type */
    const addType = (type) => {
      lines.push({ type });
      for (const method of unlisted.get(type) ?? []) lines.push({ type, method });
      unlisted.delete(type);
    };
    for (const row of this.matches.rows) {
      if (lines.at(-1)?.type !== row.object) addType(row.object);
      add(row);
    }
    for (const type of unlisted.keys()) addType(type);
    this.lines = lines;
  }

  /** @param {Item | undefined} item */
  indexOf(item) { return item ? this.lines.findIndex((line) => isSameItem(line, item)) : -1; }

  /** @param {Item} item Whether the search finds it, or what holds it. */
  lists(item) {
    let row = item.row;
    while (row?.holder) row = row.holder;
    return this.indexOf({ ...item, row }) >= 0;
  }

  /**
   * @param {Address} address
   * @param {Item | undefined} selected
   */
  show(address, selected) {
    this.selected = selected;
    if (selected?.row?.holder && this.indexOf(selected) < 0) {
      this.unfoldTo(selected.row);
      this.listLines();
    }
    this.columns = columnsOf(address, this.matches.rows);
    const isFlags = columnSetOf(address) === FLAGS_SET;
    this.view.className = `matrix ${isFlags ? "of-flags" : this.columns.length > 8 ? "of-many" : this.columns.length > 4 ? "of-several" : "of-few"}`;
    this.view.style.setProperty("--columns", String(this.columns.length));
    this.drawTitles(address);
    this.drawLines();
    this.reveal(this.indexOf(selected));
  }

  /** @param {number} index */
  reveal(index) {
    const room = this.view.clientHeight - byId("matrix-head").offsetHeight;
    const top = index * LINE_HEIGHT;
    const now = this.view.scrollTop;
    if (index < 0) return;
    if (top < now - LINE_HEIGHT || top > now + room) this.view.scrollTop = top - room / 3;
    else this.view.scrollTop = Math.min(top, Math.max(now, top + LINE_HEIGHT - room));
    this.drawLines();
  }

  /** @param {Address} address */
  drawTitles(address) {
    /** @type {(name: string, label: string) => HTMLElement} */
    const plain = (name, label) => element("span", { class: name, role: "columnheader" }, label);
    const titles = this.columns.map((column) => {
      const filter = filterOf(column, address.search);
      const next = filter === "no" ? "all again" : filter ? "the rest" : "those with yes";
      return element("span", { class: "cell", role: "columnheader" }, element("button", {
        "data-key": column.terms[0], "aria-pressed": filter !== undefined, title: `${column.description}\nClick for ${next}.`,
        click: () => go({ search: nextFilter(column, address.search), question: column.question }),
      }, element("span", { class: "label" }, column.label), filter && element("span", { class: "filter" }, filter === "yes" ? "yes" : "not")));
    });
    fill(byId("matrix-head"), plain("name", "Property"), plain("type", "Type"), data.explainsInFull && plain("value", "Default"),
      titles, data.hasUses && plain("uses", "Uses"));
  }

  drawLines() {
    const first = Math.max(0, Math.floor(this.view.scrollTop / LINE_HEIGHT) - SPARE_LINES);
    const count = Math.ceil(this.view.clientHeight / LINE_HEIGHT) + 2 * SPARE_LINES;
    const body = byId("matrix-body");
    body.style.height = `${this.lines.length * LINE_HEIGHT}px`;
    body.style.paddingTop = `${first * LINE_HEIGHT}px`;
    const { question } = currentAddress();
    fill(body, this.lines.slice(first, first + count).map((line, offset) => {
      const isSelected = isSameItem(line, this.selected);
      return element("div", {
        class: `line ${line.row ? "property" : line.method ? "function" : "heading"}`, id: isSelected ? "selected-line" : undefined,
        role: "row", "aria-rowindex": first + offset + 2, "aria-selected": isSelected, "aria-level": line.row ? line.row.depth + 2 : line.method ? 2 : 1,
        "aria-expanded": line.row?.members && this.unfolded.has(line.row),
        click: (event) => this.handleClick(line, /** @type {Element} */ (event.target)),
      }, line.row ? this.cellsOf(line.row, isSelected ? question : "") : this.captionOf(line));
    }));
    // Once a type's heading has scrolled away, the first title stands in for it.
    const topLine = this.lines[Math.floor(this.view.scrollTop / LINE_HEIGHT)];
    byId("matrix-head").firstElementChild?.replaceChildren(this.view.scrollTop > 0 && topLine ? topLine.type.name : "Property");
    this.view.setAttribute("aria-rowcount", String(this.lines.length + 1));
    this.view.setAttribute("aria-activedescendant", this.selected ? "selected-line" : "");
  }

  /** @param {Item} item */
  captionOf({ type, method }) {
    const remark = method ? "function" : type.parentName ? `${type.kind}, from ${type.parentName}` : type.kind;
    return element("span", { class: "caption", role: "gridcell" },
      element("span", { class: "label" }, method?.name ?? type.name), element("span", { class: "muted clip" }, remark));
  }

  /**
   * @param {Row} row
   * @param {string} question
   */
  cellsOf(row, question) {
    const verdicts = this.columns.map((column) => {
      const shape = column.shapeOf(row);
      const isAsked = column.question === question && question !== "flags";
      return element("span", { class: isAsked ? "cell asked" : "cell", role: "gridcell", "data-question": column.question },
        shape && mark(shape, column.isFaint(row)));
    });
    return [
      element("span", { class: row.profile.isPlain ? "name plain" : "name", role: "rowheader", style: `--depth: ${row.depth}`, title: row.subject },
        element("span", { class: "fold" }, row.members && mark("chevron")), element("span", { class: "label" }, row.label)),
      element("span", { class: "type muted clip", role: "gridcell", title: row.typeName }, row.typeName),
      data.explainsInFull && element("span", { class: "value clip", role: "gridcell", title: row.value, "data-question": "uses" }, row.value),
      ...verdicts,
      data.hasUses && element("span", { class: "uses", role: "gridcell", "data-question": "uses" }, row.useCount && numeral(row.useCount)),
    ];
  }

  /** @param {Row} row */
  toggle(row) {
    if (!this.unfolded.delete(row)) this.unfolded.add(row);
    this.listLines();
    this.drawLines();
  }

  /**
   * @param {Item} line
   * @param {Element} target
   */
  handleClick(line, target) {
    if (line.row?.members && target.closest(".fold")) this.toggle(line.row);
    else go({ ...selecting(line), question: target.closest("[data-question]")?.getAttribute("data-question") ?? currentAddress().question });
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    if (event.target !== this.view || event.altKey || event.ctrlKey || event.metaKey || !this.lines.length) return;
    const index = this.indexOf(this.selected);
    const page = Math.floor(this.view.clientHeight / LINE_HEIGHT) - 3;
    const line = { ArrowDown: index + 1, ArrowUp: index - 1, PageDown: index + page, PageUp: index - page, Home: 0, End: Infinity }[event.key];
    const sideways = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (line !== undefined) {
      go(selecting(this.lines[Math.max(0, Math.min(line, this.lines.length - 1))]), this.selected ? "replace" : "push");
    } else if (sideways) {
      const column = this.columns.findIndex(({ question }) => question === currentAddress().question);
      go({ question: this.columns[Math.min(column + sideways, this.columns.length - 1)]?.question ?? "" }, "replace");
    } else if (event.key === "Enter" && this.selected?.row?.members) {
      this.toggle(this.selected.row);
    } else {
      return;
    }
    event.preventDefault();
  }
}
