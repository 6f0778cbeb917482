// The distinct readings of a surveyed input. Encodings share a row only if they read all of it alike.

import { ENCODINGS, encodingNamed } from "../encoding/encodings.js";
import { mixedName } from "../encoding/names.js";
import { quickTextOf, tableOf } from "../encoding/tables.js";
import { UTF_8, UTF_16LE } from "../encoding/unicode.js";
import { groupBy } from "../lists/group-by.js";
import { encodingRarity } from "../scoring/rarity.js";
import { errorsAs, hasShifts } from "./errors.js";
import { textsOf, utf16BoundaryOf } from "./passages.js";
import { STRAY, UTF8_RUN } from "./places.js";

/**
 * @import { Encoding } from "../encoding/encoding.js"
 * @import { Survey } from "./survey.js"
 *
 * @typedef {object} Row
 * @property {string[]} encodings
 * @property {Encoding} encoding The first of them.
 * @property {Encoding} legacy The encoding that reads the bytes which are not UTF-8.
 */

/** `replacement` gives no text, and WebKitGTK decodes ISO-8859-16 to nothing. */
const USABLE = ENCODINGS.filter(
  (encoding) => encoding.family !== "replacement" && encoding.decode(new Uint8Array(4)).text,
).sort(
  (a, b) => Number(a.isOutside) - Number(b.isOutside) || encodingRarity(a.name) - encodingRarity(b.name),
);

const HIGH_BYTES = Uint8Array.from({ length: 0x80 }, (_, at) => 0x80 + at);

/** @param {Uint32Array} counts */
const highBytesIn = (counts) => HIGH_BYTES.filter((byte) => counts[byte]);

/** Whether an encoding takes each of these bytes by itself. @param {Encoding} encoding @param {Uint8Array} bytes */
const takesSingly = (encoding, bytes) =>
  encoding.family === "single-byte" ||
  (encoding.family === "multi-byte" &&
    bytes.every((byte) => encoding.measure(Uint8Array.of(byte, 0xa1), 0, []) === 1));

/** Equal for encodings that read alike all text whose other bytes are ASCII. @param {Encoding} encoding @param {Uint8Array} highBytes */
const signatureOn = (encoding, highBytes) =>
  takesSingly(encoding, highBytes) ? quickTextOf(highBytes, encoding) : (encoding.decodesAs ?? encoding.name);

/** @param {Encoding[]} encodings @param {(encoding: Encoding) => string} signatureOf */
const grouped = (encodings, signatureOf) => [...groupBy(encodings, signatureOf).values()];

/** @param {Survey} survey @returns {Row[]} */
function plainRows({ head, size, isWhole, counts }) {
  const highBytes = highBytesIn(counts);
  /** @param {Encoding} encoding */
  function signatureOf(encoding) {
    if (isWhole && size === head.length) return quickTextOf(head, encoding);
    const keepsAscii = encoding === UTF_8 || (encoding.family === "escapes" && !hasShifts(counts));
    return keepsAscii && !highBytes.length ? "" : signatureOn(encoding, highBytes);
  }
  return grouped(USABLE, signatureOf).map((group) => ({
    encodings: group.map(({ name }) => name),
    encoding: group[0],
    legacy: group[0],
  }));
}

/** Whether some error in UTF-8 is more than a character that was cut short. @param {Survey} survey */
function hasLegacyBytes({ places, strays }) {
  const strayPlaces = places.filter(({ clue }) => clue < UTF8_RUN && clue > 0x7f && strays[clue % STRAY]);
  // C2 and C3 begin the commonest sequences, and as Â and Ã they end few words.
  return (
    highBytesIn(strays).some((byte) => byte >> 1 !== 0xc2 >> 1) &&
    textsOf(strayPlaces, UTF_8).some((text) => /(?<!\P{ASCII})\uFFFD|\uFFFD\P{ASCII}/u.test(text))
  );
}

/** @param {Encoding} legacy @returns {Row} */
function mixedRow(legacy) {
  const encoding = encodingNamed(mixedName(legacy.name));
  return { encodings: [encoding.name], encoding, legacy };
}

/** @param {Survey} survey @returns {Row[]} */
function mixedRows(survey) {
  if (utf16BoundaryOf(survey)) return [mixedRow(UTF_16LE)];
  const hasRuns = survey.places.some(({ clue }) => clue > UTF8_RUN);
  if (!hasRuns || !errorsAs(survey, UTF_8).count || !hasLegacyBytes(survey)) return [];
  const strays = highBytesIn(survey.strays);
  const legacies = USABLE.filter(({ family }) => family === "single-byte" || family === "multi-byte");
  return grouped(legacies, (legacy) => signatureOn(legacy, strays)).map(([usual]) => mixedRow(usual));
}

/** @param {Row} row */
export const isMixed = ({ encoding, legacy }) => encoding !== legacy;

/** The input's bytes that two rows read differently, if they can be compared so. @param {Survey} survey @param {Row} one @param {Row} other */
export function bytesThatDiffer({ counts, strays }, one, other) {
  const areSingleByte = one.legacy.family === "single-byte" && other.legacy.family === "single-byte";
  if (!areSingleByte || isMixed(one) !== isMixed(other)) return null;
  const [table, otherTable] = [tableOf(one.legacy), tableOf(other.legacy)];
  const present = isMixed(one) ? strays : counts;
  const bytes = [];
  for (let byte = 0x80; byte <= 0xff; byte++)
    if (present[byte] && table[byte] !== otherTable[byte]) bytes.push(byte);
  return bytes;
}

/** @param {Survey} survey */
export const rowsOf = (survey) => [...plainRows(survey), ...mixedRows(survey)];
