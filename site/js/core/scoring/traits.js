// What a character is, and what it costs whatever the language.

import weights from "../../../../data/weights.json" with { type: "json" };
import { inRange } from "../encoding/bytes.js";
import { letterIn } from "./languages.js";

/**
 * @typedef {object} Character
 * @property {"letter" | "space" | "digit" | "symbol" | "control"} kind Combining marks count as letters.
 * @property {number} codePoint
 * @property {boolean} isAscii
 * @property {boolean} isMark
 * @property {boolean} isPoint A vowel point or a loose accent, which spelling passes over.
 * @property {boolean} isVariant A point, or a shaped, wide or narrow form of a letter.
 * @property {"upper" | "lower" | "none"} letterCase
 * @property {import("./languages.js").Letter | undefined} letter What the model knows of it.
 * @property {string} script One of SCRIPTS, or "Other".
 * @property {string} parts Its bare small letter, and then its accents.
 * @property {number} bits Its cost, unless it is a letter: languages price those.
 * @property {number} bitsAfterLetter The added cost of touching the end of a word.
 * @property {number} bitsBeforeLetter The added cost of touching the start of a word.
 * @property {number} bitsInsideWord The added cost, beyond those two, of touching letters on both sides.
 */

const SCRIPTS = Object.entries({
  Latin: /[\p{sc=Latin}ʻʼ]/u,
  Cyrillic: /\p{sc=Cyrillic}/u,
  Greek: /\p{sc=Greek}/u,
  Hebrew: /\p{sc=Hebrew}/u,
  Inherited: /[\u0300-\u036f]/,
  Arabic: /\p{scx=Arabic}/u,
  Thai: /\p{sc=Thai}/u,
  CJK: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u,
});

// Unicode calls these letters or marks, but they are used as signs. Accents end at U+0331.
const LETTER = /(?![ªºµƒˆˇⁿ\u2100-\u214f]|[\u0332-\u036f]|\p{Me}|\p{Variation_Selector})[\p{L}\p{M}]/u;
const POINT = /\u0640|[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0670]|[\uff9e\uff9f]/;
const OTHER_FORM = /[\u3131-\u318e\ufb00-\uffdc]/;

export const FIRST_HAN = 0x4e00;
export const LAST_HAN = 0x9fff;

/** @typedef {[pattern: RegExp, bits: number][]} Prices The first pattern that matches sets the price. */

