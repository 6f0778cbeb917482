// The part of a score that needs no language: symbols, their places, capitals and changes of script.

import weights from "../../../../data/weights.json" with { type: "json" };
import { FIRST_HAN, LAST_HAN, SPACE } from "./traits.js";

/** @import { Character } from "./traits.js" */

/** @param {RegExp[]} patterns @param {string} flags */
const anyOf = (patterns, flags) => new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** Symbols where they belong. Each pattern is tried at the symbol. */
const EXPECTED = anyOf(
  [
    /(?<=\d\s?)[€£°ºª½¼¾²³±×µ]|[€£±§№©]\s?\d|(?<=m)[²³]|(?<=\b(?:[dmn]|sr))[°ºª]/,
    /(?<=^|\n)[•–—♪] |(?<=[a-z])[®™](?![a-z])/,
    // French spacing, Catalan l·l, elision, contraction and Hebrew's hyphen.
    /(?<=«)\xa0|\xa0[»:;?!€\d]|(?<=\xa0)»|(?<=l)·l/,
    /(?<=\b[cdjlmnost]|qu|ll)’[^\s.,]|(?<=[a-z])’(?:[dmst]|ll|[rv]e)\b|(?<=[א-ת])־/,
    // A frame, whose corners meet horizontal lines.
    /(?<=[─═])[─-╬]|(?<=[─-╬])[─═]|[─-╬][─═]/,
  ],
  "iy",
);
/** The same where case matters: a unit or a name with a Greek sign, a heading kept on one line, and a soft hyphen. */
const EXPECTED_BY_CASE = anyOf(
  [/(?<=\b[a-z]|[A-Z])µ(?![a-z]{2})/, /(?<=\p{Lu}{2})\xa0\p{Lu}/u, /(?<=\p{L}\p{Ll})\xad\p{Ll}{2}/u],
  "uy",
);
const APOSTROPHES = [0x2018, 0x2019];
/** It belongs to scripts whose letters join. */
const NON_JOINER = 0x200c;
/** Rules, frames and padding repeat one symbol. Words seldom have a letter three times running. */
const RUN_BITS = 0.5;
const STUTTER_BITS = 5;
/** Identifiers are in camelCase, so ASCII may change case more freely. */
const CAMEL_CASE_BITS = 6;
const SAME_CASE_BITS = 0.2;

/**
 * @param {string} text
 * @param {Character[]} characters Those of the text.
 * @param {number[]} spent Receives the cost of each.
 */
export function scoreShape(text, characters, spent) {
  const shape = { bits: 0, excessBits: 0, mixedScripts: 0, symbols: 0, strange: 0 };
  /** What a text has used once, it is likely to use again. @type {Set<Character | string>} */
  const familiar = new Set();
  let beforePrevious = SPACE;
  let previous = SPACE;
  let wasShouting = false;
  let wasExpected = false;
  let at = 0;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    const isRun = character === previous && character === beforePrevious;
    let bits = 0;
    /** The part of `bits` that real text often pays. */
    let usualBits = 0;
    if (character.kind !== "letter") {
      EXPECTED.lastIndex = EXPECTED_BY_CASE.lastIndex = at;
      wasExpected =
        !character.isAscii &&
        (EXPECTED.test(text) ||
          EXPECTED_BY_CASE.test(text) ||
          isHabit(previous, character, characters[index + 1], familiar));
      if (isRun && character.codePoint !== 0xfffd) bits = RUN_BITS;
      else if (!wasExpected) bits = symbolBits(previous, character, familiar);
      else bits = APOSTROPHES.includes(character.codePoint) ? weights.apostrophe : weights.expectedSymbol;
      usualBits = Math.min(bits, weights.rareSymbol);
      if (character.kind === "control" || !character.isAscii) shape.symbols++;
      if (character.bits >= weights.rareSymbol && character.codePoint <= 0xffff) shape.strange++;
    } else if (previous.kind !== "letter") {
      if (!wasExpected) bits = wordStartBits(beforePrevious, previous, character);
      if (character.letterCase === "upper" && !wasShouting) usualBits = weights.capital;
      bits += usualBits;
    } else if (character.script === previous.script || isLooseAccent(character) || isLooseAccent(previous)) {
      bits = caseBits(beforePrevious, previous, character, wasShouting);
      usualBits = Math.min(bits, weights.allCapitals);
      if (isRun && !character.isAscii) bits += STUTTER_BITS;
      wasShouting = previous.letterCase === "upper" && character.letterCase === "upper";
    } else if (isLatinBesideCjk(character, previous) || isLatinBesideCjk(previous, character)) {
      bits = usualBits = weights.latinBesideCjk;
    } else {
      bits = weights.mixedScripts;
      shape.mixedScripts++;
    }
    if (character.isVariant) {
      const added = variantBits(character, familiar);
      [bits, usualBits] = [bits + added, usualBits + added];
      if (character.isMark && previous.isMark && beforePrevious.isMark) bits += weights.misplacedSymbol;
    }
    shape.bits += bits;
    spent.push(bits);
    if (!character.isAscii || !previous.isAscii || character.kind === "control")
      shape.excessBits += bits - usualBits;
    at += character.codePoint > 0xffff ? 2 : 1;
    beforePrevious = previous;
    previous = character;
  }
  return shape;
}

