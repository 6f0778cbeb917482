// Finds where two characters stand together for the first time. It reads UTF-8 as bytes:
// decoding a large file would take twice as long.

import { isDigit, utf8Length } from "../../encoding/sequences.js";

/**
 * @typedef {object} Scan
 * @property {number} end
 * @property {number} last The class of the last character.
 * @property {number[]} places For each new pair, a byte of a character in it that is not plain ASCII.
 * @property {boolean} mayHaveEscape Whether an escape of some kind may begin here.
 */

/** A text in all the world's scripts has fewer. Random bytes have more, and this bounds their memory. */
const MOST_PAIRS = 100_000;
const SMALL = 1;
const CAPITAL = 2;
const OTHER_ASCII = 3;
const CONTROL = 0x80;
const FIRST_EAST_ASIAN = 0x3000;
const ASTRAL = 0xd800;
const [BACKSLASH, SMALL_U] = [0x5c, 0x75];
/** An entity, an escape of ISO-2022-JP, and \u0641 with or without its backslash. */
const OPENS_ESCAPE = Uint8Array.from({ length: 0x80 }, (_, code) =>
  Number("&\x1b\\u".includes(String.fromCharCode(code))),
);

/** @param {number} first One that may open an escape. @param {number} second */
const opensEscape = (first, second) =>
  first === SMALL_U ? isDigit(second) : first === BACKSLASH ? second === SMALL_U : second !== 0x20;

/**
 * Characters that are alike for this purpose share a class: ASCII letters of one case, or a run of ideographs.
 * Without that, new pairs would never stop coming.
 */
function classesOfUnits() {
  const classes = new Uint16Array(0x10000);
  for (let unit = 0; unit < classes.length; unit++)
    classes[unit] = unit >= FIRST_EAST_ASIAN && unit < 0xfb00 ? unit & 0xfc00 : unit;
  classes.fill(CONTROL, 0, 0x20).fill(OTHER_ASCII, 0x20, 0x80);
  for (const unit of [0x09, 0x0a, 0x0d]) classes[unit] = OTHER_ASCII;
  return classes.fill(CAPITAL, 0x41, 0x5b).fill(SMALL, 0x61, 0x7b);
}

const CLASSES = classesOfUnits();
const IS_PLAIN = Uint8Array.from({ length: 0x100 }, (_, byte) =>
  Number(CLASSES[byte] < 0x80 && !OPENS_ESCAPE[byte]),
);

/** The latest pair in each slot of a small table, which spares nearly every look into the set of all pairs. */
const RECENT_BITS = 13;

/** @typedef {{ recent: Int32Array, all: Set<number> }} Seen */

/** Notes the pair as seen. @param {Seen} seen @param {number} first @param {number} second */
function isNewPair({ recent, all }, first, second) {
  const pair = (first << 16) | second;
  const slot = Math.imul(pair, 0x9e3779b1) >>> (32 - RECENT_BITS);
  if (recent[slot] === pair) return false;
  recent[slot] = pair;
  return all.size < MOST_PAIRS && all.size < all.add(pair).size;
}

/**
 * @param {Uint8Array} bytes @param {number} from @param {number} to @param {number} before The class before `from`.
 * @param {Seen} seen @returns {Scan}
 */
function scanPairs(bytes, from, to, before, seen) {
  const places = [];
  let last = before;
  let mayHaveEscape = false;
  let at = from;
  while (at < to) {
    let code = bytes[at];
    let length = 1;
    if (last < 0x80 && IS_PLAIN[code]) {
      // Nothing is noted inside a run of plain ASCII.
      while (at + 1 < to && IS_PLAIN[bytes[at + 1]]) at++;
      code = bytes[at];
    } else if (code < 0x80) {
      if (OPENS_ESCAPE[code]) mayHaveEscape ||= opensEscape(code, bytes[at + 1]);
    } else if (code >= 0xc2 && code < 0xe0 && bytes[at + 1] >> 6 === 2) {
      length = 2;
      code = ((code & 0x1f) << 6) | (bytes[at + 1] & 0x3f);
    } else {
      length = utf8Length(bytes, at) || 1;
      code =
        length === 3
          ? ((code & 0x0f) << 12) | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f)
          : ASTRAL;
    }
    const current = CLASSES[code];
    // Ideographs share classes, so each also counts once by itself.
    const isNewAlone = current >= FIRST_EAST_ASIAN && isNewPair(seen, 0, code);
    if ((last | current) >= 0x80 && (isNewPair(seen, last, current) || isNewAlone))
      places.push(current >= 0x80 ? at : at - 1);
    last = current;
    at += length;
  }
  return { end: at, last, places, mayHaveEscape };
}

export function pairWatcher() {
  const seen = { recent: new Int32Array(2 ** RECENT_BITS), all: new Set() };
  let last = OTHER_ASCII;
  return {
    /** Reads the characters that begin before `to`, going on from the last call. @param {Uint8Array} bytes @param {number} from @param {number} to */
    scan(bytes, from, to) {
      const scan = scanPairs(bytes, from, to, last, seen);
      last = scan.last;
      return scan;
    },

    /** Whether what an escape spells has a new pair. Flipping a bit keeps these apart from plain text's. @param {string} meant */
    isNewWhenEscaped(meant) {
      let isNew = false;
      for (let at = 0, before = 0; at < meant.length; before = CLASSES[meant.charCodeAt(at++)])
        if (isNewPair(seen, before ^ 0x8000, CLASSES[meant.charCodeAt(at)])) isNew = true;
      return isNew;
    },
  };
}
