// The line, the column and the surrounding text of places in a stream of UTF-8. Columns count characters.

import { createBacklog } from "./backlog.js";
import { decodeShort } from "./short-utf8.js";

/**
 * @typedef {{ line: number, column: number }} Position Both from 1.
 * @typedef {{ left: string, right: string, cutBefore: boolean, cutAfter: boolean }} Context
 *   The part of its line on each side of a place, and whether the line goes on beyond that.
 * @typedef {(position: Position, bytes: Uint8Array, at: number) => void} Found
 *   The place is `at` in `bytes`, which hold its context and last only during the call.
 */

/** On each side of a place. */
export const CONTEXT_BYTES = 64;
const [LF, CR] = [0x0a, 0x0d];

/** @param {number} byte */
const beginsCharacter = (byte) => (byte & 0xc0) !== 0x80;
/** @param {number | undefined} byte */
const isInLine = (byte) => byte !== undefined && byte !== LF && byte !== CR;

/** @param {Uint8Array} bytes @param {number} start @param {number} end @returns {Context} */
export function contextOf(bytes, start, end) {
  let [from, to] = [start, end];
  while (from > start - CONTEXT_BYTES && isInLine(bytes[from - 1])) from--;
  while (to < end + CONTEXT_BYTES && isInLine(bytes[to])) to++;
  const [cutBefore, cutAfter] = [isInLine(bytes[from - 1]), isInLine(bytes[to])];
  while (from < start && !beginsCharacter(bytes[from])) from++;
  while (to > end && !beginsCharacter(bytes[to])) to--;
  return { left: decodeShort(bytes, from, start), right: decodeShort(bytes, end, to), cutBefore, cutAfter };
}

export function createLocator() {
  const backlog = createBacklog();
  /** @type {{ offset: number, length: number, found: Found }[]} */
  const waiting = [];
  /** The offsets of the first byte that is held, and of the byte that `line` and `column` describe. */
  let [base, counted, line, column] = [0, 0, 1, 1];

  /** @param {Uint8Array} bytes @param {number} offset */
  function countTo(bytes, offset) {
    const end = offset - base;
    let [lines, lineStart] = [0, -1];
    for (let at = counted - base; at < end; at++) {
      const byte = bytes[at];
      if (byte > CR || (byte !== LF && byte !== CR)) continue;
      if (byte === CR || bytes[at - 1] !== CR) lines++;
      lineStart = at + 1;
    }
    let characters = 0;
    for (let at = Math.max(lineStart, counted - base); at < end; at++)
      if (beginsCharacter(bytes[at])) characters++;
    [counted, line, column] = [offset, line + lines, (lineStart < 0 ? column : 1) + characters];
  }

  return {
    /** Ask in order, and before writing the bytes. @param {number} offset @param {number} length @param {Found} found */
    ask(offset, length, found) {
      waiting.push({ offset, length, found });
    },

    /** @param {Uint8Array} more @param {boolean} isLast */
    write(more, isLast) {
      const bytes = backlog.joinedWith(more);
      const end = base + bytes.length;
      let answered = 0;
      for (const { offset, length, found } of waiting) {
        if (!isLast && offset + length + CONTEXT_BYTES >= end) break;
        countTo(bytes, offset);
        found({ line, column }, bytes, offset - base);
        answered++;
      }
      waiting.splice(0, answered);
      countTo(bytes, Math.min(waiting[0]?.offset ?? end, end));
      const kept = Math.max(0, counted - base - CONTEXT_BYTES - 1);
      backlog.keep(bytes.subarray(kept));
      base += kept;
    },
  };
}
