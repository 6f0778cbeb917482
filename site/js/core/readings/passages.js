// Choosing among a survey's places, and reading them.

import { joinBytes } from "../encoding/bytes.js";
import { quickTextOf } from "../encoding/tables.js";
import { STRAY, UTF8_RUN, UTF16_BOUNDARY } from "./places.js";
import { endNear } from "./spans.js";
import { isStray } from "./utf8-counter.js";

/**
 * @import { Encoding } from "../encoding/encoding.js"
 * @import { Passage, Place } from "./places.js"
 * @import { Survey } from "./survey.js"
 */

/** @param {Encoding} encoding */
export const isWide = ({ unitBytes }) => unitBytes > 1;

/** How many bytes of some passages a text leaves out, because they are not whole units. @param {Passage[]} passages @param {string} text @param {Encoding} encoding */
export function bytesLeftOut(passages, text, encoding) {
  const size = passages.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const units = text.length - (passages.length - 1);
  return isWide(encoding) ? Math.max(0, size - units * encoding.unitBytes) : 0;
}

/** @param {Passage[]} passages @param {Encoding} encoding */
export function textsOf(passages, encoding) {
  if (encoding.family === "single-byte") {
    // One call for all is quicker than one for each.
    const text = quickTextOf(joinBytes(passages.map(({ bytes }) => bytes)), encoding);
    let end = 0;
    return passages.map(({ bytes }) => {
      end += bytes.length;
      return text.slice(end - bytes.length, end);
    });
  }
  const unit = encoding.unitBytes;
  return passages.map(({ bytes, offset, cutAfter }) => {
    const isInner = unit > 1 && (offset > 0 || cutAfter);
    // Passages are cut with no regard for these encodings.
    const cut = isInner || (cutAfter && (encoding.family === "escapes" || bytes.includes(0)));
    const { text } = encoding.decode(bytes.subarray(-offset & (unit - 1)), { cut });
    // A passage may begin with the second half of a surrogate pair.
    return isInner ? text.replace(/^\uFFFD/, "") : text;
  });
}

/** @param {Survey} survey @param {number} length @returns {Passage} */
export function startOfInput({ head, size, isWhole }, length) {
  const bytes = head.subarray(
    0,
    endNear(head, Math.min(length, size > head.length ? head.length - 1 : length)),
  );
  return { bytes, offset: 0, cutBefore: false, cutAfter: !isWhole || size > bytes.length };
}

/** @param {Survey} survey */
export const utf16BoundaryOf = ({ places }) => places.find(({ clue }) => clue === UTF16_BOUNDARY);

/** A place of UTF-8 and a place of legacy bytes, if the input has both. @param {Place[]} places */
export function bothKinds(places) {
  const run = places.find(({ clue }) => clue > UTF8_RUN && clue < UTF16_BOUNDARY);
  const stray = run && places.find(({ bytes, at }) => bytes[at] > 0x7f && isStray(bytes, at));
  return run && stray ? [run, stray] : [];
}

/**
 * The places that say most come first: one of each clue before a second of any, and frequent bytes before
 * rare ones. What speaks for and against UTF-8 leads them all.
 * @param {Survey} survey
 */
export function placesInOrder({ places, counts, strays }) {
  /** @param {Place} place */
  const weight = ({ clue }) =>
    clue >= UTF8_RUN ? clue : clue >= STRAY ? strays[clue - STRAY] : counts[clue];
  const sorted = [...places].sort((a, b) => a.turn - b.turn || weight(b) - weight(a));
  return [...new Set([...bothKinds(sorted), ...sorted])];
}

/** As many as fit, leaving out those whose clue an earlier one shows. @param {Place[]} places @param {number} room In bytes. */
export function firstPlaces(places, room) {
  /** @type {Place[]} */
  const taken = [];
  for (const place of places) {
    if (room <= 0) break;
    const at = place.offset + place.at;
    if (taken.some(({ offset, bytes }) => at >= offset && at < offset + bytes.length)) continue;
    taken.push(place);
    room -= place.bytes.length;
  }
  return taken;
}

/**
 * Lines end at line feeds, as in most editors, unless carriage returns stand alone.
 * Amid NULs the byte 0D may be half of a letter, such as č in UTF-16.
 * @param {Survey} survey
 */
export const hasLoneReturns = ({ counts }) => counts[0x0d] > 2 * counts[0x0a] && !(counts[0] && counts[0x0a]);

/** @param {Survey} survey @param {Place} place */
export const lineOf = (survey, { lineEnds }) => 1 + lineEnds[Number(hasLoneReturns(survey))];
