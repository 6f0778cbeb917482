// UTF-8 and UTF-16.

import { utf8Of } from "./bytes.js";
import { browserDecoder } from "./decoders.js";
import { defineEncoding } from "./encoding.js";
import { UTF_8_NAME } from "./names.js";
import { utf8, utf16 } from "./sequences.js";

export const UTF_8 = defineEncoding({
  name: UTF_8_NAME,
  family: "utf-8",
  isUnicode: true,
  bom: [0xef, 0xbb, 0xbf],
  decode: browserDecoder(UTF_8_NAME, { sequence: [0xef, 0xbf, 0xbd], lowest: 2 }),
  measure: utf8,
  sequencesFor: (character) => [[...utf8Of(character)]],
});

/** @param {string} name @param {0 | 1} highByte Its place in a code unit. */
function wide(name, highByte) {
  /** @param {number} unit */
  const bytesOf = (unit) => (highByte ? [unit & 0xff, unit >> 8] : [unit >> 8, unit & 0xff]);
  return defineEncoding({
    name,
    family: "utf-16",
    isUnicode: true,
    unitBytes: 2,
    bom: bytesOf(0xfeff),
    decode: browserDecoder(name, { sequence: bytesOf(0xfffd), lowest: 1 - highByte, alignment: 2 }),
    measure: utf16(highByte),
    sureStart: (_, at) => at - 2 - (at % 2),
    sequencesFor: (character) => [character.split("").flatMap((unit) => bytesOf(unit.charCodeAt(0)))],
  });
}

export const UTF_16BE = wide("UTF-16BE", 0);
export const UTF_16LE = wide("UTF-16LE", 1);
