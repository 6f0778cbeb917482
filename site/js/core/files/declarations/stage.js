// Makes a converted file say that it is UTF-8. It comes after decoding, where no byte of a letter looks like ASCII.

import { createBacklog } from "../../encoding/backlog.js";
import { joinBytes, NO_BYTES, utf8Of } from "../../encoding/bytes.js";
import { declarationsInHead } from "./head.js";
import { dialectOf, dumpReader, LOOKAHEAD, LOOKBEHIND } from "./sql.js";

/**
 * @import { Declaration } from "./head.js"
 * @typedef {object} Redeclared
 * @property {{ before: string, after: string }[]} changes The first few that differ.
 * @property {number} count
 * @property {boolean} isDump
 * @property {boolean} hasRawBytes The dump holds binary columns as they are, which no conversion leaves whole.
 * @property {boolean} isComplete The rest of the file cannot change this report.
 */

/** A page's <meta> can follow long scripts and styles. */
export const HEAD_BYTES = 2 ** 19;
const CHANGES_LISTED = 8;
const LONGEST_SIDE = 80;
const SAYS_UTF8 = /^(?:utf[-_]?8(?:mb[34]|[-_]sig)?|unicode-1-1-utf-8)$/i;

/** One character for each byte, with ASCII as itself. @param {Uint8Array} bytes */
const charactersOf = (bytes) => new TextDecoder("windows-1252").decode(bytes);

/** What a file says that its encoding is, which may be wrong. @param {Uint8Array} start @param {string} name */
export function declaredLabel(start, name) {
  const head = charactersOf(start.subarray(0, HEAD_BYTES));
  const dialect = dialectOf(head, name);
  const found = dialect
    ? dumpReader(dialect).read(head, 0, head.length).found
    : declarationsInHead(head, name);
  return found.at(0)?.label ?? null;
}

/** @param {Redeclared} report @param {import("../../encoding/encoding.js").Encoding} encoding The file's. */
export const spoilsRawBytes = ({ hasRawBytes }, { family }) => hasRawBytes && family !== "utf-8";

/** @param {Uint8Array} bytes @param {Declaration} declaration */
function changeOf(bytes, { at, old, fresh, phrase: [start, end] }) {
  const decoder = new TextDecoder();
  const left = decoder.decode(bytes.subarray(start, at)).slice(-LONGEST_SIDE);
  const right = decoder.decode(bytes.subarray(at + old.length, end)).slice(0, LONGEST_SIDE);
  return { before: left + old + right, after: left + fresh + right };
}

/** A stage of the pipeline. @param {string} name The file's, which helps to tell its format. */
export function redeclaring(name) {
  /** @type {Redeclared} */
  const report = { changes: [], count: 0, isDump: false, hasRawBytes: false, isComplete: false };
  /** @type {ReturnType<typeof dumpReader> | null} */
  let dump = null;
  /** Bytes still to be read, after the few that are kept only to be looked back at. */
  const held = createBacklog();
  let behind = 0;

  /** @param {Uint8Array} bytes @param {Declaration[]} found @param {number} [start] @param {number} [end] */
  function rewritten(bytes, found, start = 0, end = bytes.length) {
    const parts = [];
    let done = start;
    for (const declaration of found.filter(({ label }) => !SAYS_UTF8.test(label))) {
      const change = report.changes.length < CHANGES_LISTED && changeOf(bytes, declaration);
      if (change && !report.changes.some(({ before }) => before === change.before))
        report.changes.push(change);
      report.count++;
      parts.push(bytes.subarray(done, declaration.at), utf8Of(declaration.fresh));
      done = declaration.at + declaration.old.length;
    }
    const rest = bytes.subarray(done, end);
    return parts.length ? joinBytes([...parts, rest]) : rest;
  }

  /** @param {Uint8Array} chunk @param {boolean} isLast */
  function take(chunk, isLast) {
    if (report.isComplete) return chunk;
    const bytes = held.joinedWith(chunk);
    held.keep(bytes);
    if (!isLast && bytes.length < (dump ? 2 * LOOKAHEAD : HEAD_BYTES)) return NO_BYTES;
    if (!dump) {
      const head = charactersOf(bytes.subarray(0, HEAD_BYTES));
      const dialect = dialectOf(head, name);
      [report.isDump, report.isComplete] = [Boolean(dialect), !dialect];
      if (!dialect) return rewritten(bytes, declarationsInHead(head, name));
      dump = dumpReader(dialect);
    }
    const { found, at } = dump.read(charactersOf(bytes), behind, bytes.length - (isLast ? 0 : LOOKAHEAD));
    const output = rewritten(bytes, found, behind, at);
    held.keep(bytes.subarray(at - LOOKBEHIND));
    behind = LOOKBEHIND;
    report.hasRawBytes = dump.hasRawBytes();
    return output;
  }

  return {
    report,
    write: (/** @type {Uint8Array} */ chunk) => take(chunk, false),
    end: () => take(NO_BYTES, true),
  };
}
