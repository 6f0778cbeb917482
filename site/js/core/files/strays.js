// Lists the "strays": the words of a mostly UTF-8 file that are in a legacy encoding. How each is read is a guess, so
// each gets a row that the visitor can overrule.

import { NO_BYTES, toByteArray, toHex, utf8Of } from "../encoding/bytes.js";
import { TRUE_LATIN_1 } from "../encoding/outside.js";
import { UTF_8 } from "../encoding/unicode.js";
import { createRows, NO_ROWS } from "../repair/report/rows.js";

/** @import { Encoding } from "../encoding/encoding.js" */

/** These match text that has one character for each byte. The second byte of a pair may be ASCII. */
const WORDS = { single: /([A-Za-z\x80-\xff]+)/, multi: /((?:[\x80-\xff][0-~]?|[A-Za-z])+)/ };

/**
 * A row's word is written with `\xD8` for each byte beyond ASCII, since it is no text yet.
 * @param {Encoding} reading @param {import("../repair/choices.js").Choices} [choices]
 * @returns {{ encoding: Encoding, rows: () => typeof NO_ROWS }} The reading to decode with, and its rows once all is decoded.
 */
export function withStrays(reading, choices) {
  const { stretchesOf } = reading;
  if (!stretchesOf) return { encoding: reading, rows: () => NO_ROWS };
  const rows = createRows();
  /** By the word's bytes. @type {Map<string, { row: number, count: number, text: string, size: number, errors: number }>} */
  const seen = new Map();
  let written = 0;

  /** @param {string} word @param {Encoding} legacy */
  function addWord(word, legacy) {
    const bytes = toByteArray(word);
    const before = word.replace(/[\x80-\xff]/g, (byte) => `\\x${toHex(byte.charCodeAt(0), 2)}`);
    const { text: after, errors } = legacy.decode(bytes);
    const chosen = choices?.get(before) ?? after;
    const text = chosen === before ? UTF_8.decode(bytes).text : chosen;
    const size = utf8Of(text).length;
    const row = rows.add("stray", utf8Of(before), utf8Of(after), written, size);
    const entry = { row, count: 0, text, size, errors };
    seen.set(word, entry);
    return entry;
  }

  /** @type {Encoding["decode"]} */
  function decode(bytes, { keepBom = false } = {}) {
    const whole = { text: "", errors: 0 };
    /** @param {{ text: string, errors: number, size?: number }} part */
    function add({ text, errors, size = utf8Of(text).length }) {
      [whole.text, whole.errors, written] = [whole.text + text, whole.errors + errors, written + size];
    }
    for (const stretch of stretchesOf?.(bytes, keepBom) ?? []) {
      const { encoding } = stretch;
      if (encoding.isUnicode) {
        add(encoding.decode(stretch.bytes, stretch));
        continue;
      }
      const pattern = encoding.family === "multi-byte" ? WORDS.multi : WORDS.single;
      for (const piece of TRUE_LATIN_1.decode(stretch.bytes).text.split(pattern)) {
        const entry = /[\x80-\xff]/.test(piece) && (seen.get(piece) ?? addWord(piece, encoding));
        if (entry) rows.setCounts(entry.row, ++entry.count);
        add(entry || { text: piece, errors: 0, size: piece.length });
      }
    }
    rows.write(utf8Of(whole.text), false);
    return whole;
  }

  return {
    encoding: { ...reading, decode },
    rows() {
      rows.write(NO_BYTES, true);
      return rows.finish();
    },
  };
}
