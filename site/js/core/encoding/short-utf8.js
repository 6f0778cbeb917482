// UTF-8 for one word at a time. A call to the browser's own codec costs several times as much as a word's bytes do.

/** In bytes. Beyond this, the browser's decoder is the quicker. */
const LONGEST_SHORT = 96;
const decoder = new TextDecoder("UTF-8", { ignoreBOM: true });
/** @type {number[]} */
const units = [];
let buffer = new Uint8Array();

/** @param {Uint8Array} bytes Well-formed from `start` to `end`. */
export function decodeShort(bytes, start = 0, end = bytes.length) {
  if (end - start > LONGEST_SHORT) return decoder.decode(bytes.subarray(start, end));
  let length = 0;
  for (let at = start; at < end; ) {
    const lead = bytes[at++];
    const trails = lead < 0x80 ? 0 : Math.clz32(~(lead << 24)) - 1;
    let codePoint = trails > 0 ? lead & (0x3f >> trails) : lead;
    for (const last = at + trails; at < last; at++) codePoint = (codePoint << 6) | (bytes[at] & 0x3f);
    if (codePoint > 0xffff) units[length++] = 0xd7c0 + (codePoint >> 10);
    units[length++] = codePoint > 0xffff ? 0xdc00 + (codePoint & 0x3ff) : codePoint;
  }
  units.length = length;
  return String.fromCharCode(...units);
}

/** The result lasts until the next call. Half a surrogate pair becomes U+FFFD. @param {string} text */
export function encodeShort(text) {
  if (buffer.length < 3 * text.length) buffer = new Uint8Array(6 * text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    let codePoint = /** @type {number} */ (text.codePointAt(at));
    if (codePoint > 0xffff) at++;
    else if (codePoint >> 11 === 0xd800 >> 11) codePoint = 0xfffd;
    let trails = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    buffer[length++] = trails > 0 ? (0xff80 >> trails) | (codePoint >> (6 * trails)) : codePoint;
    while (trails-- > 0) buffer[length++] = 0x80 | ((codePoint >> (6 * trails)) & 0x3f);
  }
  return buffer.subarray(0, length);
}
