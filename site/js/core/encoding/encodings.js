// Every encoding that the site can read.

import { hasAt } from "./bytes.js";
import { browserDecoder, REPLACEMENT_CHARACTER } from "./decoders.js";
import { EAST_ASIAN } from "./east-asian.js";
import { defineEncoding } from "./encoding.js";
import { inverseOf } from "./inverse.js";
import { canMixWith, mixedWith } from "./mixed.js";
import { otherIn, REPLACEMENT_NAME } from "./names.js";
import { OUTSIDE, TRUE_LATIN_1 } from "./outside.js";
import { wholeInput } from "./sequences.js";
import { UTF_8, UTF_16BE, UTF_16LE } from "./unicode.js";

/** As in data/encodings.json, which a test holds. */
const NAMES = `UTF-8 IBM866 ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-5 ISO-8859-6 ISO-8859-7 ISO-8859-8
  ISO-8859-8-I ISO-8859-10 ISO-8859-13 ISO-8859-14 ISO-8859-15 ISO-8859-16 KOI8-R KOI8-U
  macintosh windows-874 windows-1250 windows-1251 windows-1252 windows-1253 windows-1254
  windows-1255 windows-1256 windows-1257 windows-1258 x-mac-cyrillic GBK gb18030 Big5 EUC-JP
  ISO-2022-JP Shift_JIS EUC-KR replacement UTF-16BE UTF-16LE x-user-defined`.split(/\s+/);

const replacement = defineEncoding({
  name: REPLACEMENT_NAME,
  family: "replacement",
  // TextDecoder must refuse this one: https://encoding.spec.whatwg.org/#replacement-decoder
  decode: (bytes) => (bytes.length ? { text: REPLACEMENT_CHARACTER, errors: 1 } : { text: "", errors: 0 }),
  measure: wholeInput,
  sureStart: () => 0,
  sequencesFor: () => [],
});

/** @param {string} name @param {{ decodesAs?: string }} [particulars] */
function singleByte(name, particulars) {
  const decode = browserDecoder(name);
  return defineEncoding({ name, decode, sequencesFor: inverseOf(decode), ...particulars });
}

const PARTICULAR = [
  UTF_8,
  singleByte("ISO-8859-8-I", { decodesAs: "ISO-8859-8" }),
  ...EAST_ASIAN,
  replacement,
  UTF_16BE,
  UTF_16LE,
];

/** The forty in the standard's order, then those from outside it. */
export const ENCODINGS = [
  ...NAMES.map((name) => PARTICULAR.find((each) => each.name === name) ?? singleByte(name)),
  ...OUTSIDE,
];

const BY_NAME = new Map([...ENCODINGS, TRUE_LATIN_1].map((encoding) => [encoding.name, encoding]));

/** @param {string} name Its name exactly, not a label; or "UTF-8+" and a name, for a mixed reading. */
export function encodingNamed(name) {
  const other = BY_NAME.get(otherIn(name));
  if (other && canMixWith(other) && !BY_NAME.has(name)) BY_NAME.set(name, mixedWith(other));
  const encoding = BY_NAME.get(name);
  if (!encoding) throw new RangeError(`There is no encoding named ${name}`);
  return encoding;
}

/** The last that fits, because UTF-32LE's mark begins with UTF-16LE's. @param {Uint8Array} bytes */
export const encodingMarkedIn = (bytes) =>
  ENCODINGS.findLast(({ bom }) => bom.length && hasAt(bytes, bom)) ?? null;
