// How many invalid sequences each encoding meets in the whole input.

import { cutBlock, decodeBlock, START, stateAfter } from "../encoding/blocks.js";
import { viewOf } from "../encoding/bytes.js";
import { ESC } from "../encoding/sequences.js";
import { tableOf } from "../encoding/tables.js";
import { countBetween, TOP_BITS } from "./byte-counts.js";

/**
 * @import { Encoding } from "../encoding/encoding.js"
 * @import { Survey, Window } from "./survey.js"
 * @typedef {{ count: number, isExact: boolean }} Errors Where it is not exact, there are at least so many.
 */

/** With more errors than this a reading is hopeless or plainly damaged, and is followed no further. */
const ERRORS_COUNTED = 100;

/**
 * For each multi-byte encoding, a flag for each byte and each pair that it has read without an error.
 * @type {Map<Encoding, Uint8Array>}
 */
const knownSequences = new Map();

/** @param {Uint8Array} bytes @param {Uint8Array} known */
function hasOnlyKnown(bytes, known) {
  const view = viewOf(bytes);
  const last = bytes.length - 4;
  for (let at = 0; at < bytes.length; ) {
    if (bytes[at] < 0x80) at += at <= last && (view.getInt32(at) & TOP_BITS) === 0 ? 4 : 1;
    else if (known[(bytes[at] << 8) | bytes[at + 1]]) at += 2;
    else if (known[bytes[at]]) at++;
    else return false;
  }
  return true;
}

/**
 * A decoder is several times slower than a table of what it has already accepted.
 * @param {import("../encoding/blocks.js").Block} block @param {Encoding} encoding
 */
function multiByteErrors(block, encoding) {
  const { bytes } = block;
  const known = knownSequences.get(encoding) ?? new Uint8Array(2 ** 16);
  knownSequences.set(encoding, known);
  if (hasOnlyKnown(bytes, known)) return 0;
  const { errors } = decodeBlock(block, encoding);
  for (let at = 0, length = 0; !errors && at < bytes.length; at += length) {
    length = bytes[at] < 0x80 ? 1 : encoding.measure(bytes, at, block.escapeSequence);
    if (length <= 2) known[length === 1 ? bytes[at] : (bytes[at] << 8) | bytes[at + 1]] = 1;
  }
  return errors;
}

/** Whether ISO-2022-JP would meet anything but plain ASCII. @param {ArrayLike<number>} counts */
export const hasShifts = (counts) => counts[ESC] + countBetween(counts, 0x0e, 0x0f) > 0;

/** Follows one encoding whose bytes do not stand alone. @param {Encoding} encoding */
export function errorCounter(encoding) {
  const { family } = encoding;
  const errors = { count: 0, isExact: true };
  let state = START;

  /** @param {Window} window @param {Uint32Array} counts */
  function cannotErr({ bytes, from }, counts) {
    if (family === "utf-16") return !countBetween(counts, 0xd8, 0xdf);
    if (family === "utf-32" || bytes[from] > 0x7f || countBetween(counts, 0x80, 0xff)) return false;
    return family === "multi-byte" || !(hasShifts(counts) || state.escapeSequence.length);
  }

  return {
    errors,
    /** @param {Window} window @param {Uint32Array} counts Of its bytes. @param {boolean} isUtf8 Beyond doubt, so far. */
    add(window, counts, isUtf8) {
      const { bytes, offset, to } = window;
      errors.isExact &&= errors.count <= ERRORS_COUNTED && !isUtf8;
      if (!errors.isExact) return;
      if (to < bytes.length && cannotErr(window, counts)) {
        state = { ...state, offset: offset + to };
        return;
      }
      const start = state.offset - offset;
      const block = cutBlock(state, bytes.subarray(start), to - start, encoding);
      errors.count +=
        family === "multi-byte" ? multiByteErrors(block, encoding) : decodeBlock(block, encoding).errors;
      state = stateAfter(block, encoding);
    },
  };
}

/** @param {Survey} survey @param {Encoding} encoding @returns {Errors} */
export function errorsAs({ errors, counts, isWhole }, encoding) {
  const known = errors[encoding.decodesAs ?? encoding.name] ?? { count: 0, isExact: false };
  if (encoding.family !== "single-byte") return { count: known.count, isExact: known.isExact && isWhole };
  let count = 0;
  for (const { index } of tableOf(encoding).matchAll(/\uFFFD/g)) count += counts[index];
  return { count, isExact: isWhole };
}
