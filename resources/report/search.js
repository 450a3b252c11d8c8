// The syntax and meaning of core/search. tests/data/search/queries.json holds both to the same answers.

class SearchError extends Error {}

/**
 * @typedef {object} Term
 * @property {(row: Row) => boolean} holdsFor
 * @property {(row: Row) => TypedName[] | undefined} [memberPathIn]
 * @property {(type: Type) => boolean} [holdsForType] Missing where the term says nothing about types and functions.
 * @property {(type: Type) => boolean} [namesType]
 * @property {(owner: Type, named: Named) => boolean} [namesFunction]
 */

const LONGEST_QUERY = 1000;

/** @type {Record<string, (value: string, typed: string) => Term>} */
const KEYED_TERMS = {
  is(value, typed) {
    const state = data.states.find((name) => lowered(name) === value);
    if (!state) throw new SearchError(`is:${typed} is not known. After is: comes one of ${data.states.join(", ")}.`);
    if (!data.hasUses && data.useStates.includes(state)) throw new SearchError(`is:${typed} needs a report that was written with --uses.`);
    return { holdsFor: (row) => row.profile.states.has(state) };
  },
  flag(value, typed) {
    const flag = data.flags.find(({ name }) => lowered(name) === value.replace(/^cpf_/, ""));
    if (!flag) throw new SearchError(`flag:${typed} is not one of the CPF_ flags. To look for a specifier, write meta:${typed}.`);
    return { holdsFor: (row) => row.profile.flags.has(flag) };
  },
  type(value) {
    const hasName = memoised((/** @type {string} */ typeName) => containsName(typeName, value));
    return { holdsFor: (row) => hasName(row.typeName) || (value === "bool" && row.profile.isBoolean) };
  },
  in(value) {
    const liesIn = memoised((/** @type {Type} */ type) =>
      isName(type.name, value) || lowered(type.module) === value || lowered(type.plugin) === value);
    return { holdsFor: (row) => liesIn(row.object) || liesIn(row.owner), holdsForType: liesIn };
  },
  meta(value) {
    const [wanted, ...rest] = value.split("=");
    return { holdsFor: (row) => entriesIn(row.entries).pairs.find(({ key }) => key === wanted)?.value.includes(rest.join("=")) ?? false };
  },
};

/** @type {(word: string) => Term} */
function partlyTerm(word) {
  if (!word) return { holdsFor: (row) => row.profile.verdicts.includes("partly") };
  const question = data.questions.findIndex(({ words }) => words.map(lowered).includes(lowered(word)));
  if (question < 0) throw new SearchError(`~${word} is not known. After ~ comes nothing or a question, as in ~animatable.`);
  return { holdsFor: (row) => row.profile.verdicts[question] === "partly" };
}

/**
 * @param {string} typed
 * @param {TypedName} [owner] What stands before the `::`.
 * @returns {Term}
 */
