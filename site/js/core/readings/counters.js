// All that a survey learns from each part of its input.

import { ENCODINGS } from "../encoding/encodings.js";
import { ESC } from "../encoding/sequences.js";
import { UTF_8 } from "../encoding/unicode.js";
import { countBytes } from "./byte-counts.js";
import { errorCounter } from "./errors.js";
import { placeKeeper, STRAY, UTF8_RUN, UTF16_BOUNDARY } from "./places.js";
import { sequenceEndAt, utf8Counter } from "./utf8-counter.js";
import { utf16BoundaryIn } from "./utf16-boundary.js";

const PLACES_PER_RUN = 3;
const RARE = 64;

/**
 * How little a run of UTF-8 looks like chance, from 1 to 4: a long one, then é, ’ or an emoji, then ł or °.
 * @param {number} lead @param {number} length
 */
const gradeOf = (lead, length) =>
  length > 5 ? 4 : [0xc3, 0xe2, 0xf0].includes(lead) ? 3 : lead < 0xc6 ? 2 : 1;

/** A count of each byte settles the single-byte encodings. */
const FOLLOWED = ENCODINGS.filter(
  ({ decodesAs, family }) => !["utf-8", "single-byte", "replacement"].includes(family) && !decodesAs,
);

/** @param {boolean} isBrief Whether to find out only if the input is UTF-8, with a few places to show it. */
export function createCounters(isBrief) {
  const counts = new Uint32Array(256);
  const followed = isBrief ? [] : FOLLOWED;
  const counters = followed.map(errorCounter);
  const keeper = placeKeeper();
  let hasRuns = false;
  const utf8 = utf8Counter((window, at, length) => {
    const clue = UTF8_RUN + gradeOf(window.bytes[at], length);
    hasRuns = true;
    if (keeper.countOf(clue) < PLACES_PER_RUN) keeper.keep(window, clue, at);
  });

  /** @param {import("./survey.js").Window} window */
  function add(window) {
    const { bytes } = window;
    // A UTF-8 sequence is counted whole, with the part in which it begins.
    const part = { ...window, from: sequenceEndAt(bytes, window.from), to: sequenceEndAt(bytes, window.to) };
    const lineEnds = [counts[0x0a], counts[0x0d]];
    const hadNul = counts[0] > 0;
    const added = countBytes(bytes.subarray(part.from, part.to));
    const strays = utf8.add(part, added);

    for (let byte = 0; byte < 256; byte++) {
      counts[byte] += added[byte];
      if (!added[byte] || (isBrief && byte !== ESC)) continue;
      keeper.look(part, byte, added[byte], counts[byte]);
      // Without UTF-8 before it, a stray has been kept as a byte. In plainly legacy text, so has a frequent one.
      const total = utf8.strays[byte];
      const isTelling = (hasRuns || counts[byte] > total) && (utf8.errors.isExact || total < RARE);
      if (strays[byte] && isTelling) keeper.look(part, STRAY + byte, strays[byte], total);
    }
    const boundary = counts[0] && !keeper.countOf(UTF16_BOUNDARY) && utf16BoundaryIn(window, hadNul);
    if (boundary) keeper.keep(window, UTF16_BOUNDARY, boundary.start, boundary);
    keeper.number(part, lineEnds);
    for (const counter of counters) counter.add(window, added, utf8.isProven());
  }

  function totals() {
    const errors = Object.fromEntries(followed.map(({ name }, at) => [name, { ...counters[at].errors }]));
    errors[UTF_8.name] = { ...utf8.errors };
    return { counts: counts.slice(), strays: utf8.strays.slice(), errors, places: keeper.places() };
  }
  return { add, totals, utf8Errors: utf8.errors };
}
