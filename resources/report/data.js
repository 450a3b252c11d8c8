// A row is a list of indices into shared tables: see PageRow.h and PageData.cpp.
const data = JSON.parse(byId("data").textContent);
byId("data").remove();

const FIRST_TEXT = 3;
const TEXTS = ["heading", "scopes", "category", "entries", "comment", "viewPath"];
const VALUES = ["name", "type", "object", "owner", "file", "line"];
const COLUMN = Object.fromEntries([...TEXTS, ...VALUES].map((name, index) => [name, FIRST_TEXT + index]));
// A row's chains: one for each question, then these.
const CHAIN = { flags: data.questions.length, mirrors: data.questions.length + 1, source: data.questions.length + 2 };
const FIRST_OPERATION = 2;

// Everywhere else a row is its index.
const depthOf = (row) => data.rows[row][0];
const standingOf = (row) => data.standings[data.rows[row][1]];
const textOf = (row, column) => data.texts[data.rows[row][COLUMN[column]]];
const labelOf = (row) => textOf(row, "viewPath") || textOf(row, "name");
const properties = [...data.rows.keys()].filter((row) => depthOf(row) === 0);

function verdictOf(row, question) {
  return { y: "yes", n: "no", u: "unknown" }[standingOf(row).verdicts[question]] ?? "partly";
}

function placeOf(row) {
  return [textOf(row, "file"), textOf(row, "line")].filter(Boolean).join(":");
}

function membersOf(row) {
  const members = [];
  for (let next = row + 1; next < data.rows.length && depthOf(next) > depthOf(row); ++next) {
    if (depthOf(next) === depthOf(row) + 1) members.push(next);
  }
  return members;
}

// "Flicker.Rate".
function pathOf(row) {
  let parent = row;
  while (parent >= 0 && depthOf(parent) >= Math.max(depthOf(row), 1)) --parent;
  return parent === row ? labelOf(row) : `${pathOf(parent)}.${labelOf(row)}`;
}

// The parts of one explanation, with this row's values in their blanks.
function chainOf(row, chain) {
  const valueOf = (_, digit) => data.texts[data.rows[row][COLUMN.name + digit.charCodeAt(0) - "0".charCodeAt(0)]];
  const filled = ([key, text]) => [key, text.replace(/\u0001(.)/g, valueOf)];
  const parts = data.chains[data.reasons[data.rows[row][2]][chain]];
  return parts.map((part) => Object.fromEntries(Object.entries(data.parts[part]).map(filled)));
}
