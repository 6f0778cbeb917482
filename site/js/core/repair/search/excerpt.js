// The few cells on which causes are tried: the oddest, the most ordinary, an even spread, and one for each character.

import { hasOddPair } from "../../scoring/broken.js";
import { wordsOf } from "../apply/words.js";
import { nonAsciiIn, scoreOf } from "../evidence.js";
import { SPELT_IN_ASCII } from "../mistakes/as-ascii.js";
import { showsUsualMistake } from "../mistakes/utf8-as-single-byte.js";

/**
 * @typedef {object} Excerpt
 * @property {string} text
 * @property {(word: string) => number} weightOf How many of the sample's words this one stands for.
 */

/** Runs of ASCII are cut to their ends before scoring, or any long word would look ordinary. */
const ASCII_RUNS = /([!-~]{2})[!-~]+([!-~]{2})/g;

/** @param {string} text */
const nonAsciiWords = (text) =>
  (text.match(/[^\0-\x3f]+/g) ?? []).filter((word) => /[^\0-\x7f\ufffd]/.test(word));

/** A word that the commonest cause could have made comes before any other. @param {string} word */
const strangeness = (word) =>
  showsUsualMistake(word) ? Infinity : scoreOf(word.replace(ASCII_RUNS, "$1$2")).excessBits;

/** @param {string[]} texts @param {(text: string) => number} measure */
function descending(texts, measure) {
  const measures = new Map(texts.map((text) => [text, measure(text)]));
  return [...measures.keys()].sort((a, b) => Number(measures.get(b)) - Number(measures.get(a)) || 0);
}

/** @param {string} text */
export const strangestWords = (text) => descending(nonAsciiWords(text), strangeness);

/** Up to `count` items, evenly apart. @template T @param {T[]} items @param {number} count */
export const spreadOver = (items, count) =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);

/** Two encodings may differ in one letter only. @param {string[]} cells @param {number} count The most that are wanted. */
function withNewCharacters(cells, count) {
  const [seen, found] = [new Set(), /** @type {string[]} */ ([])];
  for (const cell of cells) {
    const isNew = seen.size < nonAsciiIn(cell).reduce((all, each) => all.add(each), seen).size;
    if (isNew && found.push(cell) === count) break;
  }
  return found;
}

/** In characters: about what a cell of the sample holds. */
const CELL_LENGTH = 32;

/** The first words of a text, if they show that it is broken. Otherwise all of it. @param {string} text @param {number} length */
function openingOf(text, length) {
  const opening = text.length > length ? text.slice(0, length).replace(/(?<=[!-~]) [^ ]*$/, "") : text;
  return hasOddPair(opening) ? opening : text;
}

/** Ranking needs scores, so no more cells than this are ranked of those with odd pairs, and as many of the rest. */
const MOST_RANKED = 128;

/** @param {string[]} cells @returns {(size: number) => Excerpt} With about so many cells of each kind. */
export function excerptsOf(cells) {
  if (cells.length === 1)
    return (size) => ({ text: openingOf(cells[0], size * CELL_LENGTH), weightOf: () => 1 });
  const candidates = cells.filter((cell) => SPELT_IN_ASCII.test(cell) || /[^\0-\x7f\ufffd\ufeff]/.test(cell));
  const odd = new Set(candidates.filter(hasOddPair));
  const groups = [[...odd], candidates.filter((cell) => !odd.has(cell))];
  const all = groups.flat();
  const ranked = descending(
    groups.flatMap((group) => spreadOver(group, MOST_RANKED)),
    (cell) => Math.max(...nonAsciiWords(cell).map(strangeness)),
  );
  return (size) => {
    const spread = spreadOver(all, size);
    const chosen = [
      ...ranked.slice(0, size),
      ...spread,
      ...withNewCharacters([...ranked, ...all], size),
      ...ranked.slice(-size / 4),
    ];
    // Only the even spread stands for the rest of the sample. Its first cell is left out as being the first odd one.
    const typical = new Set(
      spread
        .slice(1)
        .flatMap(wordsOf)
        .map(({ text }) => text),
    );
    const weightOf = (/** @type {string} */ word) =>
      typical.has(word) ? candidates.length / spread.length : 1;
    return { text: [...new Set(chosen)].join("\n"), weightOf };
  };
}
