// The review: a row for each distinct word of all that is open, which can be searched and filtered.

import { spellingOf } from "../../core/repair/choices.js";
import { find } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { changeDetector, mapInTurns } from "../tool/redrawing.js";
import { choose, readChoices } from "./choices.js";
import { drawRow, kindOf, proposalFor } from "./row.js";

/**
 * @import { Entry } from "./row.js"
 * @typedef {object} Source The rows of a text, or those of the names of files.
 * @property {string} path Empty unless it is one file of several.
 * @property {Iterable<import("../../core/repair/report/rows.js").Row> & { length: number }} rows
 * @property {boolean} onlyChosen
 */

const ROWS_AT_A_TIME = 50;
/** More rows than this wait until the review is opened. */
const MOST_WHILE_CLOSED = 2000;
/** What needs a decision comes first. */
const KINDS = ["doubtful", "stray", "lost", "repaired"];

const panel = find("#review", HTMLDetailsElement);
const [search, allBox] = ["#review-search", "#review-all"].map((id) => find(id, HTMLInputElement));
const [kindMenu, list, more] = [find("#review-kind", HTMLSelectElement), find("#words"), find("#more-words")];
const [sourcesChanged, filterChanged] = [changeDetector(), changeDetector()];

/** All of them in order, and those that pass the filter. @type {Record<"all" | "found", Entry[]>} */
const entries = { all: [], found: [] };
/** @type {ReturnType<typeof drawRow>[]} */
let drawn = [];

/** One entry for each word, with the place and the repair of its first sure occurrence. @param {Source[]} sources @param {AbortSignal} signal */
async function merged(sources, signal) {
  /** @type {Map<string, Entry>} */
  const words = new Map();
  for (const { path, rows, onlyChosen } of sources)
    await mapInTurns(rows, signal, (row) => {
      const changed = onlyChosen && row.kind !== "stray" ? 0 : row.changed;
      const [entry, earlier] = [{ ...row, path, changed }, words.get(row.before)];
      if (!earlier) return words.set(row.before, entry);
      const [kept, other] = changed && !earlier.changed ? [entry, earlier] : [earlier, entry];
      for (const key of /** @type {const} */ (["count", "changed", "lost"])) kept[key] += other[key];
      kept.suggestion ??= other.suggestion;
      return words.set(row.before, kept);
    });
  // Putting them in groups by their counts can be done in turns, which a sort cannot.
  const groups = KINDS.map(() => /** @type {Entry[][]} */ ([]));
  await mapInTurns([...words.values()], signal, (entry) => {
    const byCount = groups[KINDS.indexOf(kindOf(entry))];
    byCount[entry.count] ??= [];
    byCount[entry.count].push(entry);
  });
  for (const option of kindMenu.options) option.hidden = groups[KINDS.indexOf(option.value)]?.length === 0;
  if (kindMenu.selectedOptions[0].hidden) kindMenu.value = "";
  return /** @type {Entry[]} */ ([]).concat(...groups.flatMap((byCount) => Object.values(byCount).reverse()));
}

function drawMore() {
  const rows = entries.found.slice(drawn.length, drawn.length + ROWS_AT_A_TIME);
  const added = rows.map((entry, at) => drawRow(entry, drawn.length + at));
  list.append(...added.map(({ element }) => element));
  drawn.push(...added);
  more.hidden = drawn.length === entries.found.length;
  find("#words-shown").replaceChildren(
    say("words-shown", { count: drawn.length, total: entries.found.length }),
  );
  return added;
}

/** @param {Source[]} all @param {Set<string>} clashes The names that cannot be changed. @param {AbortSignal} signal */
export async function showReview(all, clashes, signal) {
  const size = all.reduce((sum, { rows }) => sum + rows.length, 0);
  const sources = panel.open || size <= MOST_WHILE_CLOSED ? all.filter(({ rows }) => rows.length > 0) : [];
  panel.hidden = size === 0;
  await sourcesChanged(sources.flatMap(Object.values), async () => {
    entries.all = await merged(sources, signal);
  });
  await filterChanged([entries.all, search.value, kindMenu.value], async () => {
    const [wanted, kind] = [search.value.trim().toLowerCase(), kindMenu.value];
    const fits = await mapInTurns(entries.all, signal, (entry) => {
      const { before, after, path } = entry;
      const isFound = !wanted || `${before}\n${after}\n${path}`.toLowerCase().includes(wanted);
      return isFound && (!kind || kindOf(entry) === kind);
    });
    [entries.found, drawn] = [entries.all.filter((_, at) => fits[at]), []];
    list.replaceChildren();
    drawMore();
  });
  for (const { update } of drawn) update(clashes);
  const decisions = { choices: readChoices().choices, onlyChosen: false };
  const isTicked = (/** @type {Entry} */ entry) => spellingOf(entry, decisions) !== entry.before;
  const hasTicks = entries.found.some(isTicked);
  // A lost word that has no suggestion cannot be ticked.
  allBox.checked =
    hasTicks && entries.found.every((each) => isTicked(each) || proposalFor(each) === each.before);
  allBox.indeterminate = hasTicks && !allBox.checked;
  find(".for-several").hidden = entries.all.length < 2;
}

allBox.addEventListener("input", () => {
  const { choices } = readChoices();
  // What the visitor has respelt stays as it is when the rest is ticked.
  const open = entries.found.filter(
    ({ before }) => !allBox.checked || (choices.get(before) ?? before) === before,
  );
  choose(open.map((entry) => [entry.before, allBox.checked ? proposalFor(entry) : entry.before]));
});
more.addEventListener("click", () => {
  find("input", HTMLElement, drawMore()[0].element).focus();
  more.dispatchEvent(new Event("input", { bubbles: true }));
});
find("#awaiting").addEventListener("click", () => {
  panel.open = true;
  find("summary", HTMLElement, panel).focus();
});