function nameTerm(typed, owner) {
  const name = new TypedName(typed);
  const path = /\.|^[^[]+\[/.test(typed) ? typed.split(".").map((part) => new TypedName(part.split("[")[0])) : [];
  /** @param {Row} row */
  const memberPathIn = (row) => {
    if (!path.length || (owner && !owner.namesObjectOrOwner(row))) return undefined;
    const startsHere = path[0].namesRow(row) || (path.length > 1 && path[0].isIn(row.typeName));
    if (startsHere && holdsMemberPath(row.struct, path.slice(1))) return path.slice(1);
    // ALamp.Glow is meant as ALamp::Glow.
    const startsAtOwner = !owner && path.length > 1 && path[0].typed && path[0].namesObjectOrOwner(row) && path[1].namesRow(row);
    return startsAtOwner && holdsMemberPath(row.struct, path.slice(2)) ? path.slice(2) : undefined;
  };
  if (owner) {
    return {
      holdsFor: (row) => (owner.namesObjectOrOwner(row) && name.namesRow(row)) || memberPathIn(row) !== undefined,
      memberPathIn,
      holdsForType: () => false,
      namesFunction: (type, named) => owner.namesType(type) && name.names(named),
    };
  }
  /** @param {Type} type */
  const namesType = (type) => name.namesType(type) || (type.displayName !== "" && name.isIn(type.displayName));
  return {
    holdsFor: (row) => name.namesRow(row) || name.isIn(row.typeName) || name.namesObjectOrOwner(row) ||
      name.isIn(entriesIn(row.entries).description) || memberPathIn(row) !== undefined,
    memberPathIn,
    holdsForType: namesType,
    namesType,
    namesFunction: (_, named) => name.names(named),
  };
}

/** @type {(token: string) => Term} */
function termOf(token) {
  if (token.startsWith("~")) return partlyTerm(token.slice(1));
  const [, key, tail] = token.match(/^([^:"]*):(.*)$/s) ?? [];
  if (key === undefined) return nameTerm(lowered(token.replaceAll('"', "")));
  const value = tail.replaceAll('"', "");
  if (value.startsWith(":")) return nameTerm(lowered(value.slice(1)), new TypedName(lowered(key)));
  if (!Object.hasOwn(KEYED_TERMS, lowered(key))) {
    throw new SearchError(`${key}: is not known. Use is:, flag:, type:, in: or meta:, or put the text in quotes.`);
  }
  if (!value) throw new SearchError(`${key}: needs a value directly after the colon.`);
  return KEYED_TERMS[lowered(key)](lowered(value), value);
}

/** @type {(query: string) => string[]} */
const tokensOf = (query) => query.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [];

/**
 * @typedef {object} Matches
 * @property {Row[]} rows
 * @property {Row[]} members Those below the rows that a term names.
 * @property {{type: Type, isNamed: boolean, functions: Type["functions"]}[]} named
 */

/** @type {(row: Row, parts: TypedName[]) => Row[]} */
function membersAt(row, [part, ...rest]) {
  return part ? (row.members ?? []).filter((member) => part.namesRow(member)).flatMap((member) => membersAt(member, rest)) : [row];
}

/**
 * @param {string} query
 * @returns {Matches}
 * @throws {SearchError} Names the term that it cannot read.
 */
function search(query) {
  if (new Blob([query]).size > LONGEST_QUERY) throw new SearchError(`A search can be at most ${LONGEST_QUERY} bytes long.`);
  // A lone dash or quote is a term that is still being typed.
  const terms = tokensOf(query).filter((token) => !/^-?"*$/.test(token))
    .map((token) => ({ ...termOf(token.replace(/^-/, "")), wanted: !token.startsWith("-") }));
  const rows = properties.filter((row) => terms.every((term) => term.holdsFor(row) === term.wanted));
  const members = terms.flatMap(({ memberPathIn, wanted }) => (wanted && memberPathIn ? rows : []).flatMap((row) => {
    const parts = row.members && memberPathIn?.(row);
    return parts?.length ? membersAt(row, parts) : [];
  }));

  /** @type {(type: Type, names: (term: Term) => boolean | undefined) => boolean} */
  const findsByName = (type, names) => terms.some((term) => term.wanted && names(term)) &&
    terms.every((term) => term.holdsForType && Boolean(names(term) || term.holdsForType(type)) === term.wanted);
  const named = (terms.length ? listedTypes : []).map((type) => ({
    type,
    isNamed: findsByName(type, (term) => term.namesType?.(type)),
    functions: type.functions.filter((each) => findsByName(type, (term) => term.namesFunction?.(type, each))),
  })).filter(({ isNamed, functions }) => isNamed || functions.length);
  return { rows, members, named };
}

/** @param {string} query Words, each of which may be negated. */
function searchFindings(query) {
  const words = tokensOf(lowered(query)).map((token) => token.replaceAll('"', "")).filter((token) => !/^-?$/.test(token));
  return !words.length ? findings : findings.filter(({ id, severity, title, text, place, subject }) => {
    const all = lowered([`check:${id};`, `severity:${severity}`, title, text, place, subject].join("\n"));
    return words.every((word) => all.includes(word.replace(/^-/, "").replace(/^check:.+/, "$&;")) !== word.startsWith("-"));
  });
}
