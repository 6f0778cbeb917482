// A file and a paste behind one interface, so that single.js can treat them alike.

import { UTF_8_NAME } from "../../core/encoding/names.js";
import { newReport } from "../../core/formats/notes.js";
import { NO_ROWS } from "../../core/repair/report/rows.js";
import { withProgress } from "../../views/files/progress.js";
import { askReader, askSaver } from "./workers.js";

/**
 * @import { SaveOptions } from "../../core/files/saving.js"
 * @import { DryRun, Verdict } from "../../core/files/verdict.js"
 * @import { Examined, Work } from "./task.js"
 *
 * @typedef {object} Text
 * @property {string} name For saving.
 * @property {Verdict} verdict
 * @property {Examined | null} found Null for a paste.
 * @property {Examined["nameRows"]} nameRows
 * @property {boolean} isShort Whether its rival repairs cost no time worth saving.
 * @property {boolean} canCopy
 * @property {(request: import("../../core/files/dry-run.js").Options, work: Work) => Promise<DryRun>} dryRun
 * @property {import("./task.js").Task["check"]} check
 * @property {(encoding: string, signal: AbortSignal) => Promise<import("../../core/readings/excerpts.js").Excerpt[]>} excerpts
 * @property {(options: SaveOptions | null, signal: AbortSignal) => Promise<Blob>} content
 */

/** In characters or bytes. */
const LONGEST_SHORT = 300;
/** A longer text would hold up the page on its way to the clipboard. */
const MOST_BYTES_COPIED = 8 * 2 ** 20;

/** Pasted text is UTF-8 of no format, and has no name. */
const PASTED = /** @type {Verdict} */ ({
  path: "",
  hasText: true,
  canRewrite: true,
  isUtf8: true,
  hasMark: false,
  markRule: "forbidden",
  whyKept: null,
  certainty: "clear",
  likeliest: [UTF_8_NAME],
});

/** @param {Examined} found @returns {Text} */
export function textOfFile(found) {
  const { file, verdict, survey, nameRows } = found;
  return {
    name: file.name,
    verdict,
    found,
    nameRows,
    isShort: file.size <= LONGEST_SHORT,
    canCopy: verdict.isPlain && file.size <= MOST_BYTES_COPIED,
    dryRun: (request, { ask = askReader, signal }) =>
      withProgress("reading", file.size, signal, (bar) => ask("tryFile", { file, survey, ...request }, bar)),
    check: async ([{ options }], { ask = askReader, signal }) => [
      await withProgress("reading", file.size, signal, (bar) => ask("checkFile", { file, options }, bar)),
    ],
    excerpts: async (encoding, signal) =>
      verdict.isWorkbook ? [] : askReader("previewFile", { survey, encoding }, { signal }),
    content: async (options, signal) =>
      options
        ? withProgress("converting", file.size, signal, (bar) => askSaver("saveFile", { file, options }, bar))
        : file,
  };
}

/** @param {string} text @returns {Text} */
export const textOfPaste = (text) => ({
  name: "repaired.txt",
  verdict: PASTED,
  found: null,
  nameRows: [],
  isShort: text.length <= LONGEST_SHORT,
  canCopy: true,
  async dryRun(request, { ask = askReader, signal }) {
    const diagnosis = await ask("diagnosePaste", { text, ...request }, { signal });
    const sound = {
      line: null,
      whyKept: null,
      errors: 0,
      places: [],
      meetsKnownFault: false,
      strays: NO_ROWS,
    };
    return { ...sound, encoding: UTF_8_NAME, diagnosis, formatReport: newReport() };
  },
  check: async () => [newReport()],
  excerpts: async () => [],
  content: async (options, signal) =>
    new Blob([await askSaver("repairPaste", { text, options }, { signal })]),
});
