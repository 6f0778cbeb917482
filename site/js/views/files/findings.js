// What is said of the words of a text or of a whole batch: the box for the sure repairs, the counts and the review.

import { element, find } from "../drawing/dom.js";
import { say, showNotes } from "../drawing/messages.js";
import { showReview } from "../review/review.js";
import { drawCounts } from "../review/words.js";

/**
 * @typedef {object} Findings What saving would do now.
 * @property {import("../../core/files/verdict.js").Outcome[]} outcomes One for each file.
 * @property {import("../../core/files/summary.js").Summary} summary
 * @property {import("../../core/repair/report/rows.js").Row[]} nameRows
 * @property {import("../../core/files/renames.js").Rename[]} renames
 * @property {import("../../core/files/verdict.js").Settings} settings
 * @property {boolean} isBatch
 * @property {boolean} changes Whether there is anything to save.
 */

const PHP = /\.(?:php\d?|phtml)$/i;

/** @param {Findings} findings @param {AbortSignal} signal */
export async function showFindings(findings, signal) {
  const { outcomes, summary, nameRows, renames, settings, isBatch } = findings;
  const { words } = summary;
  const garbled = outcomes.filter(({ isGarbled }) => isGarbled);
  const clashes = new Set(renames.filter(({ isClash }) => isClash).map(({ before }) => before));
  const renamed = new Set(renames.map(({ before }) => before));
  const names = renames.filter(({ isClash }) => !isClash).length;
  const doubtful =
    words.doubtful + nameRows.filter(({ before, changed }) => !changed && !renamed.has(before)).length;

  find("#mending").hidden = garbled.length === 0 && !nameRows.some(({ changed }) => changed > 0);
  find("#mend", HTMLInputElement).checked =
    settings.repairs ?? (garbled.length === 0 || garbled.some((each) => !each.onlyChosen));
  find("#counts").hidden = false;
  const convertsPhp = outcomes.some(
    ({ verdict, options }) => options && !verdict.isUtf8 && PHP.test(verdict.path),
  );
  showNotes(find("#counts"), [
    drawCounts({ repaired: words.repaired, refused: words.refused, strays: words.strays, names }),
    isBatch && names > 0 && say("links-follow"),
    nameRows.some((row) => "isLinked" in row) && say("names-linked"),
    outcomes.some((each) => each.words.doubtful > 0 && each.report?.isCode) && say("is-code"),
    convertsPhp && say("php-counts-bytes"),
  ]);
  find("#awaiting").hidden = doubtful === 0;
  find("#awaiting").replaceChildren(drawCounts({ doubtful }));

  const { report, verdict } = outcomes.find((each) => each.words.lost > 0) ?? {};
  const advice = verdict?.path ? [say("ask-again")] : [say("go-back"), " ", say("convert-link")];
  find("#lost-note").hidden = words.lost === 0;
  showNotes(find("#lost-note"), [
    element("span", {}, drawCounts({ lost: words.lost }), report?.loss ? say(`lost-${report.loss}`) : ""),
    element("span", {}, ...advice),
  ]);

  const sources = outcomes.flatMap(({ verdict: { path }, onlyChosen, ...outcome }) =>
    [outcome.strays, outcome.rows].map((rows) => ({ path: isBatch ? path : "", rows, onlyChosen })),
  );
  const hasMentions = outcomes.some(({ notes }) => notes.some(({ key }) => key === "mentions"));
  find("#listing").hidden =
    !hasMentions && nameRows.length === 0 && sources.every(({ rows }) => rows.length === 0);
  await showReview(
    [{ path: "", rows: nameRows, onlyChosen: settings.repairs === false }, ...sources],
    clashes,
    signal,
  );
}
