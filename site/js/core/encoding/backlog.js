// What a stage has not dealt with yet, and must see again at the head of the next chunk.

import { NO_BYTES } from "./bytes.js";

/** So many bytes after the joined ones may be read without harm, which lets a loop take four at a time. */
export const OVERRUN = 4;

/** One buffer serves again and again: a new one for each chunk costs more than copying into it. */
export function createBacklog() {
  /** @type {Uint8Array} */
  let kept = NO_BYTES;
  let buffer = NO_BYTES;
  return {
    /** What was kept and then these bytes. They last until the next call. @param {Uint8Array} more */
    joinedWith(more) {
      const length = kept.length + more.length;
      if (buffer.length < length + OVERRUN) buffer = new Uint8Array(length + (length >> 3) + OVERRUN);
      buffer.set(kept);
      buffer.set(more, kept.length);
      return buffer.subarray(0, length);
    },

    /** @param {Uint8Array} rest A part of the joined bytes. */
    keep(rest) {
      kept = rest;
    },
  };
}
