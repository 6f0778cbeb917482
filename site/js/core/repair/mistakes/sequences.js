// The well-formed sequences of UTF-8 in a text that was read one byte at a time.

import { inRange } from "../../encoding/bytes.js";
import { bytesBehind, byteTableOf, NOT_A_BYTE } from "../bytes.js";
import { applyEdits } from "../edits.js";
import { decodeSequences, SEQUENCES, TRAIL } from "./patterns.js";

/** @import { Edit } from "../edits.js" */

/** CESU-8, which Java and some databases write: each half of a surrogate pair as if it were a character. */
const SURROGATE_PAIR = String.raw`\xed[\xa0-\xaf]${TRAIL}\xed[\xb0-\xbf]${TRAIL}`;
const INTACT = new RegExp(`${SEQUENCES}|(${SURROGATE_PAIR})`, "g");
export const USUAL_READER = "windows-1252";
const DEFAULT_READERS = [USUAL_READER, "macintosh", "cp850", "cp437"];
/** Programs mix up windows-1252 and true ISO-8859-1, whose controls then stand for the other's punctuation. */
const BORROWED_CONTROL = /[\x80-\x9f]/;

/** As `bytesBehind`, but a control that the reader lacks is taken for the byte of its number. @param {string} text @param {string} read */
export function bytesUnder(text, read) {
  const bytes = bytesBehind(text, read);
  if (!BORROWED_CONTROL.test(text)) return bytes;
  return bytes.replaceAll(NOT_A_BYTE, (none, at) => (text[at] < "\xa0" ? text[at] : none));
}

/** @param {string} bytes */
export function intactIn(bytes) {
  /** @type {Edit[]} */
  const edits = [];
  for (let found = INTACT.exec(bytes); found; found = INTACT.exec(bytes)) {
    const { 0: piece, 1: surrogatePair, index: start } = found;
    const note = surrogatePair ? "surrogates" : undefined;
    edits.push({
      start,
      end: start + piece.length,
      text: decodeSequences(piece),
      bytes: piece,
      note,
    });
  }
  return edits;
}

/** Most texts have no lead before a trail, which is far quicker to tell than their bytes. @param {string} text @param {string} read */
export function intactUnder(text, read) {
  const bytes = byteTableOf(read);
  for (let at = 1; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const mayBeTrail = inRange(bytes[unit], 0x80, 0xbf) || inRange(unit, 0x80, 0x9f);
    if (mayBeTrail && inRange(bytes[text.charCodeAt(at - 1)], 0xc2, 0xf4))
      return intactIn(bytesUnder(text, read));
  }
  return [];
}

/**
 * A text with every intact layer undone, since only the last is language. A layer is that of the reader which
 * explains most. It may have another reader than the layer before only if that explains most of the text.
 * @param {string} text @param {string} read @returns {string}
 */
export function lastLayerOf(text, read) {
  let best = { covered: 0, edits: /** @type {Edit[]} */ ([]), reader: read };
  for (const reader of [read, ...DEFAULT_READERS]) {
    const edits = intactUnder(text, reader);
    const covered = edits.reduce((sum, { start, end }) => sum + end - start, 0);
    if (covered > best.covered && (reader === read || 2 * covered > text.replace(/[\0-\x7f]/g, "").length))
      best = { covered, edits, reader };
  }
  return best.covered > 0 ? lastLayerOf(applyEdits(text, best.edits), best.reader) : text;
}
