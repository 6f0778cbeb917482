// People also write what is in no language: faces, formulas, rows of ornaments, lists of letters. The score finds all
// of these so unlikely that any reading beats them. So they have a price of their own, which a guess has to beat too.

import { inRange } from "../encoding/bytes.js";
import { judge } from "./plausibility.js";

/** How much rarer such a text is than a word. */
const PLAY_BITS = 16;
/** A sign seldom stands among the ASCII letters of a word. */
const IN_WORD = /[A-Za-z]{2}[^\0-\x7f]|[^\0-\x7f][A-Za-z]{2}|[a-z][^\0-\x7f][a-z]/g;
const IN_WORD_BITS = 10;
const [REPEAT_BITS, KIN_BITS, RECURRING_BITS] = [1.5, 3, 4.5];
/** How far a list may skip in the order of the code points. */
const LONGEST_SKIP = 3;

/** What one more of the same kind costs. A first one costs CHANGE_BITS more. @type {[RegExp, number][]} */
const KINDS = [
  [/[\p{sc=Han}\uac00-\ud7af]/u, 17],
  [/[\p{sc=Greek}\p{Sm}\p{No}µƒ°·′″]/u, 5.5],
  [/(?=\p{Ll})\p{sc=Latin}/u, 6],
  [/(?=\p{Lu})\p{sc=Latin}/u, 6],
  [/\p{L}/u, 7],
  [/./su, 7],
];
const CHANGE_BITS = 2.5;
/** Nobody types these, even in play. */
const NOT_TEXT = /(?![\t\n\r])[\p{Cc}\p{Co}\p{Cn}\ufffd]/u;

/** @param {string} character */
const kindOf = (character) => KINDS.findIndex(([pattern]) => pattern.test(character));

/** The bare small letter, and then its accents. @param {string} character */
const partsOf = (character) => character.toLowerCase().normalize("NFD");

/** Forms of one letter, one accent down the alphabet, or neighbours among the code points. @param {string} character @param {string} last */
function isKin(character, last) {
  const [[letter, accent], [lastLetter, lastAccent]] = [character, last].map(partsOf);
  return (
    letter === lastLetter ||
    (accent !== undefined && accent === lastAccent && letter > lastLetter) ||
    inRange(character.charCodeAt(0) - last.charCodeAt(0), 1, LONGEST_SKIP)
  );
}

/** @param {string} character @param {string} last @param {string} lastButOne */
function priceAfter(character, last, lastButOne) {
  const kind = kindOf(character);
  if (character.toLowerCase() === last.toLowerCase()) return REPEAT_BITS;
  if (isKin(character, last)) return KIN_BITS;
  // Faces and ornaments are symmetrical.
  if (partsOf(character)[0] === partsOf(lastButOne)[0]) return RECURRING_BITS;
  return KINDS[kind][1] + (kind === kindOf(last) ? 0 : CHANGE_BITS);
}

/** @param {string} stretch Its signs are priced by the two before them. */
function bitsOfSigns(stretch) {
  const signs = ["\0", "\0", ...(stretch.match(/[^\0-\x7f]/gu) ?? [])];
  return signs.slice(2).reduce((bits, sign, at) => bits + priceAfter(sign, signs[at + 1], signs[at]), 0);
}

/** @param {string} text */
function bitsAsPlay(text) {
  const ascii = judge(text.replace(/[^\0-\x7f]/g, "")).bits;
  const touches = text.match(IN_WORD)?.length ?? 0;
  // Prose comes back to the same few accented letters, so a pattern does not reach across its words.
  const signs = text.split(/[A-Za-z]{2,}/).reduce((bits, stretch) => bits + bitsOfSigns(stretch), 0);
  return PLAY_BITS + ascii + touches * IN_WORD_BITS + signs;
}

/** How many bits likelier a text is as play than as language. @param {string} text */
export const advantageAsPlay = (text) =>
  NOT_TEXT.test(text) ? -Infinity : judge(text).bits - bitsAsPlay(text);
