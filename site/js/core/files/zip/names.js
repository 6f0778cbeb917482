// Reads the names and comments of a zip's entries. Without the UTF-8 flag, their encoding has to be guessed.

import RELATED from "../../../../../data/related-encodings.json" with { type: "json" };
import { joinBytes, NO_BYTES, toByteArray, utf8Of } from "../../encoding/bytes.js";
import { encodingNamed } from "../../encoding/encodings.js";
import { TRUE_LATIN_1 } from "../../encoding/outside.js";
import { decodeShort } from "../../encoding/short-utf8.js";
import { UTF_8 } from "../../encoding/unicode.js";
import { Refusal } from "../../formats/refusal.js";
import { rankReadings } from "../../readings/ranking.js";
import { surveyOf } from "../../readings/survey.js";
import { crc32 } from "./crc.js";
import { EXTRA_IDS, lengthOf, UNIX, UTF8_FLAG, unpack } from "./records.js";

/**
 * @import { Entry } from "./directory.js"
 * @typedef {{ isClear: boolean, readings: { encoding: string, example: string }[] }} NameReadings
 */

const UNICODE_FIELD = { version: 1, crc: 4 };
const FIELD_IDS = { name: EXTRA_IDS.unicodePath, comment: EXTRA_IDS.unicodeComment };
const NAME_FAMILIES = ["utf-8", "single-byte", "multi-byte"];

/** How much an encoding is favoured for being a DOS page, and for suiting the text of the files. */
const BITS = { dosPage: 6, likeContents: 12 };
/** Fewer distinct bytes beyond ASCII read well in too many encodings to be clear by themselves. */
const FEWEST_CLEAR_BYTES = 4;
/** Matches extensions, numbers and separators. No multi-byte encoding uses a byte below 0x40 as a second byte. */
const NOT_WORDS = /(?:\.[A-Za-z\d]{1,4})+(?=\n)|[!-?]|(?<![\x80-\xFF])_|_(?=[\d\n])/g;
const LEADS_OUTSIDE = /^(?:[/\\]|[A-Za-z]:[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)/;

/** Refuses a path that would be unpacked outside its folder. @param {string} path @param {string} [name] For the refusal. */
export function checkPath(path, name = path) {
  if (LEADS_OUTSIDE.test(path)) throw new Refusal("unsafe-name", { name });
}

/** @param {Uint8Array} bytes */
const isAscii = (bytes) => bytes.every((byte) => byte < 0x80);

/** Returns the name or comment if the entry says how it is encoded, or else null. @param {Entry} entry @param {"name" | "comment"} part */
function stated(entry, part) {
  const [raw, field = NO_BYTES] = [entry[part], entry.extras.get(FIELD_IDS[part])];
  if (field === NO_BYTES && isAscii(raw)) return decodeShort(raw);
  const { version, crc } = unpack(UNICODE_FIELD, field);
  // A program that renamed the entry without knowing this field has left it stale.
  const unicode = version === 1 && crc === crc32(raw) ? field.subarray(lengthOf(UNICODE_FIELD)) : NO_BYTES;
  const isUtf8 = unicode.length || entry.flags & UTF8_FLAG || isAscii(raw);
  const { text, errors } = UTF_8.decode(unicode.length ? unicode : raw);
  return isUtf8 && !errors ? text : null;
}

/** @param {Entry} entry @param {string} encoding For a name that does not state its own. */
export function pathOf(entry, encoding) {
  const name = stated(entry, "name") ?? encodingNamed(encoding).decode(entry.name).text;
  // Only after decoding: 5C is also the second byte of many Japanese and Chinese letters.
  return entry.system === UNIX ? name : name.replaceAll("\\", "/");
}

/**
 * One flag says that both name and comment are UTF-8. An ASCII path needs no flag, so its comment keeps its bytes.
 * @param {Entry} entry @param {string} folder What the path will begin with.
 */
const mustGuessComment = (entry, folder) =>
  stated(entry, "comment") === null && !isAscii(utf8Of(folder + (stated(entry, "name") ?? "\x80")));

/** Returns the comment as it will be saved. @param {Entry} entry @param {string} folder @param {string} encoding */
export function commentOf(entry, folder, encoding) {
  if (mustGuessComment(entry, folder)) return utf8Of(encodingNamed(encoding).decode(entry.comment).text);
  const text = stated(entry, "comment");
  return text ? utf8Of(text) : entry.comment;
}

/** Keeps only the words of the names, because the model knows prose, where letters seldom touch digits. @param {Uint8Array} lines */
const wordsIn = (lines) => toByteArray(TRUE_LATIN_1.decode(lines).text.replace(NOT_WORDS, " "));

/** @param {string | null} contents The encoding of most of the files. @param {Entry[]} entries */
function favouredBy(contents, entries) {
  /** @type {Record<string, number>} */
  const bits = contents ? { [contents]: BITS.likeContents } : {};
  if (entries.every(({ system }) => system === UNIX)) return bits;
  // Windows names a zip's entries in its DOS code page, which goes with the one that it writes text in.
  for (const [windows, pages] of Object.entries(RELATED.dosPages)) {
    // Few zip programs use the Windows code page itself, so it is favoured less than its DOS page.
    if (windows === contents) bits[windows] = BITS.dosPage;
    for (const page of pages) bits[page] = BITS.dosPage + (windows === contents ? BITS.likeContents : 0);
  }
  return bits;
}

/**
 * Lists the readings that lose no byte of any name or comment, the likeliest first.
 * @param {Entry[]} entries @param {{ folder: string, language: string, contents: string | null }} context
 * @returns {NameReadings | null} Null if nothing is in doubt.
 */
export function rankNames(entries, { folder, language, contents }) {
  const names = entries.filter((entry) => stated(entry, "name") === null).map(({ name }) => name);
  const comments = entries.filter((entry) => mustGuessComment(entry, folder)).map(({ comment }) => comment);
  if (!names.length && !comments.length) return null;
  const lines = joinBytes([...names, ...comments].flatMap((bytes) => [bytes, [0x0a]]));
  const favoured = favouredBy(contents, entries);
  const ranking = rankReadings(surveyOf(wordsIn(lines)), { language, favoured, previews: false });

  const longest = (names.length ? names : comments).reduce((a, b) => (b.length > a.length ? b : a));
  const readings = ranking.readings
    .map(({ encodings }) => encodingNamed(encodings[0]))
    .filter(({ family, decode }) => NAME_FAMILIES.includes(family) && !decode(lines).errors)
    .map(({ name, decode }) => ({ encoding: name, example: decode(longest).text }));

  const likeliest = ranking.readings[0].encodings;
  const isSupported =
    new Set(lines.filter((byte) => byte >= 0x80)).size >= FEWEST_CLEAR_BYTES ||
    likeliest.some((name) => name === UTF_8.name || favoured[name] > BITS.likeContents);
  const isFirst = readings[0].encoding === likeliest[0];
  return { isClear: isFirst && isSupported && ranking.certainty === "clear", readings };
}
