// Scores a survey's rows in two rounds: all of them on a little text, then the best on the places that part them.

import { countReplacements } from "../encoding/decoders.js";
import { UTF_8 } from "../encoding/unicode.js";
import { sum } from "../lists/sum.js";
import { countOddPairs } from "../scoring/broken.js";
import { countBetween, countBytes } from "./byte-counts.js";
import { errorsAs } from "./errors.js";
import {
  bytesLeftOut,
  firstPlaces,
  placesInOrder,
  startOfInput,
  textsOf,
  utf16BoundaryOf,
} from "./passages.js";
import { STRAY, UTF8_RUN } from "./places.js";
import { bytesThatDiffer, isMixed } from "./rows.js";
import { originalOf, weighReadings } from "./weighing.js";

/**
 * @import { Passage, Place } from "./places.js"
 * @import { Row } from "./rows.js"
 * @import { Survey } from "./survey.js"
 * @typedef {{ language?: string, favoured?: Record<string, number> }} Preferences
 */

export const FIRST_ROUND_BYTES = 400;
const FINAL_BYTES = 2048;
export const FINALISTS_WITHIN_BITS = 40;
/** For each doubling of the errors that lie outside the scored text. */
const UNSEEN_ERROR_BITS = 4;
/** Or UTF-16 and UTF-32 would win on short lines by reading less of them. */
const UNREAD_BYTE_BITS = 12;

/** However rare its UTF-8, a mixed reading that is clearly better still comes first. */
const MOST_CHANCE_BITS = 8;

/** The more legacy bytes there are for each one in a UTF-8 sequence, the likelier it is that those arose by chance. @param {Survey} survey */
function chanceBits({ counts, strays }) {
  const [high, legacy] = [counts, strays].map((each) => countBetween(each, 0x80, 0xff));
  return Math.min(MOST_CHANCE_BITS, Math.log2(high / (high - legacy)));
}

/** Mixed readings are not followed through the input, but it has at least so many. @param {Passage[]} passages @param {Row} row */
const errorsSeen = (passages, { encoding }) =>
  Math.max(
    ...passages.map(({ bytes, cutBefore, cutAfter }) =>
      cutBefore || cutAfter ? 0 : encoding.decode(bytes).errors,
    ),
  );

/** @param {Survey} survey @param {Row[]} rows @param {Passage[]} passages @param {Preferences} preferences */
function weigh(survey, rows, passages, { language, favoured = {} }) {
  /** @param {Row["encoding"]} encoding */
  const textAs = (encoding) => textsOf(passages, encoding).join("\n");
  const candidates = rows.flatMap((row) => {
    const text = textAs(row.encoding);
    // UTF-8 that arose by chance leaves nothing mixed.
    if (isMixed(row) && text === textAs(row.legacy)) return [];
    const { count, isExact } = errorsAs(survey, row.encoding);
    const seen = countReplacements(text);
    const names = [...row.encodings, ...(isMixed(row) ? [UTF_8.name, row.legacy.name] : [])];
    const favouredBits =
      Math.max(...[...row.encodings, row.legacy.name].map((name) => favoured[name] ?? 0)) -
      bytesLeftOut(passages, text, row.encoding) * UNREAD_BYTE_BITS -
      (isMixed(row) && row.legacy.family !== "utf-16" ? chanceBits(survey) : 0) -
      (seen ? 0 : UNSEEN_ERROR_BITS * Math.log2(1 + count));
    const errors = isMixed(row) && seen ? errorsSeen(passages, row) : count;
    const hasBom = names.includes(survey.bom ?? "");
    return { row, encodings: row.encodings, text, errors, hasMoreErrors: !isExact, hasBom, favouredBits };
  });
  return weighReadings(candidates, language);
}

/** First the places of the bytes on which the nearest rivals differ. @param {Survey} survey @param {Place[]} places @param {Row[]} rows */
function decidingFirst(survey, places, [best, ...rivals]) {
  const differences = rivals.map((rival) => bytesThatDiffer(survey, best, rival) ?? []);
  const fewestDiffering = Array(STRAY).fill(STRAY);
  for (const bytes of differences)
    for (const byte of bytes) fewestDiffering[byte] = Math.min(fewestDiffering[byte], bytes.length);
  /** @param {Place} place */
  const lateness = ({ clue, turn }) =>
    (clue < UTF8_RUN ? fewestDiffering[clue % STRAY] : STRAY) * (1 + 4 * turn);
  return [...places].sort((a, b) => lateness(a) - lateness(b));
}

