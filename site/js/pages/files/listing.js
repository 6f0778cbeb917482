// Reads a batch, a part on each worker.

import { convertedFrom, STATES } from "../../core/files/summary.js";
import { DEFAULTS, outcomeOf } from "../../core/files/verdict.js";
import { language } from "../../views/drawing/messages.js";
import { mapInTurns } from "../../views/tool/redrawing.js";
import { askReader, readers } from "./workers.js";

/**
 * @param {import("../../core/files/batch/sources.js").Batch} batch
 * @param {{ signal: AbortSignal, onProgress: (share: number) => void }} options
 */
export async function listBatch(batch, { signal: outer, onProgress }) {
  // A refusal in one part ends the others.
  const failure = new AbortController();
  const { signal } = failure;
  outer.throwIfAborted();
  outer.addEventListener("abort", () => failure.abort(outer.reason));
  // Chromium asks the disk about each file when it is first sent to a worker, and all in one task, unless it knows.
  if ("files" in batch) await mapInTurns(batch.files, signal, ({ size }) => size);
  const { namesEncoding, parts, order } = await askReader("planListing", { batch, language }, { signal });
  const shares = parts.map(() => 0);

  /** @param {number[]} files @param {number} number */
  function list(files, number) {
    /** @param {number} share */
    function advance(share) {
      shares[number] = (share * files.length) / order.length;
      onProgress(shares.reduce((sum, each) => sum + each));
    }
    const ask = readers[number % readers.length];
    return ask("listPart", { batch, namesEncoding, files, language }, { signal, onProgress: advance });
  }
  const listed = await Promise.all(parts.map(list)).catch((error) => {
    failure.abort();
    throw error;
  });

  const contents = listed.find(({ commonest }) => commonest)?.commonest ?? null;
  const byIndex = new Map(listed.flatMap(({ rows }) => rows).map((file) => [file.index, file]));
  const byName = order.flatMap((index) => byIndex.get(index) ?? []);
  const settings = { ...DEFAULTS, converted: convertedFrom(byName, DEFAULTS) };
  const states = await mapInTurns(byName, signal, (file) => outcomeOf(file, settings).state);
  return {
    files: STATES.flatMap((state) => byName.filter((_, at) => states[at] === state)),
    namesEncoding,
    names: namesEncoding
      ? await askReader("readingsOfNames", { batch, language, contents }, { signal })
      : null,
    encodings: await askReader("encodings", undefined, { signal }),
  };
}
