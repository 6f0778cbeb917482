// The other texts that a garbled or doubtful one could be.

import { rowsIn } from "../../core/repair/report/rows.js";
import { element, find, findAll } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { directionOf } from "../drawing/text.js";
import { choose } from "../review/choices.js";
import { drawWord } from "../review/words.js";
import { changeDetector } from "../tool/redrawing.js";
import { drawText } from "./preview.js";

/**
 * @import { Outcome } from "../../core/files/verdict.js"
 * @import { Repair } from "../../core/repair/diagnose.js"
 */

const panel = find("#rivals", HTMLDetailsElement);
const rivalsChanged = changeDetector();

export const areRivalsInView = () => panel.open;

/** The same for texts that the eye cannot tell apart. @param {Node} node */
const looksOf = ({ textContent }) => textContent?.normalize("NFKC").replace(/\p{DI}/gu, "");

/** A repair that has nothing sure is shown, and taken, with all that it offers. @param {Repair} repair @param {Outcome} outcome */
function drawRival(repair, { verdict }) {
  const rows = rowsIn(repair.rows);
  const offers = repair.counts.repaired > 0 ? [] : [...rows].filter(({ kind }) => kind === "doubtful");
  const choices = new Map(offers.map(({ before, after }) => [before, after]));
  const item = document.importNode(find("#rival", HTMLTemplateElement).content, true);
  const sheet = find("[data-text]", HTMLElement, item);
  sheet.append(...drawText(repair, { choices, onlyChosen: false }));
  sheet.dir = directionOf(sheet.textContent);
  // This comes before the click reaches the owner of a save.
  for (const button of findAll("button", item))
    button.addEventListener("click", () => {
      verdict.rival = repair === verdict.dryRun?.diagnosis?.likeliest ? undefined : repair;
      choose(choices);
      find("#preview").focus();
      panel.dispatchEvent(new Event("input", { bubbles: true }));
    });
  const [{ line, after }] = offers.length > 0 ? offers : rows;
  return { item, sheet, changedLine: sheet.textContent.split("\n")[line - 1] ?? after };
}

/** @param {Outcome} outcome @param {Repair[] | null} repairs All of them, or null while they have not been worked out. */
export function showRivals(outcome, repairs) {
  const { report, choices, onlyChosen, isGarbled, words } = outcome;
  rivalsChanged([report, choices, onlyChosen, repairs], () => {
    const seen = new Set(report ? [looksOf(element("p", {}, ...drawText(report, outcome)))] : []);
    const others = repairs?.filter((repair) => repair !== report || repair.counts.repaired === 0) ?? [];
    const drawn = others
      .filter(({ counts }) => counts.repaired + counts.doubtful > 0)
      .map((repair) => drawRival(repair, outcome));
    const distinct = drawn.filter(({ sheet }) => seen.size < seen.add(looksOf(sheet)).size);
    const title = say(isGarbled ? "less-likely" : words.doubtful > 0 ? "offered" : "could-be");
    const start = !isGarbled && distinct[0] ? drawWord(distinct[0].changedLine) : "";
    find("#rivals-title").replaceChildren(title, " ", start);
    find("#rivals ol").replaceChildren(...distinct.map(({ item }) => item));
    find("#no-rivals").hidden = repairs === null || distinct.length > 0;
  });
  // Whoever opened the panel and found nothing is told so.
  panel.hidden = repairs !== null && !(panel.open && isGarbled) && !panel.querySelector("li");
}
