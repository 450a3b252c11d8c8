/**
 * @typedef {object} Column
 * @property {string} label
 * @property {string} description
 * @property {string} question What the panel answers after a click in the column.
 * @property {string[]} terms A click on the title searches for the first; the others mean the same.
 * @property {(row: Row) => Shape | undefined} shapeOf
 * @property {(row: Row) => boolean} isFaint
 */

const FLAGS_SET = "Flags";
const COLUMN_SETS = [...data.sets.filter((set) => data.questions.some(({ sets }) => sets.includes(set))), FLAGS_SET];

/** @type {Column[]} One for each question. */
const VERDICT_COLUMNS = data.questions.map((question, index) => ({
  label: question.label,
  description: question.description,
  question: question.path,
  terms: question.words.map((word) => `is:${word}`),
  shapeOf: (row) => row.profile.verdicts[index],
  isFaint: ({ profile }) => profile.verdicts[index] === "no" && (question.noIsOrdinary || profile.isPlain),
}));

/** @type {(flag: Flag) => Column} */
function flagColumn(flag) {
  return {
    label: flag.name,
    description: flag.meaning,
    question: "flags",
    terms: [`flag:${flag.name}`],
    shapeOf: (row) => (row.profile.flags.has(flag) ? "yes" : undefined),
    isFaint: () => false,
  };
}

/** @param {Address} address */
const columnSetOf = ({ columns }) => (COLUMN_SETS.includes(columns) ? columns : COLUMN_SETS[0]);

/**
 * Of the flags, only those that one of the rows has or that the search names.
 * @param {Address} address
 * @param {Row[]} rows
 */
function columnsOf(address, rows) {
  const set = columnSetOf(address);
  if (set !== FLAGS_SET) return VERDICT_COLUMNS.filter((_, index) => data.questions[index].sets.includes(set));
  const inView = new Set([...new Set(rows.map((row) => row.profile))].flatMap((profile) => [...profile.flags]));
  return data.flags.filter((flag) => inView.has(flag) || filterOf(flagColumn(flag), address.search)).map(flagColumn);
}

/** @type {(column: Column, token: string) => boolean} */
const isTermOf = (column, token) => column.terms.map(lowered).includes(lowered(token.replace(/^-/, "")));

/** @type {(column: Column, query: string) => "yes" | "no" | undefined} */
function filterOf(column, query) {
  const token = tokensOf(query).find((each) => isTermOf(column, each));
  return token === undefined ? undefined : token.startsWith("-") ? "no" : "yes";
}

/**
 * A column's title asks for yes, then for the rest, then for all again.
 * @param {Column} column
 * @param {string} query
 */
function nextFilter(column, query) {
  const filter = filterOf(column, query);
  const next = filter === "no" ? [] : [`${filter ? "-" : ""}${column.terms[0]}`];
  return [...tokensOf(query).filter((token) => !isTermOf(column, token)), ...next].join(" ");
}
