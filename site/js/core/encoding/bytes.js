// Small operations on byte arrays.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export const NO_BYTES = new Uint8Array();

/** @param {Uint8Array} bytes */
export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {number} value @param {number} low @param {number} high */
export const inRange = (value, low, high) => value >= low && value <= high;

/** @param {number} value @param {number} digits */
export const toHex = (value, digits) => value.toString(16).toUpperCase().padStart(digits, "0");

/** @param {Iterable<number>} bytes @param {string} [separator] */
export const hexOf = (bytes, separator = " ") => Array.from(bytes, (byte) => toHex(byte, 2)).join(separator);

/** @param {string} digits An even number of hex digits and nothing else. */
export const fromHex = (digits) =>
  new Uint8Array(digits.length / 2).map((_, at) => Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16));

/** @param {string} list Hex numbers of any length, with spaces between. */
export const hexNumbers = (list) => (list.match(/\w+/g) ?? []).map((digits) => Number.parseInt(digits, 16));

const encoder = new TextEncoder();

/** @param {string} text */
export const utf8Of = (text) => encoder.encode(text);

/** @param {string} characters One for each byte, with the same number. */
export function toByteArray(characters) {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < characters.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {ArrayLike<number>} bytes @param {readonly number[]} wanted @param {number} [at] */
export function hasAt(bytes, wanted, at = 0) {
  for (let index = 0; index < wanted.length; index++) if (bytes[at + index] !== wanted[index]) return false;
  return true;
}

/** @param {ArrayLike<number>[]} parts */
export function joinBytes(parts) {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** The array, or a longer copy if it is too short. @template {Int32Array | Uint8Array} Typed @param {Typed} array @param {number} length @returns {Typed} */
export function withRoom(array, length) {
  if (length <= array.length) return array;
  const longer = Reflect.construct(array.constructor, [2 * length]);
  longer.set(array);
  return longer;
}
