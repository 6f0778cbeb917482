// Finds the cells that a formula cuts at a fixed position, as `MID(A2, 7, 3)` does. Repaired text is shorter than
// garbled text, so the cut would fall on another letter.

import { eachCell } from "./cells.js";

/**
 * @import { Formula, Workbook } from "./reading.js"
 * @typedef {NonNullable<ReturnType<typeof areaOf>> & { position: number, formula: Formula }} Cut
 *   A negative position counts from the end.
 */

const AREA = /^\s*(?:'?(.+?)'?!)?\$?([A-Z]{1,3})\$?(\d+|(?=:))(?::\$?([A-Z]{1,3})\$?(\d*))?\s*$/;
const CUTTING = /\b(MID|LEFT|RIGHT|REPLACE)B?\(/;

/** @param {string} letters */
const columnNumber = (letters) => [...letters].reduce((sum, each) => 26 * sum + parseInt(each, 36) - 9, 0);

/** @param {string} reference Such as `A2`, `A:A` or `Sheet!$A$2:$B$9`. @param {string} [ownSheet] */
function areaOf(reference, ownSheet = "") {
  const [, named, first, top, last = first, bottom = top] = AREA.exec(reference) ?? [];
  if (!first) return null;
  const [left, right] = [first, last].map(columnNumber);
  const sheet = named?.replaceAll("''", "'") ?? ownSheet;
  return { sheet, left, right, top: +top, bottom: +bottom || Infinity };
}

/** Lists what each fixed cut of a formula is applied to, and its position. @param {string} formula */
function cutsIn(formula) {
  /** @type {{ source: string, position: number }[]} */
  const cuts = [];
  // The innermost calls are replaced with a placeholder until none is left, so that each comma separates arguments.
  let [code, before] = [formula.replace(/"[^"]*"/g, "?").replaceAll("],[", "]["), ""];
  while (code !== before) {
    before = code;
    code = code.replace(/(\w*\()([^()]*)\)/g, (_, call, list) => {
      const [[source, first, length], name] = [list.split(","), CUTTING.exec(call)?.[1]];
      const positions = { LEFT: [+first], RIGHT: [-first] }[name ?? ""] ?? [first - 1, first - 1 + +length];
      if (name) for (const position of positions.filter(Boolean)) cuts.push({ source, position });
      return "?";
    });
  }
  return cuts;
}

/** Returns the texts whose cut would move, and the formulas whose cut cannot be traced to a cell. @param {Workbook} workbook */
export function findCuts({ cells, formulas, sheets }) {
  /** A column of like formulas is joined into one cut. @type {Map<string, Cut>} */
  const cuts = new Map();
  /** @type {Set<Formula>} */
  const untraced = new Set();
  for (const formula of formulas.filter(({ text }) => CUTTING.test(text))) {
    for (const { source, position } of cutsIn(formula.text)) {
      const [area, own] = [areaOf(source, formula.sheet), areaOf(formula.range ?? "")];
      if (!area || !own || !sheets.includes(area.sheet)) {
        untraced.add(formula);
        continue;
      }
      // A shared formula is written once, and its references move with each cell of its range.
      const [right, bottom] = [area.right + own.right - own.left, area.bottom + own.bottom - own.top];
      const key = [area.sheet, area.left, right, position].join();
      const cut = cuts.get(key) ?? { ...area, right, position, formula };
      cuts.set(key, { ...cut, top: Math.min(cut.top, area.top), bottom: Math.max(cut.bottom, bottom) });
    }
  }
  /** @type {Set<string>} */
  const moved = new Set();
  for (const { sheet, reference, text, isResult } of eachCell(cuts.size ? cells : [])) {
    const at = /[^\0-\x7f]/.test(text) && areaOf(reference);
    if (!at) continue;
    for (const cut of cuts.values()) {
      const { position, left, top, right, bottom } = cut;
      if (cut.sheet !== sheet || at.left < left || at.left > right || at.top < top || at.top > bottom)
        continue;
      const counted = position > 0 ? text.slice(0, position) : text.slice(position);
      if (counted === text || !/[^\0-\x7f]/.test(counted)) continue;
      // Another formula's result comes from cells that we do not follow.
      if (isResult) untraced.add(cut.formula);
      moved.add(text);
    }
  }
  return { moved, untraced: [...untraced] };
}
