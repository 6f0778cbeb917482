// Converts legacy bytes to UTF-8 through a table, which is far quicker than making a string of them first.
// The decoder is still the browser's: it is asked once about each sequence, and its answer is kept.

import { utf8Of, viewOf } from "../encoding/bytes.js";
import { isWellFormed } from "../encoding/characters.js";

/** @import { Encoding } from "../encoding/encoding.js" */

/** An entry of the table holds up to three bytes of UTF-8, and their count in its top byte. Two values are special. */
const UNKNOWN = 0;
const LEAD = 1;
const LONGEST_ANSWER = 3;
const NOT_ASCII = 0x80808080 | 0;
/** How many bytes to take singly before looking for a run of ASCII again. */
const STRETCH = 16;

/** Each encoding's table, which is kept from file to file. Its index is a byte, or a lead byte and its trail. @type {Map<Encoding, Int32Array>} */
const learnt = new Map();

/** @param {Encoding} encoding */
function answersOf(encoding) {
  const known = learnt.get(encoding);
  if (known) return known;
  const answers = new Int32Array(2 ** 16);
  for (let byte = 0x80; byte <= 0xff; byte++) {
    if (encoding.measure(Uint8Array.of(byte, 0xa1), 0, []) > 1) answers[byte] = LEAD;
  }
  learnt.set(encoding, answers);
  return answers;
}

/**
 * @param {Encoding} encoding
 * @returns {((bytes: Uint8Array) => Uint8Array | null) | null} Its result lasts until the next call.
 *   Null if the bytes hold anything but good sequences of one or two bytes.
 */
export function shortcutFor(encoding) {
  // Elsewhere, a byte's meaning depends on more than the byte before it.
  if (encoding.family !== "single-byte" && encoding.family !== "multi-byte") return null;
  const answers = answersOf(encoding);
  let output = new DataView(new ArrayBuffer(0));

  /** Asks the browser's decoder about one sequence, and enters its answer in the table. @param {number} key */
  function learn(key) {
    const { text, errors } = encoding.decode(key > 0xff ? Uint8Array.of(key >> 8, key) : Uint8Array.of(key));
    const utf8 = utf8Of(text);
    if (errors || !text || !isWellFormed(text) || utf8.length > LONGEST_ANSWER) return UNKNOWN;
    answers[key] = utf8.reduce((entry, byte, place) => entry | (byte << (8 * place)), utf8.length << 24);
    return answers[key];
  }

  return (bytes) => {
    // All four bytes of an entry are written, and the next entry overwrites those that are not UTF-8.
    const room = LONGEST_ANSWER * bytes.length + 1;
    if (output.byteLength < room) output = new DataView(new ArrayBuffer(room));
    const written = transcode(bytes, output, answers, learn);
    return written < 0 ? null : new Uint8Array(output.buffer, 0, written);
  };
}

/**
 * @param {Uint8Array} bytes @param {DataView} output @param {Int32Array} answers @param {(key: number) => number} learn
 * @returns {number} How many bytes were written, or -1.
 */
function transcode(bytes, output, answers, learn) {
  const { length } = bytes;
  const input = viewOf(bytes);
  let [read, written] = [0, 0];
  while (read < length) {
    for (; read + 4 <= length; read += 4, written += 4) {
      const four = input.getInt32(read, true);
      if (four & NOT_ASCII) break;
      output.setInt32(written, four, true);
    }
    for (const stop = Math.min(read + STRETCH, length); read < stop; ) {
      let key = bytes[read++];
      let answer = answers[key];
      if (answer <= LEAD) {
        if (answer === LEAD) key = (key << 8) | bytes[read++];
        answer = answers[key] || learn(key);
        if (answer === UNKNOWN) return -1;
      }
      output.setInt32(written, answer, true);
      written += answer >> 24;
    }
  }
  return written;
}
