// From text back to bytes. They are held as a string with one character for each, so that patterns can match them.

import { toByteArray } from "../encoding/bytes.js";
import { REPLACEMENT_CHARACTER } from "../encoding/decoders.js";
import { encodingNamed } from "../encoding/encodings.js";
import { tableOf } from "../encoding/tables.js";

/** Stands where a character has no bytes in the encoding. It is no byte, so no pattern of bytes matches it. */
export const NOT_A_BYTE = "\uffff";

/**
 * Windows reads these sequences as private-use characters, and the standard does not.
 * @type {Record<string, [firstCodePoint: number, firstSequence: number, count: number][]>}
 */
const WINDOWS_EXTRAS = {
  Shift_JIS: [
    [0xf8f0, 0xa0, 1],
    [0xf8f1, 0xfd, 3],
  ],
  GBK: [
    [0xe76c, 0xa2e3, 1],
    [0xe78d, 0xa6d9, 7],
    [0xe794, 0xa6ec, 2],
    [0xe796, 0xa6f3, 1],
    [0xe7c7, 0xa8bc, 1],
    [0xe7c8, 0xa8bf, 1],
    [0xe7e7, 0xa989, 13],
    [0xf8f5, 0xff, 1],
  ],
};

/** For each encoding, the cache of `bytesOf`. @type {Map<string, Map<string, string[]>>} */
const caches = new Map();
/** @type {Map<string, Uint16Array>} */
const byteTables = new Map();

/** For a single-byte encoding, the byte of each code unit. U+FFFD stands for itself. @param {string} name */
export function byteTableOf(name) {
  let bytes = byteTables.get(name);
  if (bytes) return bytes;
  const characters = tableOf(encodingNamed(name));
  bytes = new Uint16Array(0x10000).fill(NOT_A_BYTE.charCodeAt(0));
  // Lenient decoders pass an unassigned byte through as the code point of the same number.
  for (let byte = 0; byte <= 0xff; byte++) if (characters[byte] === REPLACEMENT_CHARACTER) bytes[byte] = byte;
  for (let byte = 0xff; byte >= 0; byte--) bytes[characters.charCodeAt(byte)] = byte;
  bytes[0xfffd] = 0xfffd;
  byteTables.set(name, bytes);
  return bytes;
}

/** @param {string} bytes @param {string} name */
export function decodeAs(bytes, name) {
  const encoding = encodingNamed(name);
  if (encoding.family !== "single-byte") return encoding.decode(toByteArray(bytes), { keepBom: true }).text;
  const characters = tableOf(encoding);
  let text = "";
  for (let at = 0; at < bytes.length; at++) text += characters[bytes.charCodeAt(at) & 0xff];
  return text;
}

/** @param {string} name */
function cacheOf(name) {
  let known = caches.get(name);
  if (known) return known;
  known = new Map([[REPLACEMENT_CHARACTER, []]]);
  for (const [codePoint, sequence, count] of WINDOWS_EXTRAS[name] ?? []) {
    const lead = sequence > 0xff ? String.fromCharCode(sequence >> 8) : "";
    for (let step = 0; step < count; step++)
      known.set(String.fromCharCode(codePoint + step), [
        lead + String.fromCharCode((sequence & 0xff) + step),
      ]);
  }
  caches.set(name, known);
  return known;
}

/** Every sequence that reads as a character, the likeliest first. @param {string} character @param {string} name */
export function bytesOf(character, name) {
  const known = cacheOf(name);
  let sequences = known.get(character);
  if (!sequences) {
    const { family, sequencesFor } = encodingNamed(name);
    sequences =
      family === "single-byte"
        ? [String.fromCharCode(byteTableOf(name)[character.charCodeAt(0)])].filter((byte) => byte <= "\xff")
        : sequencesFor(character).map((sequence) => String.fromCharCode(...sequence));
    known.set(character, sequences);
  }
  return sequences;
}

/** @param {string} character @param {string} name */
const likeliestBytes = (character, name) =>
  character <= "\x7f" || character === REPLACEMENT_CHARACTER
    ? character
    : (bytesOf(character, name)[0] ?? NOT_A_BYTE);

/** The bytes that `name` read as this text, with U+FFFD left in place. @param {string} text @param {string} name */
export function bytesBehind(text, name) {
  if (encodingNamed(name).family !== "single-byte")
    return Array.from(text, (character) => likeliestBytes(character, name)).join("");
  // With one byte for each code unit, the places in the bytes are the places in the text.
  const table = byteTableOf(name);
  let bytes = "";
  for (let at = 0; at < text.length; at++) bytes += String.fromCharCode(table[text.charCodeAt(at)]);
  return bytes;
}

/** The bytes of U+FFFD, to put in place of lost ones. @param {string} name UTF-8 or UTF-16. */
export const bytesOfGap = (name) =>
  String.fromCharCode(...encodingNamed(name).sequencesFor(REPLACEMENT_CHARACTER)[0]);
