// The repairs of the names of files and folders. They are judged together, since one alone gives little evidence.

import { groupBy } from "../lists/group-by.js";
import { rowsIn } from "../repair/report/rows.js";
import { applyToText, diagnoseText } from "../repair/text.js";
import { everyLevel, nameIn, UNSAFE_NAME } from "./renames.js";

/** @import { Row } from "../repair/report/rows.js" */

/** A guess is offered only if it leaves no symbol or punctuation beyond ASCII in the name. */
const SIGN = /[^\0-\x7f\p{L}\p{M}]/u;

/** Returns the repair of each name that has one. @param {string[]} names @param {boolean} isSure If not, mere guesses are taken too. */
function repairsOf(names, isSure) {
  // macOS stores a letter and its accent apart, in garbled names too.
  const text = names.join("\n").normalize();
  const { verdict, repairs } = diagnoseText(text, undefined, !isSure);
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const { plan, rows } of isSure && verdict !== "garbled" ? [] : repairs) {
    const choices = new Map(isSure ? [] : Array.from(rowsIn(rows), ({ before, after }) => [before, after]));
    const repaired = applyToText(text, plan, { choices, onlyChosen: false }).split("\n");
    for (const [at, name] of repaired.length === names.length ? names.entries() : []) {
      const isFit = !UNSAFE_NAME.test(repaired[at]) && (isSure || !SIGN.test(repaired[at]));
      if (isFit && repaired[at] !== name.normalize() && !found.has(name)) found.set(name, repaired[at]);
    }
  }
  return found;
}

/** A row for each distinct name that is or may be garbled. It has no line. @param {string[]} paths @returns {Row[]} */
export function garbledNames(paths) {
  const levels = groupBy(everyLevel(paths), nameIn);
  const names = [...levels.keys()].filter((name) => /[^\0-\x7f]/.test(name) && !/\n/.test(name));
  if (names.length === 0) return [];
  const sure = repairsOf(names, true);
  const others = names.filter((name) => !sure.has(name));
  return [...sure, ...repairsOf(others, false)].map(([before, after]) => {
    const count = levels.get(before)?.length ?? 1;
    const [kind, changed] = sure.has(before) ? ["repaired", count] : ["doubtful", 0];
    return /** @type {Row} */ ({ kind, before, after, count, changed, lost: 0, line: 0, column: 0 });
  });
}
