// A single-byte decoder's answers for the 256 bytes, for work that reads a few bytes in dozens of encodings. Making
// a decoder takes far longer than using it.

/** @import { Encoding } from "./encoding.js" */

/** @type {Map<Encoding, string>} */
const tables = new Map();
/** Making an array takes longer than filling a short one. */
const spare = new Uint16Array(2 ** 13);
/** Made when first needed, so that the check still starts in a browser that lacks it. @type {TextDecoder | undefined} */
let unitDecoder;

/** Far quicker than String.fromCharCode. @param {Uint16Array} units With no lone surrogate. */
export function textOfUnits(units) {
  unitDecoder ??= new TextDecoder("UTF-16LE", { ignoreBOM: true });
  return unitDecoder.decode(units);
}

/** The character of each byte. @param {Encoding} encoding */
export function tableOf(encoding) {
  const table = tables.get(encoding) ?? encoding.decode(Uint8Array.from(Array(0x100).keys())).text;
  tables.set(encoding, table);
  return table;
}

/** @param {Uint8Array} bytes @param {string} table */
export function readByTable(bytes, table) {
  const units = bytes.length > spare.length ? new Uint16Array(bytes.length) : spare.subarray(0, bytes.length);
  for (let at = 0; at < bytes.length; at++) units[at] = table.charCodeAt(bytes[at]);
  return textOfUnits(units);
}

/** The text of some bytes in any encoding, by its table if it has one. @param {Uint8Array} bytes @param {Encoding} encoding */
export const quickTextOf = (bytes, encoding) =>
  encoding.family === "single-byte" ? readByTable(bytes, tableOf(encoding)) : encoding.decode(bytes).text;
