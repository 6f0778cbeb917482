// UTF-8 read one byte at a time: é as Ã©. Its sequences stand out, so they can be found among correct text.

import { bytesBehind, NOT_A_BYTE } from "../bytes.js";
import { damageIn } from "./damaged-utf8.js";
import { decodeSequences, SEQUENCE, SEQUENCES, SPACED_LETTER, TRAIL } from "./patterns.js";

/** @import { Edit } from "../edits.js" */
/** @import { Mistake, Step } from "../steps.js" */

/**
 * CESU-8, which Java and some databases write: each half of a surrogate pair as if it were a character.
 * A0 may have become a space, whose low six bits are the same.
 */
const SURROGATE_PAIR = String.raw`\xed[ \xa0-\xaf]${TRAIL}\xed[\xb0-\xbf]${TRAIL}`;
const INTACT = new RegExp(`${SEQUENCES}|(${SURROGATE_PAIR})`, "g");
/** What is left of a sequence that goes on in the next word or began in the last, or a lead that may have lost its trail. */
const LOOSE_END = new RegExp(
  String.raw`^${TRAIL}|[\xc2-\xdf](?!${TRAIL})|(?:[\xe0-\xef]${TRAIL}|[\xf0-\xf4]${TRAIL}{0,2})$`,
);
const ONE_SEQUENCE = new RegExp(SEQUENCE, "g");

/** Correct text may hold a sequence by chance, but hardly two, or a long one. */
const NEXT_SEQUENCE_BITS = 8;
const LONG_SEQUENCE_BITS = 3;
/** Far more text needs the letters and signs of Latin-1 than any others. */
const LATIN_1_BITS = 4;
/** A word is seldom garbled by halves, but a letter and the sign after it can be a sequence, as in «IRMÃ» and ط،. */
const HALF_WORD_BITS = 20;
const STRAY_SIGN_BITS = 4;
/** A word in capitals may end in a lead, and the signs that often follow a word are trails: AMANHÃ… */
const ENDS_WORD = /^(?:\xa0|[…”’»™®](?!\p{L})|’S$)/u;
/** Half as much where the lead is not Ã, which ends many Portuguese words. */
const WORD_END_BITS = 16;
/** Typographers tie a word of one letter to the next, as in В 1990 году. */
const SHORT_WORD = /^\s(?!\p{sc=Latin})\p{L}\xa0[\p{L}\d]$/u;
/** Small letters are the leads of longer sequences, so there it takes two signs: café…” */
const ENDS_SENTENCE = /^\p{Ll}[…”“’‘»«›—–™®\xa0]{2,3}$/u;
const SENTENCE_END_BITS = 32;
/** Closing quotes are trails, and an opening one calls for them: “SÍ”, «В». */
const QUOTED = /(?:“[\0-\x7f]*.”|‘[\0-\x7f]*.’|«[\0-\x7f]*.»|„[\0-\x7f]*.[“”]|‚[\0-\x7f]*.‘)\P{L}?$/u;
const LONGEST_QUOTED = 40;
const QUOTED_BITS = 20;
/** The score passes over accents that stand apart, so a lone one is cheap there even where no language has it. */
const LOOSE_MARK_BITS = 12;
/** New emoji are unassigned to an old browser, and the Apple logo is how Mac Roman shows the first byte of any emoji. */
const MEANINGLESS = /(?![\u{1f000}-\u{1faff}\uf8ff])[\p{Cn}\p{Co}]/u;
const MEANINGLESS_BITS = 24;
/** Programs mix up windows-1252 and true ISO-8859-1, whose controls then stand for the other's punctuation. */
const BORROWED_CONTROL = /[\x80-\x9f]/;

/** @param {string} text @param {string} read */
function bytesUnder(text, read) {
  const bytes = bytesBehind(text, read);
  if (!BORROWED_CONTROL.test(text)) return bytes;
  return bytes.replaceAll(NOT_A_BYTE, (none, at) => (text[at] < "\xa0" ? text[at] : none));
}

/** @param {string} bytes @returns {Edit[]} */
const intactIn = (bytes) =>
  Array.from(bytes.matchAll(INTACT), ({ 0: piece, 1: surrogatePair, index: start }) => ({
    start,
    end: start + piece.length,
    text: decodeSequences(piece),
    bytes: piece.replace(" ", "\xa0"),
    note: surrogatePair ? "surrogates" : undefined,
  }));

