// Patterns that several kinds of mistake look for.

/** A letter, other than ASCII, of a script that puts spaces between its words. */
export const SPACED_LETTER = /(?![\0-\x7f\u0e00-\u0e7f\u3000-\u9fff])\p{L}/u;

/** What GBK and its like nearly always give. Without it, their tables need not be built. */
export const CJK = /[\u3000-\ud7ff\ue000-\uffef]/;

export const TRAIL = String.raw`[\x80-\xbf]`;

/** One well-formed UTF-8 sequence of two bytes or more: https://encoding.spec.whatwg.org/#utf-8-decoder */
export const SEQUENCE = [
  String.raw`[\xc2-\xdf]${TRAIL}`,
  String.raw`\xe0[\xa0-\xbf]${TRAIL}`,
  String.raw`\xed[\x80-\x9f]${TRAIL}`,
  String.raw`[\xe1-\xec\xee\xef]${TRAIL}{2}`,
  String.raw`\xf0[\x90-\xbf]${TRAIL}{2}`,
  String.raw`[\xf1-\xf3]${TRAIL}{3}`,
  String.raw`\xf4[\x80-\x8f]${TRAIL}{2}`,
].join("|");

/** Bounded, because a regular expression needs stack for each repeat. */
export const SEQUENCES = `(?:${SEQUENCE}){1,1000}`;

/** Decodes well-formed sequences that are held as a string, and halves of surrogate pairs too. It is called too often to make a decoder. @param {string} bytes */
export function decodeSequences(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes.charCodeAt(at++);
    const trails = lead < 0x80 ? 0 : Math.clz32(~(lead << 24)) - 1;
    let codePoint = trails > 0 ? lead & (0x3f >> trails) : lead;
    for (const end = at + trails; at < end; at++)
      codePoint = (codePoint << 6) | (bytes.charCodeAt(at) & 0x3f);
    text += String.fromCodePoint(codePoint);
  }
  return text;
}
