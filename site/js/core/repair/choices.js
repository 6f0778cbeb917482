// What the visitor's choices make of a report's rows. It needs no new pass over the text, so pages can ask it.

/**
 * @import { Row, Rows } from "./report/rows.js"
 * @typedef {Map<string, string>} Choices
 *   From a word as it stands in the input to the spelling that is wanted. The word itself means "leave it".
 * @typedef {{ choices: Choices, onlyChosen: boolean }} Decisions With `onlyChosen`, no sure repair is made unasked.
 * @typedef {Record<"repaired" | "refused" | "doubtful" | "lost", number>} WordCounts
 */

/** @type {Decisions} */
export const UNDECIDED = { choices: new Map(), onlyChosen: false };

/** What the row's word is saved as. @param {Row} row @param {Decisions} decisions */
export const spellingOf = ({ kind, before, after, changed }, { choices, onlyChosen }) =>
  choices.get(before) ?? (kind === "stray" || (changed > 0 && !onlyChosen) ? after : before);

/** The rows for which the visitor has made a choice. @param {Rows} rows @param {Choices} choices */
export const chosenIn = (rows, choices) =>
  choices.size > 0 ? [...rows].filter(({ before }) => choices.has(before)) : [];

/** What each kind of word counts as while it is unchanged. A stray byte is then saved as U+FFFD. */
const IF_LEFT = /** @type {const} */ ({
  repaired: "refused",
  doubtful: "doubtful",
  stray: "lost",
  lost: null,
});

/**
 * How many words are changed, how many sure repairs are refused, and how many words stay in doubt or lost.
 * @param {Rows} rows @param {Decisions} decisions @returns {WordCounts}
 */
export function countWords(rows, decisions) {
  const { repaired, stray, doubtful, lost } = rows.totals;
  const refused = decisions.onlyChosen ? repaired : 0;
  const counts = { repaired: repaired - refused + stray, refused, doubtful, lost };
  const undecided = { ...UNDECIDED, onlyChosen: decisions.onlyChosen };
  for (const row of chosenIn(rows, decisions.choices)) {
    const [spelling, usual] = [spellingOf(row, decisions), spellingOf(row, undecided)];
    const change = (Number(spelling !== row.before) - Number(usual !== row.before)) * row.count;
    const other = IF_LEFT[row.kind];
    counts.repaired += change;
    if (other) counts[other] -= change;
    if (spelling !== row.before && !/[?\ufffd]/.test(spelling)) counts.lost -= row.lost;
  }
  return counts;
}
