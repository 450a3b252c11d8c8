// Reads what core/output/html/PageIndex.cpp writes.

/** @typedef {"yes" | "no" | "unknown" | "partly"} Verdict */
/** @typedef {[number, ...unknown[]]} StoredMessage A phrase's number, then its arguments. */
/** @typedef {{texts: string[], phrases: [id: string, english: string][]}} Tables */
/** @typedef {{name: string, displayName: string}} Named */
/** @typedef {{name: string, bit: number, meaning: string}} Flag */
/**
 * @typedef {object} Question
 * @property {string} path
 * @property {string} group
 * @property {string} label
 * @property {string} description
 * @property {string} yes
 * @property {string} no
 * @property {boolean} noIsOrdinary
 * @property {string[]} words
 * @property {string[]} sets
 */
/**
 * @typedef {object} StoredIndex
 * @property {number} blockSize
 * @property {boolean} explainsInFull
 * @property {boolean} hasUses
 * @property {string} usesCaveat
 * @property {Question[]} questions
 * @property {string[]} sets
 * @property {string[]} states
 * @property {string[]} useStates
 * @property {Flag[]} flags
 * @property {[id: string, title: string][]} checks
 * @property {number[][]} rows
 * @property {string[]} rowBlocks
 * @property {[number, number, number, number, number, StoredMessage][]} findings
 * @property {string[]} findingBlocks
 * @property {StoredType[]} types
 * @property {number} listedTypeCount
 */
/** @typedef {[number, number, number, number, number, number, number, number, number, number[], number[]]} StoredType */

/** @type {StoredIndex & Tables} */
const data = JSON.parse(byId("data").textContent ?? "");
byId("data").remove();

/**
 * @param {StoredMessage} message
 * @param {Tables} tables
 * @param {string[]} ownNames What negative arguments stand for.
 * @returns {string}
 */
function worded([phrase, ...values], tables, ownNames = []) {
  return tables.phrases[phrase][1].replace(/%([1-9])/g, (place, digit) => {
    const value = values[digit - 1];
    if (typeof value === "number") return value < 0 ? ownNames[-1 - value] : tables.texts[value];
    return value ? worded(/** @type {StoredMessage} */ (value), tables, ownNames) : place;
  });
}

/** @type {(file: string, line: number) => string} */
const placeText = (file, line) => (line ? `${file}:${line}` : file);

/**
 * @template T
 * @param {number[]} numbers Threes of a name, a DisplayName and one more.
 * @param {(third: number) => T} readThird
 */
function namedThrees(numbers, readThird) {
  return Array.from({ length: numbers.length / 3 }, (_, index) => ({
    name: data.texts[numbers[3 * index]],
    displayName: data.texts[numbers[3 * index + 1]],
    ...readThird(numbers[3 * index + 2]),
  }));
}

class Type {
  /** @param {StoredType} stored */
  constructor([name, kind, parentName, file, module, plugin, displayName, line, parent, functions, members]) {
    this.name = data.texts[name];
    this.kind = data.texts[kind];
    this.parentName = data.texts[parentName];
    this.file = data.texts[file];
    this.module = data.texts[module];
    this.plugin = data.texts[plugin];
    this.displayName = data.texts[displayName];
    this.line = line;
    this.parentNumber = parent;
    this.functions = namedThrees(functions, (number) => ({ line: number }));
    /** Only a struct's. */
    this.members = namedThrees(members, (number) => ({ structNumber: number }));
    /** @type {Row[]} */
    this.rows = [];
  }

  /** @returns {Type | undefined} */
  get parent() { return types[this.parentNumber - 1]; }
}

/** What many rows have in common. */
class Profile {
  /** @param {string} stored */
  constructor(stored) {
    const [letters, states, hex, kind] = stored.split(" ");
    /** @type {Verdict[]} As they are shown. */
    this.verdicts = [...letters].map((letter) => (letter === "y" ? "yes" : letter === "n" ? "no" : letter === "u" ? "unknown" : "partly"));
    /** @type {Verdict[]} Of the property itself, whatever its members answer. */
    this.ownVerdicts = [...letters.toLowerCase()].map((letter) => (letter === "y" ? "yes" : letter === "n" ? "no" : "unknown"));
    this.states = new Set(data.states.filter((_, state) => states[state] === "1"));
    this.hex = hex;
    this.flags = new Set(data.flags.filter(({ bit }) => (BigInt(hex) >> BigInt(bit)) & 1n));
    this.isBoolean = kind === "bool";
    this.isPlain = this.states.has("plain");
  }
}

/**
 * @template K, V
 * @param {(key: K) => V} compute
 * @returns {(key: K) => V}
 */
function memoised(compute) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

const profileAt = memoised((/** @type {number} */ text) => new Profile(data.texts[text]));

/** A property, or a member of its struct. */
class Row {
  /**
   * @param {number[]} stored
   * @param {number} index
   */
  constructor([name, object, line, typeName, profile, entries = 0, struct = 0, value = 0, uses = 0, owner = 0, holder = 0, path = 0], index) {
    this.index = index;
    this.name = data.texts[name];
    this.label = data.texts[path] || this.name;
    this.typeName = data.texts[typeName];
    this.object = types[object - 1];
    this.owner = types[(owner || object) - 1];
    this.line = line;
    this.profile = profileAt(profile);
    /** Specifiers and metadata, as lines of key=value. */
    this.entries = data.texts[entries];
    /** @type {Type | undefined} */
    this.struct = types[struct - 1];
    this.value = data.texts[value];
    this.useCount = uses;
    this.holderIndex = holder - 1;
    /** @type {Row[] | undefined} Those that the report lists. */
    this.members = undefined;
  }

  /** @returns {Row | undefined} */
  get holder() { return allRows[this.holderIndex]; }
  /** @returns {number} */
  get depth() { return this.holder ? this.holder.depth + 1 : 0; }
  /** @returns {string} "Flicker.Rate". */
  get path() { return this.holder ? `${this.holder.path}.${this.name}` : this.label; }
  get subject() { return `${this.object.name}::${this.path}`; }
  get place() { return placeText(this.owner.file, this.line); }
}

const checkTitles = new Map(data.checks);

class Finding {
  /**
   * @param {StoredIndex["findings"][number]} stored
   * @param {number} index
   */
  constructor([id, severity, file, line, subject, message], index) {
    this.index = index;
    this.id = data.texts[id];
    this.severity = data.texts[severity];
    this.file = data.texts[file];
    this.place = placeText(this.file, line);
    this.subject = data.texts[subject];
    this.message = message;
  }

  get text() { return worded(this.message, data); }
  get title() { return checkTitles.get(this.id) ?? `Problem in reading: ${this.id.replaceAll("-", " ")}`; }
  /** @returns {Shape} */
  get shape() { return this.severity === "error" ? "no" : this.severity === "warning" ? "caution" : "info"; }
}

const types = data.types.map((stored) => new Type(stored));
const listedTypes = types.slice(0, data.listedTypeCount);
// A row's first three numbers are differences from those of the row before.
for (let row = 1; row < data.rows.length; ++row) {
  for (const column of [0, 1, 2]) data.rows[row][column] += data.rows[row - 1][column];
}
const allRows = data.rows.map((stored, index) => new Row(stored, index));
const properties = allRows.filter((row) => !row.holder);
const findings = data.findings.map((stored, index) => new Finding(stored, index));
for (const row of allRows) (row.holder ? (row.holder.members ??= []) : row.object.rows).push(row);
