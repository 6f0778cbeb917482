// The bytes round a place, cut where no encoding would find half a character.

import { ESC } from "../encoding/sequences.js";

/**
 * @typedef {object} Span
 * @property {number} start
 * @property {number} end
 * @property {boolean} cutBefore Whether it begins inside its line or word.
 * @property {boolean} cutAfter
 */

/** How far back to look for the start of a run that has no ASCII. */
const LONGEST_RUN = 1024;

/** @param {number} byte */
export const endsLine = (byte) => byte === 0x0a || byte === 0x0d;
/** These bytes are never part of a longer sequence. @param {number} byte */
export const endsWord = (byte) => (byte < 0x30 && byte !== ESC) || (byte > 0x39 && byte < 0x40);

/**
 * Where there is no space: an even number of bytes into the run, and not inside a UTF-8 sequence.
 * @param {Uint8Array} bytes @param {number} near @param {1 | -1} away The direction in which it may move.
 */
function guessedCut(bytes, near, away) {
  let run = near;
  while (near - run < LONGEST_RUN && bytes[run - 1] > 0x7f) run--;
  const even = near + away * ((near - run) % 2);
  const cut = [0, 2, 4, 6, 8, 10].map((step) => even + away * step).find((at) => bytes[at] >> 6 !== 2);
  return Math.max(0, cut ?? even);
}

/**
 * @param {Uint8Array} bytes @param {number} at @param {1 | -1} away
 * @param {(byte: number) => boolean} isEnd @param {number} reach
 * @returns {[edge: number, isCut: boolean]}
 */
function edgeFrom(bytes, at, away, isEnd, reach) {
  let lastSpace = -1;
  for (let step = 1; step <= reach; step++) {
    const place = at + away * step;
    const edge = away < 0 ? place + 1 : place;
    if (place < 0 || place >= bytes.length || isEnd(bytes[place])) return [edge, false];
    if (endsWord(bytes[place])) lastSpace = edge;
  }
  // ISO-2022-JP can be read only from an escape sequence on.
  if (away < 0 && bytes[at] === ESC) return [at, true];
  return [lastSpace < 0 ? guessedCut(bytes, at + away * reach, away) : lastSpace, true];
}

/** Whole units, if a place lies amid the NULs of UTF-16 or UTF-32. @param {Uint8Array} bytes @param {number} at @param {number} reach @returns {Span | null} */
export function wideSpanAround(bytes, at, reach) {
  const [start, end] = [Math.max(0, at - reach) & ~3, Math.min(bytes.length, (at + reach) & ~3)];
  let nuls = 0;
  for (let place = start; place < end; place++) if (bytes[place] === 0) nuls++;
  return nuls < reach / 4 ? null : { start, end, cutBefore: start > 0, cutAfter: end < bytes.length };
}

/** A good place to end, about `length` bytes in. @param {Uint8Array} bytes @param {number} length */
export const endNear = (bytes, length) =>
  length < bytes.length ? edgeFrom(bytes, length >> 1, 1, () => false, length >> 1)[0] : bytes.length;

/**
 * @param {Uint8Array} bytes @param {number} at
 * @param {(byte: number) => boolean} isEnd @param {number} reach About this much is taken on each side, and after it what was not needed before.
 * @returns {Span}
 */
export function spanAround(bytes, at, isEnd, reach) {
  const [start, cutBefore] = edgeFrom(bytes, at, -1, isEnd, reach);
  const [end, cutAfter] = edgeFrom(bytes, at, 1, isEnd, Math.max(reach, 2 * reach - (at - start)));
  return { start, end, cutBefore, cutAfter };
}
