// The table. Only the lines in view exist as elements, so its size does not matter.
const ROW_HEIGHT = 28;
// Nearly every property has these, so the flags column leaves them to the Flags tab.
const isRoutineFlag = (name) => /^(NativeAccessSpecifier|UObjectWrapper|TObjectPtr)/.test(name);

class Matrix {
  constructor({ onSelect, onColumn }) {
    this.view = byId("matrix");
    this.body = byId("matrix-body");
    this.onSelect = onSelect;
    this.expanded = new Set();
    this.matches = [];
    // A row, or the complement of the row whose type the line is the heading of.
    this.lines = [];
    this.row = null;
    this.question = 0;
    this.titles = data.questions.map(({ id, label, description }) => element(
      "button", { role: "columnheader", title: `${description} Click to filter.`, click: () => onColumn(id) },
      element("span", {}, label)));
    const title = (text, style) => element("div", { role: "columnheader", class: style }, text);
    byId("matrix-head").append(title("Property"), title("Type"), ...this.titles, title("Flags", "flags"));
    this.view.addEventListener("scroll", () => this.draw());
    this.view.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.draw()).observe(this.view);
  }

  show(matches, tokens) {
    this.matches = matches;
    data.questions.forEach(({ id }, index) => {
      this.titles[index].setAttribute("aria-pressed", tokens.includes(`is:${id}`) || tokens.includes(`-is:${id}`));
    });
    this.view.scrollTop = 0;
    this.layOut();
  }

  layOut() {
    this.lines = [];
    const add = (row) => {
      this.lines.push(row);
      if (this.expanded.has(row)) membersOf(row).forEach(add);
    };
    let heading;
    for (const row of this.matches) {
      if (heading !== data.rows[row][COLUMN.heading]) this.lines.push(~row);
      heading = data.rows[row][COLUMN.heading];
      add(row);
    }
    this.body.style.height = `${this.lines.length * ROW_HEIGHT}px`;
    this.view.setAttribute("aria-rowcount", this.lines.length);
    this.draw();
  }

  draw() {
    const margin = 8;
    const first = Math.max(0, Math.floor(this.view.scrollTop / ROW_HEIGHT) - margin);
    const count = Math.ceil(this.view.clientHeight / ROW_HEIGHT) + 2 * margin;
    const nodes = this.lines.slice(first, first + count).map((line, offset) => {
      const node = line < 0 ? this.headingLine(~line) : this.propertyLine(line);
      node.style.top = `${(first + offset) * ROW_HEIGHT}px`;
      node.classList.toggle("first", first + offset === 0);
      return node;
    });
    this.body.replaceChildren(...(nodes.length ? nodes : [element("p", { class: "empty" }, "No property matches.")]));
  }

  headingLine(row) {
    const name = textOf(row, "object");
    const [kind, ...rest] = textOf(row, "heading").split(" ");
    return element("div", { class: "row heading", role: "row" },
      element("strong", {}, name),
      element("span", { class: "muted clip" }, rest.join(" ").slice(name.length).replace(" : ", "from ") || kind),
      element("span", { class: "muted module" }, textOf(row, "scopes").split("\n")[0]));
  }

  propertyLine(row) {
    const { plain, opens, flags, bits } = standingOf(row);
    const type = bits ? `${textOf(row, "type")}:${bits}` : textOf(row, "type");
    const cells = data.questions.map(({ title }, question) => element("div", {
      class: row === this.row && question === this.question ? "cell current" : "cell",
      role: "gridcell",
      title: `${title}: ${verdictOf(row, question)}`,
      "data-question": question,
    }, mark(verdictOf(row, question))));
    const name = element("div", { class: "name", role: "rowheader", style: `--depth: ${depthOf(row)}` },
      element("span", { class: "toggle" }, opens && mark("chevron")),
      element("span", { class: "clip", title: labelOf(row) }, labelOf(row)),
      plain && element("span", { class: "tag" }, "no UPROPERTY"));
    return element("div", {
      class: plain ? "row plain" : "row",
      role: "row",
      "aria-selected": row === this.row,
      "aria-expanded": opens && this.expanded.has(row),
      click: ({ target }) => {
        if (opens && target.closest(".toggle")) this.toggle(row);
        else this.select(row, Number(target.closest(".cell")?.dataset.question ?? this.question));
      },
    }, name, element("div", { class: "type clip", title: textOf(row, "type") }, type), cells,
    element("div", { class: "flags clip", title: flags }, flags.split(" ").filter((flag) => !isRoutineFlag(flag)).join(", ")));
  }

  toggle(row) {
    if (!this.expanded.delete(row)) this.expanded.add(row);
    this.layOut();
  }

  // `question` may also be CHAIN.flags or CHAIN.mirrors, which have no column.
  select(row, question = this.question) {
    this.row = row;
    this.question = question;
    const top = this.lines.indexOf(row) * ROW_HEIGHT;
    const room = this.view.clientHeight - byId("matrix-head").offsetHeight - ROW_HEIGHT;
    if (top >= 0) this.view.scrollTop = Math.max(top - room, Math.min(this.view.scrollTop, top - ROW_HEIGHT));
    this.draw();
    this.onSelect(row, question);
  }

  move(distance) {
    let line = Math.max(1, Math.min(this.lines.length - 1, this.lines.indexOf(this.row) + distance));
    if (this.lines[line] < 0) line += Math.sign(distance);
    if (line < this.lines.length) this.select(this.lines[line]);
  }

  press(event) {
    const page = Math.floor(this.view.clientHeight / ROW_HEIGHT) - 3;
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const turns = { ArrowLeft: -1, ArrowRight: 1 };
    if (event.target !== this.view || this.row === null) return;
    if (event.key in moves) this.move(moves[event.key]);
    else if (event.key in turns) this.select(this.row, Math.max(0, Math.min(CHAIN.flags, this.question + turns[event.key])));
    else if (event.key === "Enter" || event.key === " ") this.toggle(this.row);
    else return;
    event.preventDefault();
  }
}
