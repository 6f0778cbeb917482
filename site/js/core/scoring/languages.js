// What a word costs in each language of its script.

import weights from "../../../../data/weights.json" with { type: "json" };
import { decodeRows, FIRST_IDEOGRAPH, plainOf, SCRIPTS, savingIn, UNCOUNTED } from "./tables.js";

/** @import { Script } from "./tables.js" */

/**
 * @typedef {object} Letter
 * @property {Alphabet} alphabet
 * @property {string} folded
 * @property {number[]} places Its row and column in each language's table, and last in the script's; or -1.
 * @property {number} kin Letters with the same places have the same number.
 * @property {number[]} bits In each language, before its neighbour is known.
 * @property {boolean[]} isUsed By each language.
 * @property {number[]} users The languages that use it.
 * @property {number} firstUseBits What it costs once, to suppose that a language which was not counted has it.
 * @property {Float32Array[]} after Its costs, by the `kin` of the letter before, once they have been needed.
 * @property {Float32Array | null} alone The costs of ending a word that has only this letter.
 */

/** @typedef {{ next: Map<string, Prefix>, listings: { language: number, bits: number }[] }} Prefix A node of a trie, with the languages that list it as a word. */

/** Adds the word to the trie if it is not there. @param {Prefix} root @param {string} word */
function prefixIn(root, word) {
  let prefix = root;
  for (const letter of word) {
    if (!prefix.next.has(letter)) prefix.next.set(letter, { next: new Map(), listings: [] });
    prefix = /** @type {Prefix} */ (prefix.next.get(letter));
  }
  return prefix;
}

/** The languages of one script. Every list of costs is in the order of `tags`. */
export class Alphabet {
  /** @param {Script} script */
  constructor(script) {
    this.tags = Object.keys(script.languages);
    this.languages = Object.values(script.languages);
    this.uncounted = this.tags.indexOf(UNCOUNTED);
    this.rarities = this.languages.map(({ rarity }) => rarity);
    this.repertoires = this.languages.map(({ letters, rows }) => letters + (rows ? decodeRows(rows) : ""));
    this.tables = [...this.languages, script].map(({ letters, pairs }) => ({
      letters: letters.slice(0, Math.sqrt(pairs.length)),
      pairs,
    }));
    /** @type {Map<string, { places: number[], kin: number }>} */
    this.kins = new Map();
    /** @type {Map<string, Letter>} */
    this.letters = new Map();
    /** The common words. @type {Prefix} */
    this.words = { next: new Map(), listings: [] };
    for (const [language, { words = {} }] of this.languages.entries())
      for (const [bits, list] of Object.entries(words))
        for (const word of list.split(" "))
          prefixIn(this.words, word).listings.push({ language, bits: +bits });
    this.edge = this.letterOf(" ");
    /** Room for sums, because making typed arrays would cost more than scoring a word. */
    this.scratch = [0, 1, 2].map(() => new Float64Array(this.tags.length));
  }

  /** @param {string} folded @returns {Letter} */
  letterOf(folded) {
    const letter = this.letters.get(folded) ?? this.describe(folded);
    this.letters.set(folded, letter);
    return letter;
  }

  /** @param {string} folded @returns {Letter} */
  describe(folded) {
    const listed = this.languages.map(({ bits }, i) =>
      Number.parseInt(bits[this.repertoires[i].indexOf(folded)] ?? "0", 36),
    );
    const isUsed = listed.map(Boolean);
    const unknown = isUsed.includes(true) ? weights.borrowedLetter : weights.unknownLetter;
    const unlisted = folded < FIRST_IDEOGRAPH ? unknown : weights.unknownIdeograph;
    const bits = this.languages.map(
      ({ rounding }, i) =>
        (listed[i] || (i === this.uncounted ? weights.uncountedLetter : unlisted)) + rounding,
    );
    const firstUseBits =
      this.uncounted < 0 || isUsed[this.uncounted] ? 0 : unknown - weights.firstUseDiscount;
    const { places, kin } = this.kinOf(
      this.tables.some(({ letters }) => letters.includes(folded)) ? folded : plainOf(folded),
    );
    const users = [...isUsed.keys()].filter((language) => isUsed[language]);
    return { alphabet: this, folded, places, kin, bits, isUsed, users, firstUseBits, after: [], alone: null };
  }

