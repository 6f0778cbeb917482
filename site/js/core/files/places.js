// Where a file's errors are: by offset, by line and column, and amid their text.

import { decodeBlock } from "../encoding/blocks.js";
import { joinBytes, NO_BYTES, utf8Of } from "../encoding/bytes.js";
import { errorsIn, windowsOf } from "../encoding/pieces.js";

/**
 * @import { Block } from "../encoding/blocks.js"
 * @import { Encoding } from "../encoding/encoding.js"
 * @typedef {{ offset: number, written: number, bytes: Uint8Array }} Place
 *   `offset` counts the file's bytes before it, and `written` the UTF-8 that they became.
 * @typedef {Place & { line: number, column: number, before: Uint8Array, after: Uint8Array }} Located
 */

/** Of UTF-8, on each side of a place. */
const BYTES_AROUND = 48;
const [LF, CR] = [0x0a, 0x0d];

/** @param {number} byte */
const beginsCharacter = (byte) => (byte & 0xc0) !== 0x80;

/**
 * @param {Block} block @param {Encoding} encoding @param {number} wanted
 * @param {number} written How much UTF-8 the blocks before it became. @returns {Place[]}
 */
export function placesOfErrors(block, encoding, wanted, written) {
  const places = [];
  for (const { offset, bytes } of errorsIn(windowsOf(block, encoding), encoding)) {
    const earlier = { ...block, bytes: block.bytes.subarray(0, offset - block.offset) };
    const { length } = utf8Of(decodeBlock(earlier, encoding).text);
    if (places.push({ offset, written: written + length, bytes: bytes.slice() }) === wanted) break;
  }
  return places;
}

/** With the part of its line that lies around it. @param {Located} place */
function amidText({ before, after, ...place }) {
  const [decoder, start] = [new TextDecoder(), Math.max(0, before.findIndex(beginsCharacter))];
  const left = decoder.decode(before.subarray(start)).replace(/.*[\r\n]/s, "");
  const [right, ...nextLines] = decoder.decode(after, { stream: true }).split(/[\r\n]/);
  const cutAfter = after.length === BYTES_AROUND && !nextLines.length;
  return { ...place, text: left + right, cutBefore: [...left].length < place.column - 1, cutAfter };
}

/**
 * A stage after the decoding, which finds the line and column of its places. Columns count characters.
 * @param {Place[]} places They may be added as the decoding goes on.
 */
export function locating(places) {
  /** @type {Located[]} */
  const located = [];
  let [passed, line, column, previous, recent] = [0, 1, 1, 0, NO_BYTES];

  /** @param {Uint8Array} utf8 */
  function pass(utf8) {
    for (let at = 0; at < utf8.length; at++) {
      const byte = utf8[at];
      if (byte === CR || (byte === LF && previous !== CR)) line++;
      if (byte === CR || byte === LF) column = 1;
      else if (beginsCharacter(byte)) column++;
      previous = byte;
    }
    passed += utf8.length;
    recent = joinBytes([recent, utf8.subarray(-BYTES_AROUND)]).slice(-BYTES_AROUND);
    for (const place of located) {
      place.after = joinBytes([place.after, utf8.subarray(0, BYTES_AROUND - place.after.length)]);
    }
  }

  return {
    located: () => located.map(amidText),
    /** @param {Uint8Array} utf8 */
    write(utf8) {
      const base = passed;
      for (const place of places.slice(located.length)) {
        pass(utf8.subarray(passed - base, place.written - base));
        located.push({ ...place, line, column, before: recent, after: NO_BYTES });
      }
      pass(utf8.subarray(passed - base));
      return utf8;
    },
    end: () => NO_BYTES,
  };
}
