// The downloaded list: every word as the visitor has decided it, each new name, and the lines that name an old encoding.

import { cellsOf, csvLine } from "../../core/files/change-list.js";
import { changeListName } from "../../core/files/naming.js";
import { renamer } from "../../core/files/renames.js";
import { say } from "../../views/drawing/messages.js";
import { deliver } from "../../views/files/saved.js";
import { mapInTurns } from "../../views/tool/redrawing.js";

const HEADINGS = ["line", "before", "after", "count", "outcome", "column", "context"];
const OUTCOMES = ["repaired", "refused", "doubtful", "lost", "stray", "renamed", "clash", "mention", "held"];

/** @param {string} key */
const wordFor = (key) => say(`list-${key}`).textContent;

/** @param {import("./task.js").Findings} findings @param {string} name Of the saved file. @param {AbortSignal} signal */
export async function saveList(
  { outcomes, renames, nameRows, settings: { choices }, isBatch },
  name,
  signal,
) {
  const names = Object.fromEntries(OUTCOMES.map((key) => [key, wordFor(key)]));
  /** @param {string} path @param {(string | number)[]} cells */
  const line = (path, cells) => csvLine(isBatch ? [path, ...cells] : cells);
  const renamed = new Set(renames.map(({ before }) => before));
  const savedPath = renamer(renames);
  // Excel reads a CSV as UTF-8 only after a byte order mark.
  /** @type {BlobPart[]} */
  const parts = ["\ufeff", line(wordFor("file"), HEADINGS.map(wordFor))];
  for (const { path, before, after, isClash } of renames)
    parts.push(line(path, ["", before, after, 1, isClash ? names.clash : names.renamed, "", ""]));
  for (const row of nameRows.filter(({ before }) => !renamed.has(before)))
    parts.push(line(row.before, cellsOf(row, { choices, onlyChosen: true }, names)));
  for (const outcome of outcomes) {
    const path = savedPath(outcome.verdict.path);
    const wording = outcome.isHeld ? { ...names, repaired: names.held, stray: names.held } : names;
    const linesOf = (/** @type {typeof outcome.rows} */ rows) =>
      mapInTurns(rows, signal, (row) => line(path, cellsOf(row, outcome, wording)));
    const lines = (await linesOf(outcome.strays)).concat(await linesOf(outcome.rows));
    const { lines: mentions = [], more = 0 } = outcome.notes.find(({ key }) => key === "mentions") ?? {};
    for (const { place, text } of mentions)
      lines.push(line(path, [place, "", "", 1, names.mention, "", text]));
    if (more > 0) lines.push(line(path, ["", "", "", more, names.mention, "", "…"]));
    parts.push(lines.join(""));
  }
  deliver(parts, changeListName(name));
}
