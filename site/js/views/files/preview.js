// The text as it would be saved.

import { chosenIn, spellingOf } from "../../core/repair/choices.js";
import { rowsIn } from "../../core/repair/report/rows.js";
import { element, find } from "../drawing/dom.js";
import { drawExcerpts } from "../drawing/excerpts.js";
import { directionOf, visibleText } from "../drawing/text.js";
import { wordInLine } from "../review/words.js";
import { changeDetector } from "../tool/redrawing.js";

/**
 * @import { Outcome } from "../../core/files/verdict.js"
 * @import { Decisions } from "../../core/repair/choices.js"
 * @import { Repair } from "../../core/repair/diagnose.js"
 * @import { Row } from "../../core/repair/report/rows.js"
 */

/** Each mark is an element, and more would hold up a slow phone. */
const MOST_MARKS = 600;
const LINES_SHOWN = 3;

const sheet = find("#preview");
const previewChanged = changeDetector();

/** The pieces of the text, of which every second is a word that has a row. @param {Repair} repair @param {Decisions} decisions */
export function piecesOf({ preview: { text, words } }, { choices, onlyChosen }) {
  const pieces = words.flatMap(({ start, end, before }, at) => [
    text.slice(words[at - 1]?.end, start),
    choices.get(before) ?? (onlyChosen ? before : text.slice(start, end)),
  ]);
  return [...pieces, text.slice(words.at(-1)?.end)];
}

/** A few of the rows in their lines. @param {Iterable<Row>} rows @param {Decisions} decisions */
export function drawLines(rows, decisions, count = LINES_SHOWN) {
  const lines = [];
  for (const row of rows)
    if (lines.push(element("div", {}, wordInLine(spellingOf(row, decisions), row.context))) === count) break;
  return lines;
}

/** Changed words are marked, and those that are left are underlined. @param {Repair} repair @param {Decisions} decisions */
export function drawText(repair, decisions) {
  const [pieces, { words, isWhole }] = [piecesOf(repair, decisions), repair.preview];
  if (words.length === 0 && !isWhole) return drawLines(rowsIn(repair.rows), decisions);
  const marked = pieces.slice(0, 2 * MOST_MARKS).map((piece, at) => {
    if (at % 2 === 0) return visibleText(piece);
    return element(piece === words[at >> 1].before ? "u" : "mark", {}, visibleText(piece));
  });
  return [...marked, visibleText(pieces.slice(2 * MOST_MARKS).join(""))];
}

/** Whether the preview is the repair's text. If not, it is lines that show the file's reading. @param {Outcome} outcome */
export const showsRepair = ({ isGarbled, words }) => isGarbled || words.repaired + words.doubtful > 0;

/** @param {Outcome} outcome @param {Parameters<typeof drawExcerpts>[0]} excerpts */
export function showPreview(outcome, excerpts) {
  const { report, strays, choices, onlyChosen } = outcome;
  const repair = showsRepair(outcome) ? report : null;
  sheet.hidden = !repair && excerpts.length === 0;
  sheet.toggleAttribute("data-text", outcome.words.repaired > 0);
  find("#is-excerpt").hidden = repair?.preview.isWhole ?? true;
  previewChanged([repair, excerpts, choices, onlyChosen], () => {
    if (repair) sheet.dir = directionOf(repair.preview.text);
    else sheet.removeAttribute("dir");
    const isRespelt = chosenIn(strays, choices).length > 0;
    const lines = isRespelt ? drawLines(strays, outcome) : [drawExcerpts(excerpts)];
    sheet.replaceChildren(...(repair ? drawText(repair, outcome) : lines));
  });
}
