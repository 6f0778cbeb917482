// UTF-8 with lines of UTF-16LE appended, as the `>>` of Windows PowerShell leaves a file.
// UTF-8 text has no NUL, and every such line has one, in its line end if nowhere else.

import { hasAt, utf8Of } from "./bytes.js";
import { startOfUtf8 } from "./sequences.js";
import { UTF_8, UTF_16LE } from "./unicode.js";

const LF = 0x0a;
const CR = 0x0d;
/** How far a wide line may reach before its first NUL. */
const REACH = 4096;
/** Read as UTF-8, wide letters soon give one of these. */
const FOREIGN = /[\0-\x08\x0E-\x1A\x1C-\x1F\uFFFD]/;
/** Until they do, they seldom spell any of this. */
const PLAIN = /[a-zß-ÿ.]{4}|[A-Z]{4}|\d{3}|.\n[ -~]*$|\P{ASCII}{2}/u;

/** Where the line that has a NUL ends: 0 if it does not, -1 if its end is narrow. @param {Uint8Array} bytes @param {number} nul */
function lineEndAfter(bytes, nul) {
  for (let at = bytes.indexOf(LF, nul); at >= 0; at = bytes.indexOf(LF, at + 1)) {
    if (bytes[at - 1] === CR) return -1;
    if (bytes[at + 1] === 0) return at + 2;
  }
  return 0;
}

/**
 * @param {Uint8Array} bytes @param {number} floor The line begins no earlier.
 * @param {number} unit Where its first unit with a NUL is. @param {boolean} followsWide
 */
function lineStartBefore(bytes, floor, unit, followsWide) {
  let start = unit;
  const isAfterLine = () => bytes[start - 1] === LF || hasAt(bytes, [CR, LF], start - 3);
  while (start - 2 >= Math.max(floor, unit - REACH) && !isAfterLine()) {
    start -= 2;
    if (hasAt(bytes, UTF_16LE.bom, start)) return start;
  }
  if (start === unit) return start;
  // The UTF-8 may have lacked its last line end.
  const between = bytes.subarray(start, unit);
  if (start === floor && followsWide && !between.includes(LF)) return start;
  const [narrow] = UTF_8.decode(between, { keepBom: true }).text.split(FOREIGN, 1);
  const beginsLine = start === floor || bytes[start - 1] === LF;
  return !beginsLine || PLAIN.test(narrow) ? start + (utf8Of(narrow).length & ~1) : start;
}

/** @param {Uint8Array} bytes @param {boolean} isInner Whether other bytes came before. */
export function* wideLines(bytes, isInner) {
  let floor = 0;
  for (let nul = bytes.indexOf(0); nul >= 0; nul = bytes.indexOf(0, Math.max(floor, nul + 1))) {
    const end = lineEndAfter(bytes, nul);
    if (end < 0) {
      nul = bytes.indexOf(LF, nul);
      continue;
    }
    const unit = nul - ((nul - (end || nul + 1)) & 1);
    const start = lineStartBefore(bytes, floor, unit < floor ? unit + 2 : unit, floor > 0 || isInner);
    floor = end || bytes.length;
    yield { start, end: floor, isEnded: end > 0 };
  }
}

/** @type {import("./encoding.js").Stretches} */
export function* narrowAndWide(bytes, isInner) {
  let done = 0;
  for (const { start, end } of wideLines(bytes, isInner)) {
    // A line with a mark of its own begins a stretch, whose decoder drops the mark.
    if (start > done || !done || hasAt(bytes, UTF_16LE.bom, start)) {
      yield [done, UTF_8];
      yield [start, UTF_16LE];
    }
    done = end;
  }
  yield [done, UTF_8];
}

/** After a wide line, or in UTF-8 that no later wide line can reach back to. @param {Uint8Array} bytes @param {number} at */
export function cutBetweenLines(bytes, at) {
  const cut = startOfUtf8(bytes, Math.max(0, Math.min(at, bytes.length - 2 * REACH)));
  const isFarFromWide = !bytes.subarray(cut, cut + 2 * REACH).includes(0);
  let afterWide = 0;
  for (const { end, isEnded } of wideLines(bytes.subarray(0, isFarFromWide ? cut : at), true)) {
    if (!isEnded) return afterWide;
    afterWide = end;
  }
  return isFarFromWide ? cut : afterWide;
}
