// Compares typed text, which is in lower case, with names as core/search/Names.cpp does.

/**
 * Only ASCII letters lose their case. Most text has no others, and takes the faster way.
 * @type {(text: string) => string}
 */
const lowered = (text) => (/[\u0080-\uffff]/.test(text) ? text.replace(/[A-Z]+/g, lowered) : text.toLowerCase());

/** @param {string | undefined} character */
const isNameCharacter = (character) => character !== undefined && /[\w\u0080-\uffff]/.test(character);

/** @type {(text: string, start: number) => boolean} */
function beginsName(text, start) {
  if (!isNameCharacter(text[start - 1])) return true;
  return "AUFETI".includes(text[start - 1]) && /[A-Z]/.test(text[start]) && !isNameCharacter(text[start - 2]);
}

/** @type {(text: string, typed: string) => boolean} */
function containsName(text, typed) {
  const lower = lowered(text);
  for (let start = lower.indexOf(typed); start >= 0; start = lower.indexOf(typed, start + 1)) {
    if (beginsName(text, start) && !isNameCharacter(text[start + typed.length])) return true;
  }
  return false;
}

/** @type {(text: string, typed: string) => boolean} */
const isName = (text, typed) => lowered(text) === typed || (lowered(text.slice(1)) === typed && beginsName(text, 1));

const DESCRIBING_KEYS = ["category", "replicatedusing", "blueprintgetter", "blueprintsetter", "getter", "setter"];

/** The entries of a row in lower case, and those that a plain word looks at. */
const entriesIn = memoised((/** @type {string} */ lines) => {
  const pairs = lowered(lines).split("\n").map((line) => {
    const [key, ...rest] = line.split("=");
    return { key, value: rest.join("=") };
  });
  /** @param {string[]} keys */
  const valuesOf = (keys) => pairs.filter(({ key }) => keys.includes(key)).map(({ value }) => value).join("\n");
  return { pairs, displayName: valuesOf(["displayname"]), description: valuesOf(DESCRIBING_KEYS) };
});

/** One typed word, or several in quotes. */
class TypedName {
  /** @param {string} typed */
  constructor(typed) {
    this.typed = typed;
    // A typed space stands for a space, an underscore or nothing, as the editor adds spaces to SpreadAngle.
    const literal = typed.replace(/[^\w ]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const eitherCase = literal.replace(/\\u.{4}|[a-z]/g, (part) => (part.length > 1 ? part : `[${part}${part.toUpperCase()}]`));
    this.asPart = new RegExp(eitherCase);
    this.asWords = new RegExp(eitherCase.replace(/ +/g, (spaces) => `[ _]{0,${spaces.length}}`));
  }

  /** @param {string} text */
  isIn(text) { return this.asPart.test(text); }
  /** @param {Named} named */
  names({ name, displayName }) { return this.asWords.test(name) || (displayName !== "" && this.isIn(displayName)); }
  /** @param {Row} row */
  namesRow(row) { return this.names({ name: row.name, displayName: entriesIn(row.entries).displayName }); }

  /** @param {Type} type Its DisplayName does not count. */
  namesType({ name, kind }) {
    // Logs give a Blueprint's class, whose name ends in _C.
    return this.asWords.test(name) || (kind === "Blueprint" && ["_", "_c"].some((end) => lowered(name) + end === this.typed));
  }

  /** @param {Row} row */
  namesObjectOrOwner({ object, owner }) { return this.namesType(object) || (owner !== object && this.namesType(owner)); }
}

/**
 * Each struct is looked at once for a part, since paths through structs can multiply without end.
 * @param {Type | undefined} struct
 * @param {TypedName[]} parts
 */
function holdsMemberPath(struct, parts) {
  let holders = new Set([struct]);
  for (const part of parts) {
    /** @type {Set<Type | undefined>} */
    const next = new Set();
    for (let holder of holders) {
      for (; holder; holder = holder.parent) {
        for (const member of holder.members) if (part.names(member)) next.add(types[member.structNumber - 1]);
      }
    }
    holders = next;
  }
  return holders.size > 0;
}
