// The syntax and meaning of core/search. Each term becomes a test of a row.
class SearchError extends Error {}

// Only ASCII letters lose their case. Most text has no others, and takes the faster way.
const lowered = (text) => /[^\0-\x7f]/.test(text) ? text.replace(/[A-Z]+/g, lowered) : text.toLowerCase();
const isNameCharacter = (character) => character !== undefined && /[\w\u0080-\uffff]/.test(character);

// Rows share their texts, so each is tested once at most.
function inColumns(columns, test) {
  const [UNTESTED, PASSED, FAILED] = [0, 1, 2];
  const results = new Uint8Array(data.texts.length);
  const indices = columns.map((name) => COLUMN[name]);
  return (row) => indices.some((column) => {
    const text = data.rows[row][column];
    if (results[text] === UNTESTED) results[text] = test(data.texts[text], text) ? PASSED : FAILED;
    return results[text] === PASSED;
  });
}

const loweredTexts = new Array(data.texts.length);
const containing = (part) => (text, index) => (loweredTexts[index] ??= lowered(text)).includes(part);

function inStanding(test) {
  const results = data.standings.map(test);
  return (row) => results[data.rows[row][1]];
}

function beginsName(text, start) {
  if (!isNameCharacter(text[start - 1])) return true;
  return "AUFETI".includes(text[start - 1]) && /[A-Z]/.test(text[start]) && !isNameCharacter(text[start - 2]);
}

function containsName(text, name) {
  const lower = lowered(text);
  for (let start = lower.indexOf(name); start >= 0; start = lower.indexOf(name, start + 1)) {
    if (beginsName(text, start) && !isNameCharacter(text[start + name.length])) return true;
  }
  return false;
}

const either = (first, second) => (row) => first(row) || second(row);

const KEYED_TERMS = {
  is(value) {
    const state = data.states.findIndex((name) => lowered(name) === value);
    if (state < 0) throw new SearchError(`is:${value} is not known. After is: comes one of ${data.states.join(", ")}.`);
    return inStanding((standing) => standing.states[state] === "1");
  },
  flag(value) {
    const flag = data.flags.find((name) => lowered(name) === value.replace(/^cpf_/, ""));
    if (!flag) throw new SearchError(`flag:${value} is not one of the CPF_ flags. To look for a specifier, write meta:${value}.`);
    return inStanding((standing) => standing.flags.split(" ").includes(flag));
  },
  type(value) {
    const named = inColumns(["type"], (text) => containsName(text, value));
    return value === "bool" ? either(named, inStanding((standing) => standing.boolean)) : named;
  },
  in(value) {
    const isType = (name) => lowered(name) === value || (lowered(name.slice(1)) === value && beginsName(name, 1));
    const isScope = (scopes) => lowered(scopes).split("\n").includes(value);
    return either(inColumns(["object", "owner"], isType), inColumns(["scopes"], isScope));
  },
  meta(value) {
    const [key, ...rest] = value.split("=");
    return inColumns(["entries"], (entries) => {
      const entry = lowered(entries).split("\n").find((line) => line === key || line.startsWith(`${key}=`));
      return entry !== undefined && entry.slice(key.length + 1).includes(rest.join("="));
    });
  },
};

function termOf(token) {
  const plain = (text) => lowered(text.replaceAll('"', ""));
  const [, head, tail] = token.match(/^([^:"]*):(.*)$/) ?? [];
  if (head === undefined) return inColumns(["name", "type", "object", "owner", "category"], containing(plain(token)));
  const [key, value] = [plain(head), plain(tail)];
  if (value.startsWith(":")) {
    const inType = inColumns(["object", "owner"], containing(key));
    const named = inColumns(["name"], containing(value.slice(1)));
    return (row) => inType(row) && named(row);
  }
  if (!Object.hasOwn(KEYED_TERMS, key)) {
    throw new SearchError(`${head}: is not known. Use is:, flag:, type:, in: or meta:, or put the text in quotes.`);
  }
  if (!value) throw new SearchError(`${head}: needs a value directly after the colon.`);
  return KEYED_TERMS[key](value);
}

const tokensOf = (query) => query.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];

// The properties that match, in order. Throws a SearchError that names the term it cannot read.
function search(query) {
  const tests = tokensOf(query).filter((token) => !/^-?"*$/.test(token)).map((token) => {
    const negated = token.startsWith("-");
    const test = termOf(negated ? token.slice(1) : token);
    return negated ? (row) => !test(row) : test;
  });
  return properties.filter((row) => tests.every((test) => test(row)));
}
