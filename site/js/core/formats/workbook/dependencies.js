// Finds the cells that must keep their spelling. Names and formulas are never changed, so a cell that one of them
// matches, or that a formula cuts at a fixed position, would give another result once it was repaired.

import { repairText } from "../../repair/text.js";
import { cellPacker, eachCell } from "./cells.js";
import { findCuts } from "./cuts.js";
import { withLineBreaks } from "./reading.js";

/**
 * @import { Cells } from "./cells.js"
 * @import { Formula, Workbook } from "./reading.js"
 * @typedef {{ place: string, text: string, matches: "whole" | "part" | "none" }} Spelling
 *   Text that cannot change, and how much of a cell it may have to match.
 */

const BEYOND_ASCII = /[^\0-\x7f]/;
const STRING = /"((?:[^"]|"")*)"/g;
/** Matches the column in `Sales[@Région]`, where an apostrophe escapes the next character. */
const COLUMN = /\[@?((?:'.|[^[\]'])+)\]/gs;
const TURNS_TEXT_INTO_NAMES = /\b(?:INDIRECT|HYPERLINK|CELL)\(/i;
const MATCHES_PARTS = /&|FIND|SEARCH|SUBSTITUTE|LEFT|RIGHT|MID|CONCAT|TEXT[A-Z]|REGEX/i;
/** A few names alone say little about how they were garbled, so they are judged beside this many cells. */
const CONTEXT_CELLS = 200;

const textOf = (/** @type {{ text: string }} */ { text }) => text;
const lowerCase = (/** @type {string} */ text) => text.toLowerCase();

/** Returns the repair of each text that is garbled. @param {string[]} given @param {Cells} cells */
function repairsOf(given, cells) {
  const texts = [...new Set(given)].filter((text) => BEYOND_ASCII.test(text));
  if (!texts.length) return new Map();
  const context = [];
  for (const { text } of eachCell(cells))
    if (BEYOND_ASCII.test(text) && context.push(text) === CONTEXT_CELLS) break;
  const lines = [...texts, ...context].map((text) => text.replaceAll("\n", "\t"));
  const repaired = repairText(lines.join("\n")).text.split("\n");
  return new Map(texts.flatMap((text, at) => (repaired[at] === lines[at] ? [] : [[text, repaired[at]]])));
}

/** @param {Formula} formula @returns {Spelling[]} */
function spellingsIn({ place, text: formula }) {
  const code = formula.replace(STRING, '""');
  const columns = [...code.matchAll(COLUMN)].map(([, name]) => withLineBreaks(name.replace(/'(.)/gs, "$1")));
  const strings = [...formula.matchAll(STRING)].flatMap(([, quoted]) => {
    const string = quoted.replaceAll('""', '"');
    // A criterion may have an operator and wildcards, and the list of a drop-down is one string with commas.
    const pieces = string.replace(/^[<>=]+/, "").split(code === '""' ? "," : /[*?]/);
    const isPart = code !== '""' && (pieces.length > 1 || MATCHES_PARTS.test(code));
    return pieces.map(
      (text) => /** @type {Spelling} */ ({ place, text, matches: isPart ? "part" : "whole" }),
    );
  });
  return [...strings, ...columns.map((text) => /** @type {const} */ ({ place, text, matches: "whole" }))];
}

/** @param {Workbook} workbook @returns {Spelling[]} */
function spellingsOf({ sheets, names, pivotFields, formulas }) {
  const matches = formulas.some(({ text }) => TURNS_TEXT_INTO_NAMES.test(text)) ? "part" : "none";
  return [
    ...[...sheets, ...names].map((text) => /** @type {Spelling} */ ({ place: "", text, matches })),
    ...pivotFields.map((text) => /** @type {const} */ ({ place: "", text, matches: "whole" })),
    ...formulas.filter(({ text }) => BEYOND_ASCII.test(text)).flatMap(spellingsIn),
  ].filter(({ text }) => BEYOND_ASCII.test(text));
}

/** Lists the headings that would share their name with another column of their table. @param {string[][]} headings @param {Map<string, string>} repairs */
export const duplicateHeadings = (headings, repairs) =>
  headings.flatMap((names) => {
    const keys = names.map((name) => (repairs.get(name) ?? name).replaceAll("\n", "\t").toLowerCase());
    return names.filter(
      (name, at) => repairs.has(name) && keys.indexOf(keys[at]) !== keys.lastIndexOf(keys[at]),
    );
  });

/** Returns the cells that may be repaired, and lists for the notes about the rest. @param {Workbook} workbook */
export function findRepairable(workbook) {
  const { cells, headings } = workbook;
  const [spellings, { moved, untraced }] = [spellingsOf(workbook), findCuts(workbook)];
  const repairs = repairsOf([...spellings.map(textOf), ...headings.flat()], cells);
  const garbled = spellings.filter(({ text }) => repairs.has(text));
  const matched = [...spellings.filter(({ matches }) => matches !== "none").map(textOf), ...moved];
  // Excel compares text without case. Equal cells stay together, because a lookup may match one with the other.
  const whole = new Set([...matched, ...duplicateHeadings(headings, repairs)].map(lowerCase));
  const parts = [...new Set(garbled.filter(({ matches }) => matches === "part").map(textOf))].map(lowerCase);
  const mustStay = (/** @type {string} */ key) => whole.has(key) || parts.some((part) => key.includes(part));
  const [kept, others] = [/** @type {{ place: string, text: string }[]} */ ([]), cellPacker()];
  for (const cell of eachCell(whole.size ? cells : [])) {
    if (mustStay(lowerCase(cell.text)))
      kept.push({ place: `${cell.sheet}!${cell.reference}`, text: cell.text });
    else others.add(cell);
  }
  const keptRepairs = repairsOf(kept.map(textOf), cells);
  return {
    cells: kept.length ? others.end() : cells,
    stillGarbled: [...garbled, ...kept.filter(({ text }) => keptRepairs.has(text))],
    untraced,
  };
}
