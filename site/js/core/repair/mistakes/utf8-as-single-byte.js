// UTF-8 read one byte at a time: é as Ã©. Its sequences stand out, so they can be found among correct text.

import { bytesBehind } from "../bytes.js";
import { damageIn } from "./damaged-utf8.js";
import { TRAIL } from "./patterns.js";
import { bytesUnder, intactIn, intactUnder, USUAL_READER } from "./sequences.js";

/** @import { Mistake, Step } from "../steps.js" */

/** The start of a sequence at the end of a word. A small accent after an ASCII letter is ordinary spelling, but for à. */
const UNFINISHED =
  /(?:[\xc2-\xe0]|[\xe0-\xef][\x80-\xbf ]|(?<![A-Za-z])[\xe1-\xef]|[\xf0-\xf4][\x80-\xbf ]{0,2})$/;
/** What is left of a sequence that began in the last word, or a lead that may have lost its trail. */
const LOOSE_END = new RegExp(String.raw`^${TRAIL}|[\xc2-\xdf](?!${TRAIL})|${UNFINISHED.source}`);

/** @param {string} word */
export const showsUsualMistake = (word) => intactUnder(word, USUAL_READER).length > 0;

/** @param {string} text @param {string} bytes @param {Step} step */
function withDamage(text, bytes, { read }) {
  // The first half of an emoji's surrogate pair holds A0, which may have become a space.
  const intact = intactIn(bytes.replace(/\xed (?=[\x80-\xbf]\xed)/g, "\xed\xa0"));
  return [...intact, ...damageIn(text, bytes, intact, read)].sort((a, b) => a.start - b.start);
}

/** @type {Mistake} */
export const utf8AsSingleByte = {
  covers: (written, read) => written.family === "utf-8" && read.family === "single-byte",
  isSelfSynchronising: true,
  edits: (text, { read }) => intactUnder(text, read),
};

/** Damage is a cause of its own, so that a text which shows none gets no gap. @type {Mistake} */
export const damagedUtf8 = {
  ...utf8AsSingleByte,
  mayBeDamaged: (word, { read }) => LOOSE_END.test(bytesUnder(word, read)),
  mayGoOn: (word, { read }) => UNFINISHED.test(bytesUnder(word, read)),
  edits: (text, step) => withDamage(text, bytesUnder(text, step.read), step),
};

/**
 * Lower-casing moves the lead of a two-byte sequence up by 20 hex, and makes Š, Œ and Ž look like š, œ and ž.
 * @param {string} bytes
 */
const undoLowerCasing = (bytes) =>
  bytes
    .replaceAll("\xff", "\x9f")
    .replace(/[\xe2-\xfe](?=[\x80-\xbf](?![\x80-\xbf]))/g, (lead) =>
      String.fromCharCode(lead.charCodeAt(0) - 0x20),
    )
    .replace(/(?<=[\x80-\xf4])[\x9a\x9c\x9e]/g, "?");

/** @type {Mistake} */
export const lowerCasedUtf8 = {
  // Those bytes are of the Western code page, where ÿ is the small Ÿ.
  covers: (written, read) =>
    utf8AsSingleByte.covers(written, read) && read.decode(Uint8Array.of(0x9f)).text === "Ÿ",
  probe: (text) => (/\p{Lu}/u.test(text) ? "" : undefined),
  edits: (text, step) =>
    withDamage(text, undoLowerCasing(bytesBehind(text, step.read)), step).map((edit) => ({
      ...edit,
      note: "lower-case",
    })),
};