/** @type {Prices} */
const PRICES = [
  // The end of the word before it has been paid for.
  [/ /, 0.5],
  [/[\n\r.,\d、。，]/, 4],
  [/[\t"'()\-/:;=_?!]/, 6],
  [/[ -~،：（）「」！？]/, 8],
  [/[\u00a0’“”„–—…«»°€¿¡؟؛；・\u3000\u200c]|\ufe0f/, weights.usualSymbol],
  [/[‘•·©®™£§×±½²ºªµ´№♪→─│═║《》【】『』～\u200e\u200f٠-٩۰-۹]|\u200d/, weights.occasionalSymbol],
  [/[\p{Cc}\p{Co}\p{Cn}\p{Cs}\ufffd]/u, weights.notText],
  [/[¤¦¨¬¯¸¶ƒ‡‰‗⌐⌠⌡╒╓╕╖╘╙╛╜╞╟╡╢╤╥╧╨╪╫]/, weights.obscureSymbol],
  [/[\u00a0-\u00ff\u2000-\u27bf\u3000-\u303f\uff01-\uff65\p{Emoji}׳״־।]/u, weights.rareSymbol],
  [/./su, weights.obscureSymbol],
];

/** @type {Prices} */
const PRICES_AFTER_LETTER = [
  [/[\s!"'),\-./:;?_’”»…®™،؟؛।\u200b-\u200f\u3000-\u303f・\uff01-\uff1f]/, 0],
  [/[ -~“‘«–—²³´·\u00ad׳״־♪\p{Emoji_Presentation}]/u, weights.awkwardSymbol],
  [/./su, weights.misplacedSymbol],
];

/** @type {Prices} */
const PRICES_BEFORE_LETTER = [
  [/[\s"'(\-/_‘“„«¿¡µ\u200b-\u200f\u3000-\u303f・\uff01-\uff1f]/, 0],
  [/[ -~’”»–—…•°´·\u00ad،׳״־♪─\p{Emoji_Presentation}]/u, weights.awkwardSymbol],
  [/./su, weights.misplacedSymbol],
];

/** @type {Prices} */
const PRICES_INSIDE_WORD = [
  [/[\0-\x7f\u00ad\u200b-\u200f׳״־،\u3000-\u303f・\uff01-\uff1f]/, 0],
  [/[’·–—…´\u00a0]/, weights.partingSymbol],
  [/./su, weights.symbolInsideWord],
];

/** An array is several times faster than a Map, and this is asked for every character. @type {Character[]} */
const described = new Array(0x10000);
/** @type {Map<number, Character>} */
const describedAstral = new Map();

export const SPACE = characterOf(0x20);

/**
 * @param {number} codePoint
 * @returns {Character} The same object every time.
 */
export function characterOf(codePoint) {
  if (codePoint < described.length) {
    described[codePoint] ??= describe(codePoint);
    return described[codePoint];
  }
  const character = describedAstral.get(codePoint) ?? describe(codePoint);
  describedAstral.set(codePoint, character);
  return character;
}

/**
 * @param {number} codePoint
 * @returns {Character}
 */
function describe(codePoint) {
  const text = String.fromCodePoint(codePoint);
  // Ideographs are thousands, and differ only in what the languages make of them.
  if (inRange(codePoint, FIRST_HAN + 1, LAST_HAN))
    return { ...characterOf(FIRST_HAN), codePoint, letter: letterIn("CJK", text), parts: text };
  const kind = kindOf(text);
  const isLetter = kind === "letter";
  const isPoint = isLetter && POINT.test(text);
  const isOtherForm = isLetter && OTHER_FORM.test(text);
  const script = SCRIPTS.find(([, pattern]) => pattern.test(text))?.[0] ?? "Other";
  // İ and the ligatures become two characters, of which the first will do. Romanian has its commas written as cedillas too.
  const [folded] = (isOtherForm ? text.normalize("NFKC") : text)
    .toLowerCase()
    .replace("ș", "ş")
    .replace("ț", "ţ");
  /** @param {Prices} prices */
  const priceIn = (prices) => (isLetter ? 0 : (prices.find(([pattern]) => pattern.test(text))?.[1] ?? 0));
  return {
    kind,
    codePoint,
    isAscii: codePoint < 0x80,
    isMark: isPoint || /\p{M}/u.test(text),
    isPoint,
    isVariant: isPoint || isOtherForm,
    letterCase: caseOf(text),
    letter: isLetter ? letterIn(script, folded) : undefined,
    parts: folded.normalize("NFD"),
    script,
    bits: priceIn(PRICES),
    bitsAfterLetter: priceIn(PRICES_AFTER_LETTER),
    bitsBeforeLetter: priceIn(PRICES_BEFORE_LETTER),
    bitsInsideWord: priceIn(PRICES_INSIDE_WORD),
  };
}

/**
 * @param {string} text
 * @returns {Character["kind"]}
 */
function kindOf(text) {
  if (LETTER.test(text)) return "letter";
  if (/[ \t\n\r]/.test(text)) return "space";
  if (/\p{Cc}/u.test(text)) return "control";
  return /\d/.test(text) ? "digit" : "symbol";
}

/**
 * @param {string} text
 * @returns {Character["letterCase"]}
 */
function caseOf(text) {
  if (/\p{Lu}/u.test(text)) return "upper";
  // ß has no capital in everyday use, so it stands in words of either case.
  return /(?!ß)\p{Ll}/u.test(text) ? "lower" : "none";
}
