// Reads the blocks that core/output/html/DetailBlock.cpp writes. Numbers stand for the block's texts.

/** @typedef {[file: number, line: number]} StoredPlace */
/** @typedef {{outcome: string, text: StoredMessage, evidence?: StoredMessage, place?: StoredPlace, code?: number}} Step */
/** @typedef {{text: StoredMessage, edits?: {place: StoredPlace, diff: number, code: number}[]}} Fix */
/** @typedef {{title: StoredMessage, verdict?: Verdict, steps?: Step[], moments?: Step[]}} Section */
/**
 * @typedef {object} Answer
 * @property {StoredMessage} [headline]
 * @property {StoredMessage} [result] What a lost value is replaced by.
 * @property {{title: StoredMessage, value: number, place?: StoredPlace}[]} [details]
 * @property {Step[]} [steps]
 * @property {Fix[]} [fixes]
 * @property {Section[]} [sections]
 * @property {Step[]} [notes]
 */
/** @typedef {{kind?: StoredMessage, where?: StoredMessage, remark?: StoredMessage, value?: StoredMessage, place?: StoredPlace}} Use */
/**
 * @typedef {object} RowDetails
 * @property {number} answers One of the block's lists, which has one of its answers for each question.
 * @property {number} [mirrors]
 * @property {number} [comment]
 * @property {number} [source]
 * @property {{name: string, step: Step}[]} [flags]
 * @property {Use[]} [values]
 * @property {StoredMessage} [valueDoubt]
 * @property {Use[]} [uses]
 */
/** @typedef {{related?: Step[], fix?: Fix}} FindingDetails */
/** @typedef {Tables & {items: unknown[], answers: Answer[], answerLists: number[][]}} Block */

const unpacked = memoised(async (/** @type {string} */ base64) => {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return /** @type {Block} */ (await new Response(stream).json());
});

/** Words what a block holds about one row or finding. */
class Wording {
  /**
   * @param {Block} block
   * @param {string[]} ownNames
   */
  constructor(block, ownNames) {
    this.block = block;
    this.ownNames = ownNames;
  }

  /** @param {StoredMessage} message */
  message(message) { return worded(message, this.block, this.ownNames); }
  /** @param {number} [number] */
  text(number = 0) { return this.block.texts[number]; }
  /** @param {StoredPlace} [place] */
  place(place) { return place ? placeText(this.text(place[0]), place[1]) : ""; }
}

/** @param {Row} row */
async function detailsOfRow(row) {
  const block = await unpacked(data.rowBlocks[Math.floor(row.index / data.blockSize)]);
  const details = /** @type {RowDetails} */ (block.items[row.index % data.blockSize]);
  return { details, wording: new Wording(block, [row.name, row.path, row.object.name, row.owner.name, row.typeName]) };
}

/** @param {Finding} finding */
async function detailsOfFinding(finding) {
  const block = await unpacked(data.findingBlocks[Math.floor(finding.index / data.blockSize)]);
  const details = /** @type {FindingDetails} */ (block.items[finding.index % data.blockSize]);
  return { details, wording: new Wording(block, []) };
}
