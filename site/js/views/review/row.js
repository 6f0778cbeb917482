// One word of the review: its tick, its spelling, how often it occurs and where.

import { spellingOf } from "../../core/repair/choices.js";
import { chip, element } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { directionOf } from "../drawing/text.js";
import { choose, readChoices } from "./choices.js";
import { drawWord, wordInLine } from "./words.js";

/** @typedef {import("../../core/repair/report/rows.js").Row & { path: string }} Entry A word of any of the files. */

/** Lost letters matter more than a repair of the rest of the word. @param {Entry} entry */
export const kindOf = ({ kind, lost }) => (kind === "repaired" && lost > 0 ? "lost" : kind);

/**
 * The choice that a tick makes. It is null for a sure repair, which may differ from file to file. A lost word has
 * only a suggestion, if that. @param {Entry} entry
 */
export function proposalFor({ before, after, count, changed, lost, suggestion = before }) {
  if (changed === count) return null;
  return lost > 0 && !changed && (after === before || after.includes("\ufffd")) ? suggestion : after;
}

/** @param {Entry} entry */
function placeOf({ path, place, line, column }) {
  if (line === 0) return [say("is-name")];
  const where = place
    ? drawWord(place)
    : say("line-and-column", { line: String(line), column: String(column) });
  return [path && drawWord(path), " ", where];
}

/** @param {Entry} entry @param {number} number Makes its ids distinct. */
export function drawRow(entry, number) {
  const { before, count, changed, suggestion, context } = entry;
  const id = `word-${number}`;
  const box = element("input", { type: "checkbox", "aria-labelledby": `change-word ${id}` });
  const field = element("input", {
    type: "text",
    "aria-labelledby": `spell-word ${id}`,
    spellcheck: "false",
  });
  const offer = chip({}, say("suggestion", { word: drawWord(suggestion ?? "") }));
  const [line, warning] = [element("p", { class: "context" }), element("p", { class: "warning" })];
  /** It outlasts unticking, so that nothing typed is lost. @type {string | undefined} */
  let typed;
  field.setAttribute("autocapitalize", "off");

  /** @param {Set<string>} clashes The names that cannot be changed as is wanted. */
  function update(clashes) {
    const { choices } = readChoices();
    const spelling = spellingOf(entry, { choices, onlyChosen: false });
    box.checked = spelling !== before;
    box.indeterminate = box.checked && !choices.has(before) && changed < count;
    const unticked = typed ?? (kindOf(entry) === "lost" ? before : entry.after);
    if (document.activeElement !== field) field.value = box.checked ? spelling : unticked;
    field.dir = directionOf(field.value);
    line.replaceChildren(context ? wordInLine(spelling, context) : "");
    offer.hidden = !suggestion || (suggestion === spelling && document.activeElement !== offer);
    const problem = clashes.has(before)
      ? "name-clash"
      : entry.kind === "stray" && !box.checked && "stray-left";
    warning.replaceChildren(problem ? say(problem) : "");
  }

  box.addEventListener("input", () => {
    const spelling = box.checked ? typed || proposalFor(entry) : before;
    if (box.checked && spelling === before) field.focus();
    choose([[before, spelling]]);
  });
  field.addEventListener("input", () => {
    // A tab or a line end would part the cells or the lines of the file.
    typed = field.value.replace(/\p{Cc}/gu, " ");
    choose([[before, typed || before]]);
  });
  offer.addEventListener("click", () => {
    field.value = suggestion ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

  const facts = [say(`kind-${kindOf(entry)}`), " ", say("occurrences", { count }), " ", ...placeOf(entry)];
  const label = element("label", { id }, box, drawWord(before));
  const attributes = { "data-word": before, "data-kind": kindOf(entry) };
  return {
    element: element("li", attributes, label, field, offer, line, warning, element("small", {}, ...facts)),
    update,
  };
}
