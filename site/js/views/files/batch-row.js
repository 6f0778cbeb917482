// One file of a batch: its name, state and reading, a telling line, and the rivals of a reading in doubt.

import { chip, element, find } from "../drawing/dom.js";
import { drawExcerpts, excerptText } from "../drawing/excerpts.js";
import { code, say, showNotes } from "../drawing/messages.js";
import { visibleText } from "../drawing/text.js";
import { drawCounts } from "../review/words.js";
import { showFormatNotes } from "./format-notes.js";
import { drawLines, showsRepair } from "./preview.js";

/**
 * @import { ListedFile as Row } from "../../core/files/batch/listing.js"
 * @import { Outcome } from "../../core/files/verdict.js"
 * @typedef {{ name: string, isOutside: boolean }[]} Encodings
 */

/** No encoding's name, and so the menu's value for a file that is left as it is. */
const LEAVE = "leave";
const LONGEST_PATH = 300;

/** @param {Encodings} encodings @param {string[]} extra Mixed readings are offered only where they were found. @param {(picked: string | null) => void} pick */
export function readingMenu(encodings, extra, pick) {
  const options = (/** @type {boolean} */ outside) =>
    encodings.filter(({ isOutside }) => isOutside === outside).map(({ name }) => new Option(name, name));
  const menu = element(
    "select",
    { dir: "ltr" },
    new Option(say("leave").textContent, LEAVE),
    ...options(false),
  );
  menu.append(element("optgroup", { label: say("outside-group").textContent }, ...options(true)));
  /** @param {string} name */
  function offer(name) {
    if (![...menu.options].some(({ value }) => value === name)) menu.options[0].after(new Option(name, name));
  }
  extra.forEach(offer);
  for (const type of ["input", "change"])
    menu.addEventListener(type, () => pick(menu.value === LEAVE ? null : menu.value));
  return {
    element: menu,
    /** @param {string | null | undefined} wanted Undefined where files differ. */
    show(wanted) {
      if (wanted) offer(wanted);
      menu.value = wanted === null ? LEAVE : (wanted ?? "");
    },
  };
}

/** @param {Row} row @param {Row["rivals"][number]} rival */
function drawRival(row, { encoding, words }) {
  const button = chip({ value: encoding }, code(encoding));
  button.addEventListener("click", () => {
    row.picked = encoding;
    find("#files").dispatchEvent(new Event("input", { bubbles: true }));
  });
  return element("li", { class: "rival" }, button, ...words.map(excerptText));
}

/** @param {Outcome} outcome @param {Encodings} encodings */
function notesOn(
  { verdict, encoding: wanted, state, hasDoubt, isGarbled, isHeld, report, words },
  encodings,
) {
  const { dryRun, likeliest, certainty } = verdict;
  if (!dryRun || !(wanted || state === "look")) return [];
  const { errors, places, encoding } = dryRun;
  const doubt = { clear: "doubt-likelier", close: "row-close", none: "doubt-none" }[certainty];
  return [
    errors > 0 && say("unreadable", { count: errors, encoding: code(encoding) }),
    places[0] && say("first-place", { line: String(places[0].line), column: String(places[0].column) }),
    dryRun.meetsKnownFault && say("known-fault"),
    !errors && hasDoubt && say(doubt, { better: code(likeliest[0]), chosen: code(encoding) }),
    !wanted && say("stays"),
    isHeld && say("row-held"),
    words.lost > 0 && Boolean(report?.isMostlyLost) && say("mostly-lost-file"),
    isGarbled && !words.repaired && say("not-repaired"),
    encodings.some(({ name, isOutside }) => isOutside && name === wanted) &&
      say("row-outside", { encoding: code(encoding) }),
  ];
}

/** @param {Outcome} outcome */
function textOf(outcome) {
  const { verdict, encoding, rows, words } = outcome;
  const line = encoding && verdict.dryRun?.line;
  const lines =
    rows.length > 0 && showsRepair(outcome)
      ? drawLines(rows, outcome, 1)
      : [drawExcerpts(line ? [{ ...line, gapAfter: false }] : [])];
  return [...lines, drawCounts(words)];
}

/** @param {Row} row @param {Encodings} encodings */
export function batchRow(row, encodings) {
  const id = `path-${row.index}`;
  const [path, badge] = [
    element("bdi", { id, class: "path text", dir: "ltr" }),
    element("span", { class: "state" }),
  ];
  const [text, notes, format] = ["", "notes", ""].map((name) => element("div", { class: name }));
  const rivals = element("ul", { class: "rivals" }, ...row.rivals.map((rival) => drawRival(row, rival)));
  const found = [...row.likeliest.slice(0, 1), ...row.rivals.map(({ encoding }) => encoding)];
  const hasMenu = row.canRewrite && !row.isWorkbook;
  const menu = hasMenu ? readingMenu(encodings, found, (picked) => (row.picked = picked)) : null;
  menu?.element.setAttribute("aria-labelledby", id);
  const heading = element("div", { class: "row" }, path, badge, menu?.element ?? "");
  const item = element("li", {}, heading, text, notes, rivals, format);

  /** @param {Outcome} outcome @param {string} savedPath */
  function update(outcome, savedPath) {
    const { state, encoding: wanted } = outcome;
    Object.assign(item.dataset, { path: outcome.verdict.path, state, encoding: wanted ?? "" });
    path.replaceChildren(
      savedPath.length > LONGEST_PATH ? "…" : "",
      visibleText(savedPath.slice(-LONGEST_PATH)),
    );
    badge.replaceChildren(say(`state-${state}`));
    menu?.show(wanted);
    text.replaceChildren(...textOf(outcome));
    for (const button of rivals.querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === wanted));
    showNotes(notes, notesOn(outcome, encodings));
    showFormatNotes(format, state === "binary" ? [] : outcome.notes);
  }
  return { element: item, update };
}
