// The rows of a review, packed into a few arrays. A file can have a million, which as objects would fill the memory
// and hold up the page that receives them. So a row becomes an object only when it is read.

import { utf8Of, withRoom } from "../../encoding/bytes.js";
import { CONTEXT_BYTES, contextOf, createLocator } from "../../encoding/locator.js";
import { decodeShort } from "../../encoding/short-utf8.js";

/**
 * @typedef {object} Row A distinct word that is changed, in doubt or lost. Places are in the repaired text.
 * @property {(typeof KINDS)[number]} kind The first that is true. Strays come from files/strays.js.
 * @property {string} before The word as it stands in the input.
 * @property {string} after Its repair, sure or doubtful. A lost word has none, and this is the word again.
 * @property {number} count How often it occurs, and so how many words a choice changes.
 * @property {number} changed How many of those are changed without a choice.
 * @property {number} lost How many of those seem to have lost letters.
 * @property {number} line Of its first occurrence.
 * @property {number} column
 * @property {import("../../encoding/locator.js").Context} [context] The text on each side of that.
 * @property {string} [place] In a workbook, the sheet and the cell.
 * @property {string} [suggestion] Another spelling to offer, such as the only one in the text that fits a lost word.
 *
 * @typedef {object} PackedRows
 * @property {Int32Array} records The fields of each row, in the order of the text.
 * @property {Uint8Array} strings In UTF-8, each closed by END. A record has their places, or 0 for none.
 * @property {Uint8Array} excerpts The parts of the text that are near the rows' words.
 * @property {Record<Row["kind"], number>} totals How many words there are of each kind. The lost may be of any.
 *
 * @typedef {Iterable<Row> & Pick<PackedRows, "totals"> & { length: number }} Rows
 */

const KINDS = /** @type {const} */ (["repaired", "doubtful", "lost", "stray"]);
const [KIND, BEFORE, AFTER, SUGGESTION, PLACE, COUNT, LOST, LINE, COLUMN, START, LENGTH, FIELDS] =
  Array(12).keys();
/** UTF-8 never uses this byte. */
const END = 0xff;

/** A row is known by the place of its record, which is never 0. */
export function createRows() {
  const locator = createLocator();
  let [records, strings, excerpts] = [new Int32Array(), new Uint8Array(), new Uint8Array()];
  /** How much of each is used, and the offset in the text at which the last excerpt ends. */
  let [recordsEnd, stringsEnd, excerptsEnd, excerpted] = [FIELDS, 1, 0, 0];

  /** @param {Uint8Array} bytes */
  function addString(bytes) {
    const start = stringsEnd;
    stringsEnd += bytes.length + 1;
    strings = withRoom(strings, stringsEnd);
    strings.set(bytes, start);
    strings[stringsEnd - 1] = END;
    return start;
  }

  /** Words that are near each other share an excerpt. @param {number} row @param {number} offset @param {Uint8Array} bytes @param {number} at */
  function addExcerpt(row, offset, bytes, at) {
    const from = Math.max(at - CONTEXT_BYTES - 1, at + excerpted - offset);
    const to = Math.min(at + records[row + LENGTH] + CONTEXT_BYTES + 1, bytes.length);
    records[row + START] = excerptsEnd + at - from;
    if (to <= from) return;
    excerpts = withRoom(excerpts, excerptsEnd + to - from);
    excerpts.set(bytes.subarray(from, to), excerptsEnd);
    excerptsEnd += to - from;
    excerpted = offset + to - at;
  }

  const kindOf = (/** @type {number} */ row) => KINDS[records[row + KIND]];
  const isCounted = (/** @type {number} */ row) => records[row + (kindOf(row) === "lost" ? LOST : COUNT)] > 0;

  return {
    /** Takes the repaired text, after the rows of its words have been added. */
    write: locator.write,

    /** @param {Row["kind"]} kind @param {Uint8Array} before @param {Uint8Array} after @param {number} offset @param {number} length Both in the repaired text. */
    add(kind, before, after, offset, length) {
      const row = recordsEnd;
      recordsEnd += FIELDS;
      records = withRoom(records, recordsEnd);
      records[row + KIND] = KINDS.indexOf(kind);
      records[row + BEFORE] = addString(before);
      records[row + AFTER] = addString(after);
      records[row + LENGTH] = length;
      locator.ask(offset, length, ({ line, column }, bytes, at) => {
        records[row + LINE] = line;
        records[row + COLUMN] = column;
        addExcerpt(row, offset, bytes, at);
      });
      return row;
    },

    /** It keeps an earlier suggestion. @param {number} row @param {string | undefined} spelling */
    suggest(row, spelling) {
      if (spelling) records[row + SUGGESTION] ||= addString(utf8Of(spelling));
    },

    /** @param {number} row @param {number} count @param {number} [lost] */
    setCounts(row, count, lost = 0) {
      records[row + COUNT] = count;
      records[row + LOST] = lost;
    },

    kindOf,
    isCounted,

    /** Leaves out the rows that count no word. @param {(line: number) => string | null} [placeOf] @returns {PackedRows} */
    finish(placeOf) {
      const totals = { repaired: 0, doubtful: 0, lost: 0, stray: 0 };
      let end = 0;
      for (let row = FIELDS; row < recordsEnd; row += FIELDS) {
        if (!isCounted(row)) continue;
        const [kind, place] = [kindOf(row), placeOf?.(records[row + LINE])];
        if (kind !== "lost") totals[kind] += records[row + COUNT];
        totals.lost += records[row + LOST];
        if (place) records[row + PLACE] = addString(utf8Of(place));
        records.copyWithin(end, row, row + FIELDS);
        end += FIELDS;
      }
      return {
        records: records.slice(0, end),
        strings: strings.slice(0, stringsEnd),
        excerpts: excerpts.slice(0, excerptsEnd),
        totals,
      };
    },
  };
}

export const NO_ROWS = createRows().finish();

/** @param {PackedRows} packed @param {number} number @returns {Row} */
function unpack({ records, strings, excerpts }, number) {
  const record = records.subarray(number * FIELDS);
  /** @param {number} field */
  const stringIn = (field) => decodeShort(strings, record[field], strings.indexOf(END, record[field]));
  const kind = KINDS[record[KIND]];
  /** @type {Row} */
  const row = {
    kind,
    before: stringIn(BEFORE),
    after: stringIn(AFTER),
    count: record[COUNT],
    changed: kind === "repaired" || kind === "stray" ? record[COUNT] : 0,
    lost: record[LOST],
    line: record[LINE],
    column: record[COLUMN],
    context: contextOf(excerpts, record[START], record[START] + record[LENGTH]),
  };
  if (record[PLACE]) row.place = stringIn(PLACE);
  if (record[SUGGESTION]) row.suggestion = stringIn(SUGGESTION);
  return row;
}

/** @type {WeakMap<PackedRows, Rows>} */
const opened = new WeakMap();

/** The same list every time, so that each row is unpacked only once. @param {PackedRows} [packed] @returns {Rows} */
export function rowsIn(packed = NO_ROWS) {
  /** @type {Row[]} */
  const unpacked = [];
  const rows = opened.get(packed) ?? {
    length: packed.records.length / FIELDS,
    totals: packed.totals,
    *[Symbol.iterator]() {
      for (let number = 0; number < rows.length; number++) {
        unpacked[number] ??= unpack(packed, number);
        yield unpacked[number];
      }
    },
  };
  opened.set(packed, rows);
  return rows;
}
