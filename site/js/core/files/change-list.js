// The lines of the downloaded list of changes: a CSV that is safe to open in a spreadsheet.

import { spellingOf } from "../repair/choices.js";

/**
 * A spreadsheet runs a cell that starts with one of these signs, and may split cells at a semicolon or a tab whatever
 * the quotes say. An apostrophe before the sign keeps it text: https://owasp.org/www-community/attacks/CSV_Injection
 */
const FORMULA = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r\n])/g;

/** @param {string | number} cell */
const quoted = (cell) => `"${String(cell).replace(FORMULA, "'").replaceAll('"', '""')}"`;

/** @param {(string | number)[]} cells */
export const csvLine = (cells) => `${cells.map(quoted).join(",")}\r\n`;

/**
 * Returns a row's cells: its place, before, after, count, outcome, column and surrounding text.
 * @param {import("../repair/report/rows.js").Row} row @param {import("../repair/choices.js").Decisions} decisions
 * @param {Record<string, string>} outcomes Their names in the page's language.
 */
export function cellsOf(row, decisions, outcomes) {
  const { kind, before, context } = row;
  const spelling = spellingOf(row, decisions);
  const isChanged = spelling !== before;
  const ifChanged = kind === "stray" && spelling === row.after ? "stray" : "repaired";
  const ifLeft = kind === "doubtful" ? kind : row.lost > 0 || kind === "stray" ? "lost" : "refused";
  return [
    row.place ?? (row.line || ""),
    before,
    !isChanged && kind === "doubtful" ? row.after : spelling,
    isChanged && !decisions.choices.has(before) ? row.changed : row.count,
    outcomes[isChanged ? ifChanged : ifLeft],
    row.column || "",
    context ? context.left + spelling + context.right : "",
  ];
}