/**
 * Whether the text has already put this sign between two letters, as Uzbek does with ‘ and inclusive French with ·.
 * @param {Character} previous @param {Character} sign @param {Character | undefined} next
 * @param {Set<Character | string>} familiar
 */
const isHabit = (previous, sign, next, familiar) =>
  previous.kind === "letter" &&
  next?.kind === "letter" &&
  sign.bitsAfterLetter < weights.misplacedSymbol &&
  familiar.size === familiar.add(sign.parts).size;

/** @param {Character} letter */
const isLooseAccent = ({ script }) => script === "Inherited";

/** @param {Character} variant @param {Set<Character | string>} familiar */
function variantBits(variant, familiar) {
  const isFirst = familiar.size < familiar.add(variant.script).size;
  // Spelling passes over a loose accent, so it pays for a letter here. Otherwise it would be cheaper than any letter.
  if (isLooseAccent(variant))
    return weights.point + weights.uncountedLetter + (isFirst ? weights.firstLooseAccent : 0);
  return (variant.isPoint ? weights.point : 0) + (isFirst ? weights.firstVariant : 0);
}

/** Chinese and Japanese put no space round a Latin word. @param {Character} latin @param {Character} cjk */
const isLatinBesideCjk = (latin, cjk) =>
  cjk.script === "CJK" && latin.script === "Latin" && (latin.isAscii || latin.isVariant);

/** @param {Character} letter @param {Character} digit */
const isLetterBesideDigit = (letter, digit) =>
  digit.kind === "digit" && !letter.isAscii && letter.script !== "CJK";

/** @param {Character} letter */
const isHan = ({ codePoint }) => codePoint >= FIRST_HAN && codePoint <= LAST_HAN;

/**
 * @param {Character} previous
 * @param {Character} symbol
 * @param {Set<Character | string>} familiar
 */
function symbolBits(previous, symbol, familiar) {
  let { bits } = symbol;
  if (bits > weights.familiarSymbol && bits < weights.notText && !symbol.isAscii) {
    if (familiar.has(symbol)) bits = weights.familiarSymbol;
    familiar.add(symbol);
  }
  if (previous.kind !== "letter") return bits;
  if (previous.script === "Latin" && symbol.codePoint === NON_JOINER) return bits + weights.mixedScripts;
  return bits + (isLetterBesideDigit(previous, symbol) ? weights.letterBesideDigit : symbol.bitsAfterLetter);
}

/**
 * @param {Character} beforePrevious
 * @param {Character} previous Not a letter.
 * @param {Character} letter
 */
function wordStartBits(beforePrevious, previous, letter) {
  if (letter.isMark) return weights.mixedScripts;
  if (isLetterBesideDigit(letter, previous)) return weights.letterBesideDigit;
  if (previous === SPACE) return isHan(beforePrevious) && isHan(letter) ? weights.spaceBetweenHan : 0;
  const isInsideWord = beforePrevious.kind === "letter" && letter.script !== "CJK";
  // Arabic's comma may follow a Latin word, but does not part two.
  const isStranger = !["Other", "CJK", letter.script, beforePrevious.script].includes(previous.script);
  return (
    previous.bitsBeforeLetter +
    (isInsideWord ? previous.bitsInsideWord + (isStranger ? weights.mixedScripts : 0) : 0)
  );
}

/**
 * Words are in lower case, Capitalised or in CAPITALS.
 * @param {Character} beforePrevious
 * @param {Character} previous
 * @param {Character} letter
 * @param {boolean} wasShouting Whether the last two letters that stood together were capitals.
 */
function caseBits(beforePrevious, previous, letter, wasShouting) {
  const oddBits = previous.isAscii && letter.isAscii ? CAMEL_CASE_BITS : weights.oddCase;
  if (previous.letterCase === "lower") return letter.letterCase === "upper" ? oddBits : 0;
  if (previous.letterCase === "none") return 0;
  if (beforePrevious.letterCase === "upper") return letter.letterCase === "lower" ? oddBits : SAME_CASE_BITS;
  return (letter.letterCase === "upper") === wasShouting ? SAME_CASE_BITS : weights.allCapitals;
}
