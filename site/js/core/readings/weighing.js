// Which reading of some bytes is likeliest, why, and how sure that is. docs/method.md explains the method.

import weights from "../../../../data/weights.json" with { type: "json" };
import { countReplacements } from "../encoding/decoders.js";
import { encodingNamed } from "../encoding/encodings.js";
import { namesUtf8, otherIn } from "../encoding/names.js";
import { sum } from "../lists/sum.js";
import { decodeAs } from "../repair/bytes.js";
import { intactUnder, lastLayerOf, USUAL_READER } from "../repair/mistakes/sequences.js";
import { encodingRarityIn } from "../scoring/rarity.js";
import { scoreText } from "../scoring/score.js";
import { certaintyOf, evidenceFor } from "./certainty.js";

/**
 * @typedef {import("./certainty.js").Certainty} Certainty
 * @typedef {import("./certainty.js").Evidence} Evidence
 */

/**
 * @typedef {object} Candidate One distinct reading.
 * @property {string[]} encodings All that read the whole input so.
 * @property {string} text The whole text, or excerpts of it.
 * @property {number} errors In the whole input.
 * @property {boolean} [hasBom] Whether the input begins with its byte order mark.
 * @property {number} [favouredBits] Evidence for it from outside the bytes, such as a declaration.
 */

/**
 * @typedef {object} Weight
 * @property {number} bits Lower is likelier.
 * @property {Evidence[]} evidence
 * @property {boolean} isClose Whether it is the first reading of a close call, or one of its rivals.
 */

/** By chance there are more errors than UTF-8 sequences, so each error cancels several. */
const SEQUENCES_PER_ERROR = 2;
/** Any two ASCII letters are a character in UTF-16, but UTF-16 seldom keeps to ASCII's bytes. */
const PLAIN_ASCII_BITS = 8;
/** A rival is worth a look while it is less than this far behind. */
const CLOSE_BITS = 8;
/** Of errors that lie outside the excerpts, this many count. */
const UNSEEN_ERRORS = 4;
/** Quotation marks come in pairs, but a misread letter comes alone. */
const LONE_QUOTE = /^[^“”„«»‘’‚‹›]*[“”„«»‘‚‹›][^“”„«»‘’‚‹›]*$/;

/**
 * @template {Candidate} Reading
 * @param {Reading[]} candidates At least one. Their other fields are kept.
 * @param {string} [language] The page's, which breaks ties.
 * @returns {{ certainty: Certainty, readings: (Reading & Weight)[] }} Best first, and in each reading the
 *   likeliest encoding first.
 */
export function weighReadings(candidates, language) {
  const asUtf8 = candidates.find(({ encodings }) => encodings.some(namesUtf8));
  const sequences = asUtf8 ? utf8Sequences(asUtf8.text) : 0;
  // Legacy text seldom forms a UTF-8 sequence by chance, so each one counts even when what it spells is odd.
  const utf8Bits =
    asUtf8 && /^[ -~\t\n\r]*$/.test(asUtf8.text) ? PLAIN_ASCII_BITS : sequences * weights.utf8Sequence;
  const weighed = candidates.map((candidate) => {
    const { score, text } = scoreOfReading(candidate, language);
    const chances = candidate.encodings
      .map((name) => ({ name, chance: 2 ** -encodingRarityIn(name, score.languages) }))
      .sort((a, b) => b.chance - a.chance);
    const encodings = chances.map(({ name }) => name);
    const rarity = -Math.log2(sum(chances.map(({ chance }) => chance)));
    const credit =
      (encodings.some((name) => namesUtf8(name) || otherIn(name)) ? utf8Bits : 0) +
      (candidate.favouredBits ?? 0);
    const bits = score.bits + flawBits(candidate) + rarity - credit;
    const evidence = evidenceFor(candidate, score, candidate === asUtf8 && sequences > 0);
    return { score, text, reading: { ...candidate, encodings, bits, evidence, isClose: false } };
  });
  weighed.sort(({ reading: a }, { reading: b }) => Number(!a.hasBom) - Number(!b.hasBom) || a.bits - b.bits);

  const readings = weighed.map(({ reading }) => reading);
  const [best] = readings;
  const certainty = certaintyOf(readings, weighed[0]);
  for (const [place, reading] of readings.entries()) {
    const isNear = reading.hasBom === best.hasBom && reading.bits < best.bits + CLOSE_BITS;
    reading.isClose = certainty === "close" && (place < 2 || isNear);
  }
  return { certainty, readings };
}

/**
 * A file may have been garbled first and then saved in an old encoding, as Excel for Mac does. If most of what a
 * reading gives is garbled UTF-8, this is the text behind it.
 * @param {string} text @param {string} name The reading's.
 */
export function originalOf(text, name) {
  const edits = encodingNamed(name).family === "single-byte" ? intactUnder(text, USUAL_READER) : [];
  // Sequences that are the file's own bytes speak for UTF-8, and not for this reading.
  const garbled = edits.filter(({ start, bytes }) => decodeAs(bytes[0], name) !== text[start]);
  const covered = sum(garbled.map(({ start, end }) => end - start));
  const left = covered && text.replace(/[\0-\x7f]+/g, "").length - covered;
  if (covered <= left) return null;
  // As in the bytes themselves, each character that is part of no sequence cancels one.
  const sequences = Math.max(0, sum(garbled.map((edit) => edit.text.length)) - left);
  return { text: lastLayerOf(text, USUAL_READER), sequences };
}

/** A garbled reading is as good as its original, less the cost of the garbling. @param {Candidate} candidate @param {string} [language] */
function scoreOfReading({ text, encodings: [name] }, language) {
  const [asRead, original] = [{ score: scoreText(text, language), text }, originalOf(text, name)];
  if (!original) return asRead;
  const score = scoreText(original.text, language);
  score.bits += weights.garbledReading - original.sequences * weights.utf8Sequence;
  return score.bits < asRead.score.bits ? { score, text: original.text } : asRead;
}

/** What counts against a whole reading, though not against a piece of text. @param {Candidate} candidate */
function flawBits({ encodings, text, errors }) {
  const counted = Math.max(countReplacements(text), Math.min(errors, UNSEEN_ERRORS));
  const lostBytes = counted * (encodingNamed(encodings[0]).unitBytes - 1);
  return lostBytes * weights.notText + (LONE_QUOTE.test(text) ? weights.loneQuote : 0);
}

/**
 * How many multi-byte sequences are left to speak for UTF-8 once the errors have cancelled theirs.
 * @param {string} text
 */
function utf8Sequences(text) {
  const errors = countReplacements(text);
  const valid = (text.match(/\P{ASCII}/gu)?.length ?? 0) - errors;
  // One slip, such as a cut or a pasted byte, is free.
  return Math.max(0, valid - Math.max(0, errors - 1) * SEQUENCES_PER_ERROR);
}
