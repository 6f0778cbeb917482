// Leaving a text alone and each possible cause are compared by one cost, in bits: how unlikely the resulting text is,
// plus each feature of the change times its fitted weight. bench/fitting/guesses.py says what each weight means.

import chance from "../../../../data/chance.json" with { type: "json" };
import weights from "../../../../data/weights.json" with { type: "json" };
import { REPLACEMENT_CHARACTER } from "../encoding/decoders.js";
import { encodingNamed } from "../encoding/encodings.js";
import { namesUtf8 } from "../encoding/names.js";
import { encodingRarityIn, readerRarityIn } from "../scoring/rarity.js";
import { scoreText } from "../scoring/score.js";
import { decodeAs } from "./bytes.js";
import { applyEdits, gapsIn, outside } from "./edits.js";
import { lastLayerOf, USUAL_READER } from "./mistakes/sequences.js";

/**
 * @import { Score } from "../scoring/score.js"
 * @import { Edit } from "./edits.js"
 * @import { Step } from "./steps.js"
 * @typedef {Partial<Record<keyof typeof weights, number>>} Features How often each is present.
 */

/** Words recur, and many causes lead to one text. This bounds the memory of their scores. */
const MOST_REMEMBERED = 50_000;
/** @type {Map<string, Score>} */
const scores = new Map();
/** For each reader, how surprising it is that correct text is valid UTF-8 under it, where windows-1252 has 1. @type {Record<string, number>} */
const CHANCE = chance;

/** Correct text that is valid UTF-8 by chance: a letter before punctuation, as in AMANHÃ… */
const LETTER_AND_SIGN = /(?<!\p{Ll}(?=\p{Lu}))\p{L}(?:[…”“’‘»«›—–™®°²³¼½¾¡]+(?:S?$|\P{L})|\xa0\p{Lu})/uy;
/** The same: frames, formulas and two-letter units, as in ├─┤, 2√π and кБ. */
const SIGNS_OR_UNIT = /^[\d×\xa0\u2190-\u25ff\p{sc=Greek}]+$|^(?!\p{sc=Latin})\p{L}{2}$/u;

/** U+FFFD is scored as a question mark, since it could have been any character. @param {string} text */
export function scoreOf(text) {
  let score = scores.get(text);
  if (!score) {
    if (scores.size === MOST_REMEMBERED) scores.clear();
    score = scoreText(text.replaceAll(REPLACEMENT_CHARACTER, "?"));
    scores.set(text, score);
  }
  return score;
}

/** @param {Features[]} all @returns {Features} */
export function sumOf(all) {
  /** @type {Record<string, number>} */
  const sum = {};
  for (const features of all)
    for (const [name, count] of Object.entries(features)) sum[name] = (sum[name] ?? 0) + count;
  return sum;
}

/** @param {Features} features */
export function bitsOf(features) {
  let bits = 0;
  for (const name in features) bits += Number(Reflect.get(features, name)) * Reflect.get(weights, name);
  return bits;
}

/** Whether a step's bytes have no form that could confirm it. @param {Step} step */
export const isGuessed = ({ written }) => !namesUtf8(written);

/** The mistake, and how rare its two encodings are in the result's languages. @param {Step} step @param {Score} result @returns {Features} */
export function featuresOfCause(step, { languages }) {
  const rarity = encodingRarityIn(step.written, languages) + readerRarityIn(step.read, languages);
  return { [step.mistake]: 1, [isGuessed(step) ? "rarityOfGuess" : "rarity"]: rarity };
}

/** @param {string} text */
export const nonAsciiIn = (text) => text.match(/[^\0-\x7f\ufffd\ufeff]/gu) ?? [];

/** Whether a word has no other characters beyond ASCII than these. @param {string} characters @param {string} word */
export const hasOnly = (characters, word) => nonAsciiIn(word).every((each) => characters.includes(each));

/** Each character beyond ASCII, once. @param {string[]} texts */
export const charactersIn = (texts) => [...new Set(nonAsciiIn(texts.join("")))].join("");

