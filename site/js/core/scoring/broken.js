// The first test: whether a text is broken as it stands, with no rival in view. docs/method.md states it.

import weights from "../../../../data/weights.json" with { type: "json" };
import { inRange } from "../encoding/bytes.js";
import { scoreText } from "./score.js";
import { characterOf, SPACE } from "./traits.js";

/** @import { Character } from "./traits.js" */

/** Correct text has page breaks, terminal colours and DOS's end-of-file mark. U+FFFD is a loss, which is found apart. */
const HARMLESS = [..."\v\f\x1a\x1b\ufffd"].map((each) => each.charCodeAt(0));
/** Hungarian that is read as Western has the wrong letter for only about one accent in ten. */
const TOLERATED_FOREIGN_SHARE = 0.03;
const BACKSLASH = 0x5c;
const HAN_AMID_LATIN = /[a-z] ?\p{sc=Han}|\p{sc=Han} ?[a-z]/u;
const EAST_ASIAN_PHRASE = /[\u3000-\ud7ff]{3}/;

/** A sign beyond ASCII that some single-byte encoding has. @param {Character} character */
const isSign = ({ kind, codePoint }) =>
  kind === "symbol" &&
  (inRange(codePoint, 0xa0, 0x5ff) || inRange(codePoint, 0x2013, 0x25ff) || codePoint === 0x60c);

/** @param {Character} sign */
const isFrameOrSpace = ({ codePoint, bits }) =>
  codePoint === 0xa0 || (inRange(codePoint, 0x2500, 0x259f) && bits < weights.obscureSymbol);

/** @param {Character} first @param {Character} second */
function areOddLetters(first, second) {
  if (inRange(second.codePoint, 0xff66, 0xff9f)) return true;
  if (first.isPoint || second.isPoint) return false;
  // Chinese and Japanese put no space round a Latin word.
  if (first.script !== second.script)
    return !((first.isAscii && second.script === "CJK") || (second.isAscii && first.script === "CJK"));
  if (first.letterCase === "lower" && second.letterCase === "upper") return true;
  if (!first.letter || !second.letter) return false;
  const others = second.letter.isUsed;
  for (const language of first.letter.users) if (others[language]) return false;
  return true;
}

/** @param {Character} first @param {Character} second */
function isOddPair(first, second) {
  if (second.bits >= weights.notText && !HARMLESS.includes(second.codePoint)) return true;
  if (first.isAscii && second.isAscii) return false;
  if (first.kind === "letter" && second.kind === "letter") return areOddLetters(first, second);
  if (first.script === "CJK" || second.script === "CJK") return false;
  if (first.kind === "letter" && isSign(second))
    return (
      second.bitsAfterLetter >= weights.misplacedSymbol || (first.letterCase === "upper" && !first.isAscii)
    );
  if (!isSign(first)) return false;
  // Greek's two encodings exchange ’ and Ά, so before its letters even an awkward sign is odd.
  if (second.kind === "letter")
    return (
      first.bitsBeforeLetter >= (second.script === "Greek" ? weights.awkwardSymbol : weights.misplacedSymbol)
    );
  return isSign(second) && first !== second && !(first.codePoint === 0xa0 || isFrameOrSpace(second));
}

/** A letter that no counted language has, as Ӏ and 浏 are. Old encodings have those up to Latin Extended-A all the same. @param {Character} character */
const isRare = ({ letter, codePoint }) => codePoint > 0x17f && letter?.users.length === 0;

/** What two neighbours can be. RARE is odd only because one of them is a rare letter. */
const [USUAL, RARE, ODD] = [0, 1, 2];
/** The latest pair in each slot of a small table, with what it is. Every word is tested, and pairs recur. */
const RECENT_BITS = 14;
const [recentPairs, recentKinds] = [
  new Float64Array(2 ** RECENT_BITS).fill(-1),
  new Uint8Array(2 ** RECENT_BITS),
];

/** @param {number} before @param {number} after Both are code points. */
function kindOfPair(before, after) {
  const slot = Math.imul((before << 16) ^ after, 0x9e3779b1) >>> (32 - RECENT_BITS);
  const pair = before * 0x110000 + after;
  if (recentPairs[slot] !== pair) {
    const [first, second] = [characterOf(before), characterOf(after)];
    const hasOneRare =
      first.script === second.script && first.letter && second.letter && isRare(first) !== isRare(second);
    recentPairs[slot] = pair;
    recentKinds[slot] = !isOddPair(first, second) ? USUAL : hasOneRare ? RARE : ODD;
  }
  return recentKinds[slot];
}

/**
 * How often two neighbouring characters are ones that correct text seldom puts together.
 * @param {string} text @param {number} most @param {boolean} [forgivesRare] Whether a rare letter may stand among usual ones.
 */
export function countOddPairs(text, most, forgivesRare = false) {
  const mostAllowed = forgivesRare ? RARE : USUAL;
  let previous = SPACE.codePoint;
  let count = 0;
  for (let at = 0; at < text.length && count < most; at++) {
    let current = /** @type {number} */ (text.codePointAt(at));
    // The letter of an escape such as \n belongs to no word.
    if (previous === BACKSLASH && inRange(current, 0x61, 0x7a)) current = SPACE.codePoint;
    if (kindOfPair(previous, current) > mostAllowed) count++;
    if (current > 0xffff) at++;
    previous = current;
  }
  return count;
}

/** @param {string} text */
export const hasOddPair = (text) => countOddPairs(text, 1) > 0;

/** Whether the letters of some phrases, taken together, suit no one language. @param {string} phrases */
export function fitsNoLanguage(phrases) {
  const letters = phrases.replace(/[^\p{L}\p{M}]+/gu, " ");
  const beyondAscii = letters.replace(/[\0-\x7f]+/g, "");
  let rare = 0;
  for (let at = 0; at < beyondAscii.length; at++) {
    const letter = characterOf(beyondAscii.charCodeAt(at));
    if (isRare(letter) && letter.script !== "CJK") rare++;
  }
  // Old encodings lack the rare letters of the alphabets, so a text that is written with those was not read in one.
  if (!beyondAscii || rare > TOLERATED_FOREIGN_SHARE * beyondAscii.length) return false;
  if (HAN_AMID_LATIN.test(letters) && !EAST_ASIAN_PHRASE.test(letters)) return true;
  const { excessBits, strangeShare } = scoreText(letters);
  return excessBits > 0 || strangeShare > TOLERATED_FOREIGN_SHARE;
}
