// All that the page shows follows from its address, so that links, Back and reload work.

/**
 * @typedef {object} Address An empty field has its default.
 * @property {string} view "properties" or "findings"; else the summary.
 * @property {string} search
 * @property {string} columns The title of a set.
 * @property {string} select "Type", "Type::Property.Member" or "Type::Function".
 * @property {string} file Tells two types of one name apart.
 * @property {string} question A question's path, "flags", "uses" or "mirrors".
 * @property {string} finding Counts from 1.
 */

/** @type {Address} */
const HOME = { view: "", search: "", columns: "", select: "", file: "", question: "", finding: "" };
const NO_SELECTION = { select: "", file: "", finding: "" };

/** @returns {Address} */
function currentAddress() {
  return { ...HOME, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** @param {Partial<Address>} changes */
function linkTo(changes) {
  const fields = Object.entries({ ...currentAddress(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(fields)}`.replaceAll("%3A", ":");
}

/**
 * @param {Partial<Address>} changes
 * @param {"push" | "replace"} entry Typing and the arrow keys replace, so that Back does not undo them one by one.
 */
function go(changes, entry = "push") {
  const link = linkTo(changes);
  if (link === linkTo({})) return;
  if (entry === "push") history.pushState(null, "", link);
  else history.replaceState(null, "", link);
  dispatchEvent(new Event("hashchange"));
}

/** @typedef {{type: Type, row?: Row, method?: Type["functions"][number]}} Item A type, or one of its rows or functions. */

const typesNamed = memoised((/** @type {string} */ name) => types.filter((type) => type.name === name));

/** @param {Item} item */
function selecting({ type, row, method }) {
  const select = row?.subject ?? (method ? `${type.name}::${method.name}` : type.name);
  return { view: "properties", select, file: typesNamed(type.name).length > 1 ? type.file : "", finding: "" };
}

/** @type {(rows: Row[] | undefined, path: string) => Row | undefined} */
function rowAt(rows, path) {
  const holder = rows?.find((row) => path.startsWith(`${row.path}.`));
  return rows?.find((row) => row.path === path) ?? (holder && rowAt(holder.members, path));
}

/** @type {(subject: string, file: string) => Item | undefined} */
function findItem(subject, file) {
  const [, typeName, path] = subject.match(/^(.*?)(?:::(.*))?$/s) ?? [];
  const type = typesNamed(typeName).find((each) => each.file === file) ?? typesNamed(typeName)[0];
  if (!type || !path) return type && { type };
  const row = rowAt(type.rows, path);
  const method = type.functions.find(({ name }) => name === path);
  return row ? { type, row } : method && { type, method };
}

/** @type {(a: Item | undefined, b: Item | undefined) => boolean} */
const isSameItem = (a, b) => a?.type === b?.type && a?.row === b?.row && a?.method === b?.method;