  /** @param {string} letter */
  kinOf(letter) {
    const kin = this.kins.get(letter) ?? {
      places: this.tables.map(({ letters }) =>
        letters.indexOf(letters.includes(letter) ? letter : plainOf(letter)),
      ),
      kin: this.kins.size,
    };
    this.kins.set(letter, kin);
    return kin;
  }

  /**
   * @param {{ letter: Letter | undefined }[]} word
   * @param {Float64Array} costs Receives the word's cost in each language.
   * @returns {number} The lowest among the counted languages, once each one's rarity is added.
   */
  price(word, costs) {
    const count = costs.length;
    const { edge, rarities } = this;
    let previous = edge;
    for (let i = 0; i < count; i++) costs[i] = 0;
    for (const { letter = edge } of word) {
      const added = this.costsAfter(previous, letter);
      for (let i = 0; i < count; i++) costs[i] += added[i];
      previous = letter;
    }
    const ending = this.costsOfEnding(word.length, previous);
    for (let i = 0; i < count; i++) costs[i] += ending[i];
    for (const { language, bits } of this.listingsOf(word)) costs[language] = Math.min(costs[language], bits);
    let cheapest = Infinity;
    for (let i = 0; i < count; i++)
      if (costs[i] + rarities[i] < cheapest && i !== this.uncounted) cheapest = costs[i] + rarities[i];
    return cheapest;
  }

  /** The same in one language. @param {{ letter: Letter | undefined }[]} word @param {number} language */
  priceIn(word, language) {
    let [cost, previous] = [0, this.edge];
    for (const { letter = this.edge } of word) {
      cost += this.costsAfter(previous, letter)[language];
      previous = letter;
    }
    const listed = this.listingsOf(word).find((each) => each.language === language);
    return Math.min(cost + this.costsOfEnding(word.length, previous)[language], listed?.bits ?? Infinity);
  }

  /** @param {{ letter: Letter | undefined }[]} word */
  listingsOf(word) {
    /** @type {Prefix | undefined} */
    let prefix = this.words;
    for (let at = 0; prefix && at < word.length; at++)
      prefix = prefix.next.get((word[at].letter ?? this.edge).folded);
    return prefix?.listings ?? [];
  }

  /** @param {number} length @param {Letter} last */
  costsOfEnding(length, last) {
    return length > 1 ? this.costsAfter(last, this.edge) : this.costsOfEndingAlone(last);
  }

  /** @param {Letter} previous @param {Letter} letter */
  costsAfter(previous, letter) {
    letter.after[previous.kin] ??= this.inContext(letter.bits, previous.places, letter.places);
    return letter.after[previous.kin];
  }

  /** Any letter may stand alone as an initial or as its own name, which limits the cost. @param {Letter} letter */
  costsOfEndingAlone(letter) {
    if (!letter.alone) {
      const lastRows = this.tables.map(({ letters }) => letters.length);
      const starting = this.costsAfter(this.edge, letter);
      letter.alone = this.inContext(this.edge.bits, lastRows, letter.places).map((bits, i) =>
        Math.min(i === this.uncounted ? Infinity : bits, letter.bits[i] + weights.loneLetter - starting[i]),
      );
    }
    return letter.alone;
  }

  /** @param {number[]} bits @param {number[]} rows @param {number[]} columns */
  inContext(bits, rows, columns) {
    const costs = new Float32Array(bits.length);
    const shared = savingIn(this.tables[bits.length], rows[bits.length], columns[bits.length]);
    for (let i = 0; i < bits.length; i++) {
      costs[i] = Math.max(0, bits[i] - shared - savingIn(this.tables[i], rows[i], columns[i]));
    }
    return costs;
  }
}

/** @type {Record<string, Alphabet>} */
const alphabets = {};

/** @param {string} script @param {string} folded @returns {Letter | undefined} Nothing in a script that was not counted. */
export function letterIn(script, folded) {
  if (script in SCRIPTS) alphabets[script] ??= new Alphabet(SCRIPTS[script]);
  return alphabets[script]?.letterOf(folded);
}
