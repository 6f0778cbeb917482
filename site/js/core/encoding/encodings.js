// Every encoding that the site can read.

import { hasAt } from "./bytes.js";
import { browserDecoder, REPLACEMENT_CHARACTER } from "./decoders.js";
import { EAST_ASIAN } from "./east-asian.js";
import { defineEncoding } from "./encoding.js";
import { inverseOf } from "./inverse.js";
import { LABEL_TABLE } from "./label-table.js";
import { canMixWith, mixedWith } from "./mixed.js";
import { otherIn, REPLACEMENT_NAME } from "./names.js";
import { OUTSIDE, TRUE_LATIN_1 } from "./outside.js";
import { wholeInput } from "./sequences.js";
import { UTF_8, UTF_16BE, UTF_16LE } from "./unicode.js";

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
  ...Object.keys(LABEL_TABLE).map(
    (name) => PARTICULAR.find((each) => each.name === name) ?? singleByte(name),
  ),
  ...OUTSIDE,
];

const BY_NAME = new Map([...ENCODINGS, TRUE_LATIN_1].map((encoding) => [encoding.name, encoding]));

/** @param {string} name Its name exactly, not a label; or "UTF-8+" and a name, for a mixed reading. */
export function encodingNamed(name) {
  const other = BY_NAME.has(name) ? undefined : BY_NAME.get(otherIn(name));
  if (other && canMixWith(other)) BY_NAME.set(name, mixedWith(other));
  const encoding = BY_NAME.get(name);
  if (!encoding) throw new RangeError(`There is no encoding named ${name}`);
  return encoding;
}

/** The last that fits, because UTF-32LE's mark begins with UTF-16LE's. @param {Uint8Array} bytes */
export const encodingMarkedIn = (bytes) =>
  ENCODINGS.findLast(({ bom }) => bom.length && hasAt(bytes, bom)) ?? null;
