// The form of data/model.json, which data/model/counting.py writes.

import model from "../../../../data/model.json" with { type: "json" };
import { encodingNamed } from "../encoding/encodings.js";

/**
 * @typedef {object} Table
 * @property {string} letters The first is a space, for the edge of a word.
 * @property {string} pairs A digit for each pair of the first so many letters, row by row: how much likelier
 *   than chance it is. One more row is for letters that are whole words.
 */

/**
 * @typedef {object} Counts
 * @property {number} rarity In bits.
 * @property {string} bits A digit in base 36 for each of its letters, and then for each character of `rows`.
 * @property {number} rounding The bits that each letter owes to the rounding of the digits.
 * @property {Record<string, string>} [words] Its commonest words, by their cost in bits.
 * @property {(string | number)[]} [rows] An encoding, and the first and last lead bytes of its everyday characters.
 */

/** @typedef {Table & { languages: Record<string, Table & Counts> }} Script A language's table corrects the script's. */

const NEUTRAL_DIGIT = 6;
/** The tag of all the languages of a script that were not counted. */
export const UNCOUNTED = "und";
export const FIRST_IDEOGRAPH = "㐀";

/** @type {Record<string, Script>} */
export const SCRIPTS = model.scripts;

/** How many bits a pair saves. @param {Table} table @param {number} row @param {number} column */
export const savingIn = ({ letters, pairs }, row, column) =>
  row < 0 || column < 0 ? 0 : +pairs[row * letters.length + column] - NEUTRAL_DIGIT;

/** The letter that stands for this one in a table that lacks it. @param {string} letter */
export function plainOf(letter) {
  if (letter < "ぁ") return letter.normalize("NFD")[0];
  if (letter < "ァ") return "あ";
  return letter < FIRST_IDEOGRAPH ? "ア" : "一";
}

/** The browser lists the everyday characters, at no cost in weight. @param {(string | number)[]} rows */
export function decodeRows([name, firstRow, lastRow]) {
  const { firstTrail, decode } = encodingNamed(`${name}`);
  const bytes = [];
  for (let row = +firstRow; row <= +lastRow; row++) {
    for (let trail = firstTrail; trail <= 0xfe; trail++) {
      if (trail > 0xa0 || trail < 0x7f) bytes.push(row, trail);
    }
  }
  return decode(Uint8Array.from(bytes)).text;
}
