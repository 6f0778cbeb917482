// A quick guess at whether text is garbled, light enough for pages that only link to the repair page.

import { namesUtf8 } from "../encoding/names.js";
import { scoreText } from "../scoring/score.js";

const SAMPLED_CHARACTERS = 4096;
const SAMPLED_WORDS = 16;
const LONGEST_WORD = 48;
/** The commonest wrong readings, each with the encodings that the text is then most often in. */
const MISTAKES = Object.entries({
  "windows-1252": [
    "UTF-8",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-874",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-KR",
  ],
  "windows-1250": ["UTF-8"],
  "windows-1251": ["UTF-8", "KOI8-R", "IBM866"],
  "windows-1253": ["UTF-8"],
  "windows-1254": ["UTF-8"],
  "windows-1255": ["UTF-8"],
  "windows-1256": ["UTF-8"],
  "windows-1257": ["UTF-8"],
  "windows-874": ["UTF-8"],
  "KOI8-R": ["UTF-8", "windows-1251"],
  IBM866: ["UTF-8", "windows-1251"],
  macintosh: ["UTF-8"],
});
/** How much likelier the text must become. Any bytes are text in some legacy encoding, so that takes more. */
const UTF8_MARGIN_BITS = 12;
const LEGACY_MARGIN_BITS = 20;
/** What the list above misses: U+FFFD garbled in its turn, and UTF-8 read as cp437 or cp850. */
const TELLTALE = /ï¿½|锟斤拷|\p{L}├[^\s─-┿]/u;
/** UTF-8 read as GBK or Shift_JIS gives a stream of rare characters. */
const RARE_CJK_SHARE = 0.25;
const CJK_RUN = /[\u4e00-\u9fff\uff61-\uff9f]{4}/;

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

/** @param {string} text */
export function looksGarbled(text) {
  const start = text.slice(0, SAMPLED_CHARACTERS);
  if (TELLTALE.test(start)) return true;
  // U+FFFD comes from the chosen label, which the visitor can still change; there is nothing to repair.
  const words = start
    .split(/[ \t\r\n]/)
    .filter((word) => /\P{ASCII}/u.test(word) && !word.includes("\ufffd"))
    .slice(0, SAMPLED_WORDS)
    .map((word) => word.slice(0, LONGEST_WORD));
  if (words.length === 0) return false;

  const sample = words.join(" ");
  const { bits, strangeShare } = scoreText(sample);
  if (strangeShare > RARE_CJK_SHARE && CJK_RUN.test(sample)) return true;
  return MISTAKES.some(([read, origins]) => {
    const wordBytes = bytesOf(words, read);
    return origins.some((written) => {
      const margin = namesUtf8(written) ? UTF8_MARGIN_BITS : LEGACY_MARGIN_BITS;
      const decoder = new TextDecoder(written);
      const undone = words.map((word, index) => {
        const reading = wordBytes[index] && decoder.decode(wordBytes[index]);
        return reading && !reading.includes("\ufffd") ? reading : word;
      });
      const candidate = undone.join(" ");
      return candidate !== sample && scoreText(candidate).bits + margin < bits;
    });
  });
}

/**
 * @param {string[]} words
 * @param {string} encoding A single-byte one.
 * @returns {(Uint8Array | null)[]} Null for a word that the encoding cannot have produced.
 */
function bytesOf(words, encoding) {
  const table = new TextDecoder(encoding).decode(EVERY_BYTE);
  return words.map((word) => {
    // True ISO-8859-1 leaves 80 to 9F as controls.
    const bytes = [...word].map((character) =>
      character < "\xa0" ? character.charCodeAt(0) : table.indexOf(character),
    );
    return bytes.includes(-1) ? null : Uint8Array.from(bytes);
  });
}