/** A right reading has far fewer flaws than one for every so many bytes beyond ASCII. */
const BYTES_PER_FLAW = 16;
/** A few may be chance in any text. */
const FLAWS_FORGIVEN = 4;

/** The rows without those that are full of errors and odd pairs, which is far quicker to tell than their scores. @param {Survey} survey @param {Row[]} rows */
export function plausibleRows(survey, rows) {
  const passages = firstPlaces(placesInOrder(survey), FIRST_ROUND_BYTES);
  const high = sum(passages.map(({ bytes }) => countBetween(countBytes(bytes), 0x80, 0xff)));
  const most = FLAWS_FORGIVEN + high / BYTES_PER_FLAW;
  return rows.filter((row) => {
    // These are weighed by their sequences too.
    if (isMixed(row) || row.encodings.includes(UTF_8.name)) return true;
    const text = textsOf(passages, row.encoding).join("\n");
    const original = originalOf(text, row.encoding.name)?.text ?? text;
    return countReplacements(text) + countOddPairs(original, most, true) < most;
  });
}

/** @param {Place} place */
const isInWord = ({ bytes, at }) => [-2, -1, 1, 2].every((step) => bytes[at + step] > 0x40);

/**
 * Tables of letters or signs fit no reading, and may drown a file's few real words. Those then decide, but never clearly.
 * @param {Survey} survey @param {Row[]} rows @param {Preferences} preferences @returns {ReturnType<typeof weighPlaces>}
 */
export function weighInRounds(survey, rows, preferences) {
  const places = placesInOrder(survey);
  const ofAll = weighPlaces(survey, rows, preferences, places);
  const inWords = ofAll.certainty === "none" ? places.filter(isInWord) : [];
  if (inWords.length === 0 || inWords.length > places.length / 2) return ofAll;
  const { certainty, readings } = weighPlaces(survey, rows, preferences, inWords);
  return certainty === "none"
    ? ofAll
    : {
        certainty: "close",
        readings: readings.map((each, at) => ({ ...each, isClose: each.isClose || at < 2 })),
      };
}

/** @param {Survey} survey @param {Row[]} rows @param {Preferences} preferences @param {Place[]} places */
function weighPlaces(survey, rows, preferences, places) {
  const boundary = utf16BoundaryOf(survey);
  if (boundary || !places.length || survey.size <= FIRST_ROUND_BYTES) {
    return weigh(survey, rows, [boundary ?? startOfInput(survey, FIRST_ROUND_BYTES)], preferences);
  }
  const opening = firstPlaces(places, FIRST_ROUND_BYTES);
  const firstRound = weigh(survey, rows, opening, preferences);
  const [leader, ...rivals] = firstRound.readings;
  const near = rivals.filter(({ bits }) => bits < leader.bits + FINALISTS_WITHIN_BITS);
  if (!near.length) return firstRound;
  const finalists = [leader, ...near].map(({ row }) => row);
  const passages = firstPlaces([...opening, ...decidingFirst(survey, places, finalists)], FINAL_BYTES);
  if (passages.length === opening.length) return firstRound;

  // A mixed reading takes its credit from the sequences that UTF-8 finds.
  const needsUtf8 = finalists.some(isMixed);
  const entrants = rows.filter((row) => finalists.includes(row) || (needsUtf8 && row.encoding === UTF_8));
  const { certainty, readings } = weigh(survey, entrants, passages, preferences);
  // The rest keep their distance from the leader.
  const rest = rivals
    .filter(({ row }) => !entrants.includes(row))
    .map((each) => ({ ...each, bits: each.bits - leader.bits + readings[0].bits, isClose: false }));
  return {
    certainty,
    readings: [readings[0], ...[...readings.slice(1), ...rest].sort((a, b) => a.bits - b.bits)],
  };
}
