// One file: its readings, what the chosen one would do, and its save.

import { otherIn, UTF_8_NAME } from "../../core/encoding/names.js";
import { doubtAbout } from "../../core/files/doubts.js";
import { convertedName } from "../../core/files/naming.js";
import { Refusal } from "../../core/files/refusal.js";
import { showFile, showSaved, showVerdict } from "../../views/convert/answer.js";
import { showCommand, showDifferences, watchedFor } from "../../views/convert/command.js";
import { showDeclarations } from "../../views/convert/declarations.js";
import { showLosses, showStrays, stopWith } from "../../views/convert/losses.js";
import { showPreview } from "../../views/convert/preview.js";
import { download } from "../../views/download.js";
import { code, language, say } from "../../views/messages.js";
import { withProgress } from "../../views/progress.js";
import { markChosenReading, showReadings } from "../../views/readings.js";
import { askReader, askSaver } from "./workers.js";

/** @import { Settings } from "../../views/convert/settings.js" */

/** @param {File} file @param {AbortSignal} signal */
function examine(file, signal) {
  return withProgress("reading", file.size, signal, ({ onProgress: advance }) => {
    /** @param {number | import("../../core/readings/ranking.js").Ranking} news */
    function onProgress(news) {
      if (typeof news === "number") return advance(news);
      showFile(file, { isListed: true });
      showReadings(news, { isProvisional: true, canCopy: false, input: file });
    }
    return askReader("examine", { file, language }, { signal, onProgress });
  });
}

/**
 * @param {File} file @param {AbortSignal} opening
 * @returns {Promise<import("../convert.js").Task | null>} Null for a zip.
 */
export async function openFile(file, opening) {
  showFile(file, {});
  const found = await examine(file, opening);
  if ("format" in found) {
    if (found.format === "ZIP") return null;
    throw new Refusal(`is-${found.kind}`, { format: found.format });
  }
  const { survey, ranking } = found;
  // Starts the worker before Save needs it. If it cannot start, Save will say so.
  askSaver("encodings", undefined).catch(() => null);
  showFile(file, { isListed: true, survey });
  showReadings(ranking, { canCopy: false, input: file });

  /** @param {Settings} settings */
  const encodingFor = (settings) => settings.encoding ?? ranking.readings[0].encodings[0];
  /** The latest trial, kept while only the boxes change. @type {Awaited<ReturnType<typeof tryAs>> | null} */
  let tried = null;

  /** @param {string} encoding @param {AbortSignal} signal */
  async function tryAs(encoding, signal) {
    /** @param {string} name @param {string} watched */
    const run = (name, watched) => askReader("trial", { file, survey, encoding: name, watched }, { signal });
    const trial = await run(encoding, watchedFor(encoding));
    return { ...trial, encoding, strays: otherIn(encoding) ? await run(UTF_8_NAME, "") : null };
  }

  return {
    async draw(settings, signal) {
      const encoding = settings.failure ? null : encodingFor(settings);
      markChosenReading(encoding);
      showVerdict(encoding, settings, doubtAbout(found, settings.encoding));
      showCommand(file.name, encoding, { dropsBom: survey.bom === encoding, addsBom: settings.addsBom });
      if (tried?.encoding !== encoding) {
        tried = null;
        for (const show of [showLosses, showStrays, showDeclarations, showDifferences]) show(null);
        showPreview(encoding ? await askReader("preview", { survey, encoding }, { signal }) : null);
      }
      if (!encoding) return;
      tried ??= await tryAs(encoding, signal);
      showLosses(tried);
      showStrays(tried.strays);
      showDeclarations({ ...tried.declarations, rewrites: settings.rewrites });
      showDifferences({ ...tried, rewrites: settings.rewrites });
    },

    async save(settings, acceptsLoss, signal) {
      const [encoding, { addsBom, rewrites, keepsName }] = [encodingFor(settings), settings];
      const request = { file, encoding, options: { addsBom, rewrites, isUtf8: survey.isUtf8 }, acceptsLoss };
      const result = await withProgress("converting", file.size, signal, (options) =>
        askSaver("convert", request, options),
      );
      if (result.losses) {
        showLosses({ ...result.losses, encoding });
        return stopWith(say("would-lose", { count: result.losses.errors, encoding: code(encoding) }), {
          canInsist: true,
        });
      }
      const name = keepsName ? file.name : convertedName(file.name);
      download(result.content, name);
      const hasRawBytes = result.hasRawBytes || (tried?.encoding === encoding && tried.hasRawBytes);
      showSaved(name, result.content.size, {
        "saved-lost": result.errors,
        "saved-warned": Number(hasRawBytes || doubtAbout(found, settings.encoding) !== null),
        "saved-rewritten": result.rewritten,
      });
    },
  };
}
