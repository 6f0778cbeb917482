// Encodings from outside the standard. No browser has their decoders, so these are ours. They are never labels.

import codePages from "../../../../data/code-pages.json" with { type: "json" };
import { viewOf } from "./bytes.js";
import { countReplacements } from "./decoders.js";
import { defineEncoding } from "./encoding.js";
import { inverseOf } from "./inverse.js";
import { readByTable, textOfUnits } from "./tables.js";

/** @import { Decode } from "./encoding.js" */

const LAST_CODE_POINT = 0x10ffff;

/** @param {string} name @param {(byte: number) => number} unitFor For the upper half. */
function codePage(name, unitFor) {
  const table = String.fromCharCode(
    ...Array.from({ length: 0x100 }, (_, byte) => (byte < 0x80 ? byte : unitFor(byte))),
  );
  /** @type {Decode} */
  function decode(bytes) {
    const text = readByTable(bytes, table);
    return { text, errors: countReplacements(text) };
  }
  return defineEncoding({ name, isOutside: true, decode, sequencesFor: inverseOf(decode) });
}

/** @param {boolean} littleEndian @returns {Decode} */
const utf32Decoder =
  (littleEndian) =>
  (bytes, { cut = false, keepBom = false } = {}) => {
    const input = viewOf(bytes);
    const units = new Uint16Array(Math.ceil(bytes.length / 2));
    let [length, errors] = [0, 0];
    for (let at = 0; at < bytes.length; at += 4) {
      const isWhole = at + 4 <= bytes.length;
      if (!isWhole && cut) break;
      const value = isWhole ? input.getUint32(at, littleEndian) : Infinity;
      if (value > LAST_CODE_POINT || (value >= 0xd800 && value <= 0xdfff)) {
        units[length++] = 0xfffd;
        errors++;
      } else if (value > 0xffff) {
        units[length++] = 0xd7c0 + (value >> 10);
        units[length++] = 0xdc00 + (value & 0x3ff);
      } else if (value !== 0xfeff || at > 0 || keepBom) {
        units[length++] = value;
      }
    }
    return { text: textOfUnits(units.subarray(0, length)), errors };
  };

/** @param {string} name @param {boolean} littleEndian */
function utf32(name, littleEndian) {
  /** @param {number} value */
  const bytesOf = (value) =>
    (littleEndian ? [0, 8, 16, 24] : [24, 16, 8, 0]).map((shift) => (value >> shift) & 0xff);
  return defineEncoding({
    name,
    family: "utf-32",
    isUnicode: true,
    unitBytes: 4,
    isOutside: true,
    bom: bytesOf(0xfeff),
    decode: utf32Decoder(littleEndian),
    measure: () => 4,
    sureStart: (_, at) => at - (at % 4),
    sequencesFor: (character) => [Array.from(character, (each) => bytesOf(each.codePointAt(0) ?? 0)).flat()],
  });
}

export const OUTSIDE = [
  ...Object.entries(codePages).map(([name, upperHalf]) =>
    codePage(name, (byte) => upperHalf.charCodeAt(byte - 0x80)),
  ),
  utf32("UTF-32LE", true),
  utf32("UTF-32BE", false),
];

/** Each byte is its own code point. It is no reading: it differs from windows-1252 only by giving controls. */
export const TRUE_LATIN_1 = codePage("ISO-8859-1", (byte) => byte);
