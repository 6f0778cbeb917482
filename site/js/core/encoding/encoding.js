// All that is particular to an encoding, as one value. encodings.js lists them.

import { meetsKnownFault } from "./known-faults.js";
import { afterLowByte } from "./sequences.js";

/**
 * @typedef {{ text: string, errors: number }} Decoded
 * @typedef {{ cut?: boolean, keepBom?: boolean }} DecodeOptions
 *   `cut`: more bytes would have followed, so an unfinished last sequence is no error.
 * @typedef {(bytes: Uint8Array, options?: DecodeOptions) => Decoded} Decode
 * @typedef {(bytes: Uint8Array, isInner: boolean) => Iterable<readonly [start: number, Encoding]>} Stretches
 *   Where each encoding of a mixed reading takes over. `isInner`: other bytes came before.
 * @typedef {{ start: number, bytes: Uint8Array, encoding: Encoding, keepBom: boolean }} Stretch
 *
 * @typedef {object} Encoding
 * @property {string} name
 * @property {"utf-8" | "utf-16" | "utf-32" | "single-byte" | "multi-byte" | "escapes" | "replacement" | "mixed"} family
 * @property {boolean} isOutside Whether it is outside the standard, so that no browser has a decoder for it.
 * @property {boolean} isUnicode Whether it is one of the UTFs, or has parts in UTF-8.
 * @property {number} unitBytes The size of its code unit.
 * @property {number} firstTrail The lowest second byte of the characters that its national standard lists.
 * @property {string} [decodesAs] The encoding whose decoder it shares, if it has none of its own.
 * @property {number[]} bom Empty if it has none.
 * @property {Decode} decode
 * @property {import("./sequences.js").Measure} measure
 * @property {(bytes: Uint8Array, at: number) => number} sureStart A place at or shortly before `at` where a sequence begins.
 * @property {(character: string) => number[][]} sequencesFor All that decode to it, the encoder's choice first.
 * @property {(bytes: number[]) => boolean} isReadOnly Whether decoders read this sequence but no encoder writes it.
 * @property {(character: string) => string | undefined} standInFor What encoders write for one that has no bytes.
 * @property {(bytes: Uint8Array, cut?: boolean) => boolean} meetsKnownFault Whether this browser misreads these bytes.
 * @property {(bytes: Uint8Array, isInner: boolean) => Iterable<Stretch>} [stretchesOf] Only a mixed reading has this,
 *   in place of `measure`. Its `sureStart` is between words or lines, however far back that is.
 */

/**
 * What is not said of an encoding is as for a single-byte one of the standard.
 * @param {Pick<Encoding, "name" | "decode" | "sequencesFor"> & Partial<Encoding>} particulars
 * @returns {Encoding}
 */
export const defineEncoding = (particulars) => ({
  family: "single-byte",
  isOutside: false,
  isUnicode: false,
  unitBytes: 1,
  firstTrail: 0xa1,
  bom: [],
  measure: () => 1,
  sureStart: particulars.measure ? afterLowByte : (_, at) => at,
  isReadOnly: () => false,
  standInFor: () => undefined,
  meetsKnownFault: (bytes, cut = false) => meetsKnownFault(bytes, particulars.name, cut),
  ...particulars,
});
