// From a character back to its bytes. Browsers encode only UTF-8, so the other encodings' tables
// are read out of their decoders, each when it is first needed.

import { patternOf } from "./byte-patterns.js";
import { REPLACEMENT_CHARACTER } from "./decoders.js";

/** @import { Decode, Encoding } from "./encoding.js" */

export const ANY_BYTE = "00-FF";
const LINE_FEED = 0x0a;

/** The text of each sequence, or "" where it is an error. @param {ReturnType<typeof patternOf>} pattern @param {Decode} decode */
function readEach({ length, count, write }, decode) {
  /** @param {number} number */
  function readAlone(number) {
    const { text, errors } = decode(write(number, new Uint8Array(length)));
    return errors ? "" : text;
  }
  // One call reads thousands of sequences. None of several bytes can swallow the line feed that follows it.
  const stride = length === 1 ? 1 : length + 1;
  const bytes = new Uint8Array(count * stride).fill(LINE_FEED);
  for (let number = 0; number < count; number++) write(number, bytes, number * stride);
  const texts = decode(bytes).text.split(length === 1 ? "" : "\n");
  // Some single bytes have joined into one character.
  if (texts.length < count) return Array.from({ length: count }, (_, number) => readAlone(number));
  return texts.map((text, number) => {
    if (!text.includes(REPLACEMENT_CHARACTER)) return text;
    // Only four bytes can spell U+FFFD itself, and they come right after those of U+FFFC.
    return length === 4 && texts[number - 1] === "\ufffc" ? readAlone(number) : "";
  });
}

/** A hash table of one pattern's texts, by their last code units. A Map would take several times as long to fill. @param {string} source @param {Decode} decode */
function lookupFor(source, decode) {
  const pattern = patternOf(source);
  const texts = readEach(pattern, decode);
  const slots = 2 ** Math.ceil(Math.log2(pattern.count));
  const slotOf = (/** @type {string} */ text) => text.charCodeAt(text.length - 1) & (slots - 1);
  const [first, next] = [slots, pattern.count].map((length) => new Int32Array(length).fill(-1));
  for (let number = pattern.count - 1; number >= 0; number--) {
    if (!texts[number]) continue;
    next[number] = first[slotOf(texts[number])];
    first[slotOf(texts[number])] = number;
  }
  return (/** @type {string} */ character) => {
    const sequences = [];
    for (let number = first[slotOf(character)]; number >= 0; number = next[number])
      if (texts[number] === character) sequences.push(pattern.write(number, Array(pattern.length).fill(0)));
    return sequences;
  };
}

/**
 * @param {Decode} decode
 * @param {string[]} [patterns] What to try decoding, in the order that the standard's encoder prefers.
 * @returns {Encoding["sequencesFor"]}
 */
export function inverseOf(decode, patterns = [ANY_BYTE]) {
  /** @type {ReturnType<typeof lookupFor>[] | undefined} */
  let lookups;
  return (character) => {
    lookups ??= patterns.map((pattern) => lookupFor(pattern, decode));
    return lookups.flatMap((sequencesFor) => sequencesFor(character));
  };
}
