// How often each byte that can tell readings apart occurs.

import { viewOf } from "../encoding/bytes.js";

export const TOP_BITS = 0x80808080 | 0;
const SPACES = 0x20202020;

/** @param {ArrayLike<number>} counts @param {number} first @param {number} last */
export function countBetween(counts, first, last) {
  let total = 0;
  for (let byte = first; byte <= last; byte++) total += counts[byte];
  return total;
}

/**
 * Exact for controls and for bytes from 80 on. Printable ASCII is skipped, four bytes at a time.
 * @param {Uint8Array} bytes
 */
export function countBytes(bytes) {
  const counts = new Uint32Array(256);
  const view = viewOf(bytes);
  let at = 0;
  for (const last = bytes.length - 4; at <= last; at += 4) {
    const four = view.getInt32(at, true);
    if ((((four - SPACES) | four) & TOP_BITS) === 0) continue;
    counts[four & 255]++;
    counts[(four >> 8) & 255]++;
    counts[(four >> 16) & 255]++;
    counts[four >>> 24]++;
  }
  for (; at < bytes.length; at++) counts[bytes[at]]++;
  return counts;
}