/** The characters beyond ASCII that more than one word has. @param {string[]} texts */
export function familiarIn(texts) {
  /** For each character, the first word that has it. @type {Map<string, string>} */
  const firstWords = new Map();
  const familiar = new Set();
  for (const word of new Set(texts.join(" ").split(/[\0-@]+/)))
    for (const character of word) {
      if (character <= "\x7f" || familiar.has(character)) continue;
      if (!firstWords.has(character)) firstWords.set(character, word);
      else if (firstWords.get(character) !== word) familiar.add(character);
    }
  return charactersIn([...familiar]);
}

/** @param {string} word @param {string} result @returns {Features} */
const featuresOfGuess = (word, result) => ({
  guessedWord: 1,
  guessedLetter: Number(word.length === 1 || result.length === 1),
  oddResult: Math.max(0, scoreOf(result).excessBits),
});

/** Whether correct text often has this form. @param {string} word @param {Edit[]} edits Within it. */
export function hasChanceForm(word, edits) {
  LETTER_AND_SIGN.lastIndex = edits[0].start;
  const isLetterAndSign =
    edits.length === 1 &&
    !edits[0].features?.supposedByte &&
    LETTER_AND_SIGN.test(word) &&
    nonAsciiIn(edits[0].text).length === 1;
  return isLetterAndSign || SIGNS_OR_UNIT.test(word);
}

/**
 * How far the form of a word speaks for UTF-8: each valid sequence does, unless correct words often have that form.
 * @param {string} word @param {string} result @param {Edit[]} edits @param {Step} step @returns {Features}
 */
function featuresOfForm(word, result, edits, { read, familiar }) {
  const restored = edits.flatMap(({ text, features }) => (features?.supposedByte ? [] : nonAsciiIn(text)));
  const sequences = restored.length;
  const left = nonAsciiIn(outside(word, edits));
  const leftLetter = left.filter((character) => /\p{L}/u.test(character)).length;
  const leftovers = { leftLetter, leftSign: left.length - leftLetter };
  if (hasChanceForm(word, edits))
    return {
      ...leftovers,
      chanceForm: 1,
      afterCapitals: Number(/\p{Lu}{2}$/u.test(word.slice(0, edits[0].start))),
    };
  // A rare name may score worse than its garbled form. `oddEitherWay` gives some of that back, if the garbled form
  // is no real word either, or if the rest of the text has the restored characters.
  const isFamiliar = hasOnly(familiar ?? "", restored.join(""));
  const oddness = Math.min(
    scoreOf(result).bits - scoreOf(word).bits,
    isFamiliar ? Infinity : scoreOf(word).excessBits,
  );
  const credit = sequences > 0 ? (CHANCE[read] ?? 0) : 0;
  return {
    ...leftovers,
    firstSequence: credit,
    nextSequence: (sequences - 1) * credit,
    oddEitherWay: left.length + gapsIn(edits) > 0 ? 0 : Math.max(0, oddness) * credit,
  };
}

/** @param {string} word @param {Edit[]} edits Within it. @param {Step} step */
export function featuresOfChange(word, edits, step) {
  const result = likeliestText(word, edits, step);
  const own = isGuessed(step) ? featuresOfGuess(word, result) : featuresOfForm(word, result, edits, step);
  const damage = edits.flatMap(({ features }) => features ?? []);
  return damage.length > 0 ? sumOf([own, ...damage]) : own;
}

/**
 * The edited text as it is scored: with each gap filled where there is a likeliest filling, and with no layer left.
 * @param {string} text @param {Edit[]} edits @param {Step} step
 */
export function likeliestText(text, edits, step) {
  const filled = applyEdits(
    text,
    edits.map((edit) => (edit.filling ? { ...edit, text: edit.filling } : edit)),
  );
  const mayHaveLayers =
    edits.length > 0 && !isGuessed(step) && encodingNamed(step.read).family === "single-byte";
  if (!mayHaveLayers) return filled;
  // Controls that are left stand for punctuation that was first read as true ISO-8859-1.
  return lastLayerOf(filled, step.read).replace(/[\x80-\x9f]/g, (control) => decodeAs(control, USUAL_READER));
}

/** How many bits likelier a word is with its edits than without. @param {string} word @param {Edit[]} edits @param {Step} step */
export const gainOf = (word, edits, step) =>
  scoreOf(word).bits -
  scoreOf(likeliestText(word, edits, step)).bits -
  bitsOf(featuresOfChange(word, edits, step));