/** @param {Edit} edit @param {string} earlier The bytes of the edits before it in its word. */
function formBits({ text, bytes, gaps }, earlier) {
  if (gaps) return 0;
  if (MEANINGLESS.test(text)) return MEANINGLESS_BITS;
  const sequences = new Set(bytes.match(ONE_SEQUENCE));
  let bits = earlier ? 0 : NEXT_SEQUENCE_BITS - (text <= "\xff" ? LATIN_1_BITS : 0);
  for (const sequence of sequences)
    if (!earlier.includes(sequence)) bits -= NEXT_SEQUENCE_BITS + (sequence.length - 2) * LONG_SEQUENCE_BITS;
  return Math.min(bits, 0);
}

/** @param {string} restored @param {string} before */
const isLooseMark = (restored, before) =>
  /^[\u0300-\u036f]$/.test(restored) &&
  /[A-Z]$/.test(before) &&
  (before.at(-1) + restored).normalize().length > 1;

/** Prices each edit by its own form, and by what it leaves beside it. @param {string} text @param {Edit[]} edits */
function weighed(text, edits) {
  let earlier = "";
  return edits.map((edit, at) => {
    const before = text.slice(edits[at - 1]?.end ?? 0, edit.start);
    const after = text.slice(edit.end, edits[at + 1]?.start);
    if (/[^A-Za-z\d]/.test(before)) earlier = "";
    let bits = (edit.bits ?? 0) + formBits(edit, earlier);
    if (/[A-Z]{2}$/.test(before) && ENDS_WORD.test(text.slice(edit.end - 1, edit.end + 2)))
      bits += edit.text <= "\xff" ? WORD_END_BITS : WORD_END_BITS / 2;
    if (/[a-z]{2}$/.test(before) && ENDS_SENTENCE.test(text.slice(edit.start, edit.end)))
      bits += SENTENCE_END_BITS;
    if (
      edit.bytes.length === 2 &&
      QUOTED.test(before.slice(-LONGEST_QUOTED) + text.slice(edit.start, edit.end + 1))
    )
      bits += QUOTED_BITS;
    if (SHORT_WORD.test((text[edit.start - 1] ?? " ") + text.slice(edit.start, edit.end + 1)))
      bits += WORD_END_BITS;
    if (isLooseMark(edit.text, before)) bits += LOOSE_MARK_BITS;
    earlier = edit.bytes + earlier.slice(0, 24);
    for (const stray of [
      /([^\0-\x7f])[A-Za-z]{0,30}$/.exec(before.slice(-31)),
      /^[A-Za-z]*([^\0-\x7f])/.exec(after),
    ])
      if (stray && stray[1] !== "\ufeff")
        bits += SPACED_LETTER.test(stray[1]) ? HALF_WORD_BITS : STRAY_SIGN_BITS;
    return { ...edit, bits };
  });
}

/** @param {string} text @param {string} bytes @param {Step} step */
function editsBehind(text, bytes, step) {
  if (!/[\xc2-\xf4]/.test(bytes)) return [];
  const intact = intactIn(bytes);
  const damage = damageIn(text, bytes, intact, step);
  return weighed(text, damage.length > 0 ? [...intact, ...damage].sort((a, b) => a.start - b.start) : intact);
}

/** @type {Mistake} */
export const utf8AsSingleByte = {
  covers: (written, read) => written.family === "utf-8" && read.family === "single-byte",
  bits: 3,
  isSelfEvident: true,
  isOpen: (word, { read }) => LOOSE_END.test(bytesUnder(word, read)),
  edits: (text, step) => editsBehind(text, bytesUnder(text, step.read), step),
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
    utf8AsSingleByte.covers(written, read) && read.sequencesFor("Ÿ")[0]?.[0] === 0x9f,
  bits: 24,
  shows: (text) => !/\p{Lu}/u.test(text),
  edits: (text, step) =>
    editsBehind(text, undoLowerCasing(bytesBehind(text, step.read)), step).map((edit) => ({
      ...edit,
      note: "lower-case",
    })),
};
