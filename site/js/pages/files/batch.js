// Many files: a row for each, and one zip.

import { convertedName } from "../../core/files/naming.js";
import { renamer } from "../../core/files/renames.js";
import { convertedFrom } from "../../core/files/summary.js";
import { wantedFor } from "../../core/files/verdict.js";
import { holdsSave } from "../../core/formats/notes.js";
import { say } from "../../views/drawing/messages.js";
import { offeredFor, showButtons, showOpened, showSummary, stopWith } from "../../views/files/answer.js";
import { openRows, readNamesEncoding, showRows } from "../../views/files/batch.js";
import { withProgress } from "../../views/files/progress.js";
import { deliver } from "../../views/files/saved.js";
import { listBatch } from "./listing.js";
import { askReader, askSaver } from "./workers.js";

/**
 * @import { Batch } from "../../core/files/batch/sources.js"
 * @import { Findings, Task } from "./task.js"
 */

/** @param {Batch} batch */
function zipNameFor(batch) {
  if ("zip" in batch) return `${batch.zip.name.replace(/\.zip$/i, "")}.zip`;
  const [top] = batch.paths[0].split("/");
  const isOneFolder = batch.paths.every((path) => path.startsWith(`${top}/`));
  return `${isOneFolder ? top : "files"}.zip`;
}

/** Lists the files that may hold links. @param {Findings["outcomes"][0]["verdict"][]} verdicts @param {Findings["settings"]} settings */
const textsOf = (verdicts, settings) =>
  verdicts.flatMap((verdict) => {
    const { index = 0, hasText, looksBinary, whyKept, isUtf8, likeliest, dryRun } = verdict;
    const wanted = wantedFor(verdict, settings);
    const isConverted = wanted !== null && !holdsSave(dryRun?.formatReport?.notes ?? []);
    const isKept = !isConverted && (!isUtf8 || whyKept !== null);
    return hasText && (!looksBinary || whyKept) ? { index, encoding: wanted ?? likeliest[0], isKept } : [];
  });

/** @param {Batch} batch @param {string} suffix For the zip's name. @param {AbortSignal} opening @returns {Promise<Task>} */
export async function openBatch(batch, suffix, opening) {
  const listing = await withProgress("reading", 1, opening, (options) => listBatch(batch, options));
  const { files } = listing;
  const zipName = convertedName(zipNameFor(batch), suffix);
  const firstReading = listing.names?.readings[0].encoding;
  /** The paths under the reading of the names that was last wanted. @type {{ namesEncoding?: string, kept: string, paths: string[], nameRows: Findings["nameRows"] } | undefined} */
  let names;
  showOpened("zip" in batch ? batch.zip : null, files.length);
  openRows(listing);

  return {
    isBatch: true,
    hasOldNames: listing.names !== null,
    nameFor: () => zipName,

    async tryReadings(given, { ask = askReader, signal }) {
      // They are copies, since a pick that is made from now on is for the next drawing or save.
      const verdicts = files.map((file) => ({ ...file }));
      const namesEncoding = readNamesEncoding();
      const texts = textsOf(verdicts, given);
      // Which files are kept matters only if a name is garbled.
      const kept = texts.flatMap(({ index, isKept }) => (isKept ? index : [])).join();
      if (!names || names.namesEncoding !== namesEncoding || (names.nameRows.length && names.kept !== kept)) {
        // Names that the visitor has read another way are taken as they are.
        const request = { batch, namesEncoding, repairs: namesEncoding === firstReading, texts };
        const found = await withProgress("reading", 1, signal, (bar) => ask("namesIn", request, bar));
        names = { namesEncoding, kept, ...found };
      }
      const { paths, nameRows } = names;
      const wanted = [];
      for (const [at, verdict] of verdicts.entries()) {
        verdict.path = paths[verdict.index];
        const encoding = wantedFor(verdict, given);
        if (encoding && verdict.dryRun?.encoding !== encoding)
          wanted.push({ at, index: verdict.index, encoding });
      }
      if (wanted.length > 0) {
        const request = { batch, namesEncoding, wanted };
        const dryRuns = await withProgress("reading", 1, signal, (bar) => ask("tryEach", request, bar));
        for (const [place, { at }] of wanted.entries())
          files[at].dryRun = verdicts[at].dryRun = dryRuns[place];
      }
      return { verdicts, paths, nameRows, settings: { ...given, converted: convertedFrom(verdicts, given) } };
    },

    check(unchecked, { ask = askReader, signal }) {
      const wanted = unchecked.map(({ verdict: { index = 0 }, options }) => ({ index, options }));
      const request = { batch, namesEncoding: names?.namesEncoding, wanted };
      return withProgress("reading", 1, signal, (bar) => ask("checkEach", request, bar));
    },

    async draw(findings, signal) {
      const { outcomes, settings, summary, nameRows, renames, changes } = findings;
      const { label } = settings;
      const unpicked = files.filter(({ hasText, picked }) => hasText && picked === undefined);
      const spared = unpicked.filter((file) => file.isUnicode && !file.likeliest.includes(label ?? ""));
      const isSound = !changes && summary.states.look + summary.files.garbled + nameRows.length === 0;
      showSummary(summary, { label, spared: spared.length, isSound });
      showButtons(offeredFor(findings));
      return () => showRows(outcomes, renamer(renames), signal);
    },

    async save(findings, insists, signal) {
      const { outcomes, renames, summary } = findings;
      const [counts, namesEncoding] = [summary.files, names?.namesEncoding];
      if (!findings.changes) return stopWith(say("no-change"));
      if (counts.lossy && !insists)
        return stopWith(say("would-lose-among", { count: counts.lossy }), { canInsist: true });
      const saveOptions = new Map(
        outcomes.flatMap(({ options }, at) => (options ? [[files[at].index, options]] : [])),
      );
      const utf8 = files
        .filter(({ isUtf8, index }) => isUtf8 || saveOptions.has(index))
        .map(({ index }) => index);
      const nameRepairs = new Map(findings.nameRows.map(({ before, after }) => [before, after]));
      const { zip, relinked } = await withProgress("converting", 1, signal, (options) =>
        askSaver("packBatch", { batch, namesEncoding, renames, nameRepairs, saveOptions, utf8 }, options),
      );
      const clashes = renames.filter(({ isClash }) => isClash).length;
      const done = {
        "saved-converted": counts.converted,
        "saved-repaired": counts.repaired,
        "saved-unchanged": counts.unchanged - relinked.filter((index) => !saveOptions.has(index)).length,
        "saved-relinked": relinked.length,
        "saved-renamed": renames.length - clashes,
      };
      deliver([zip], zipName, summary, done, {
        "saved-held": counts.held,
        "saved-garbled": counts.garbled,
        "saved-left": counts.leftInDoubt,
        "saved-doubted": counts.doubted,
        "saved-clashes": clashes,
        "saved-names": Number(listing.names?.isClear === false && namesEncoding === firstReading),
      });
    },
  };
}
