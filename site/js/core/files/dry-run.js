// A dry run takes a file through every stage of saving and keeps no output. It reports what would be changed or lost.

import { encodingNamed } from "../encoding/encodings.js";
import { Refusal } from "../formats/refusal.js";
import { tellingLine } from "../readings/excerpts.js";
import { diagnoser, plansOf } from "../repair/diagnose.js";
import { NO_ROWS } from "../repair/report/rows.js";
import { sampler } from "../repair/search/sample.js";
import { codeFinder, expectsEscapes } from "../repair/source-code.js";
import { drain, joinStages, through } from "./pipeline.js";
import { locateErrors } from "./places.js";
import { withStrays } from "./strays.js";
import { toUtf8 } from "./to-utf8.js";

/**
 * @import { Opened } from "./examining.js"
 * @import { Stage } from "./pipeline.js"
 * @import { DryRun } from "./verdict.js"
 *
 * @typedef {object} Options
 * @property {string} encoding
 * @property {Set<string>} [beside] The paths of the files in its batch.
 * @property {import("../repair/diagnose.js").Choice} [choice] Encodings that the visitor has set by hand.
 * @property {boolean} [withRivals] Whether less likely repairs are worked out too.
 */

/** @param {Opened} file One with text. @param {import("../readings/survey.js").Survey} survey @param {Options} options @returns {Promise<DryRun>} */
export async function dryRunOf(file, survey, { encoding: name, beside, choice, withRivals }) {
  const { text, rewrite } = file;
  const encoding = encodingNamed(name);
  const newDecoder = () => toUtf8(encoding, survey.isUtf8);
  const strays = withStrays(encoding);
  const decoder = toUtf8(strays.encoding, survey.isUtf8);
  /** @type {DryRun} */
  const dryRun = {
    ...decoder.report,
    encoding: name,
    line: survey.size ? tellingLine(survey, encoding) : null,
    whyKept: file.whyKept(name),
    places: [],
    diagnosis: null,
    strays: NO_ROWS,
    formatReport: null,
  };
  if (!text || !rewrite) return dryRun;

  /** @param {Stage} decoder @param {Stage | null} repairer */
  const reportOn = async (decoder, repairer) => {
    const job = { encoding: name, decoder, repairer, beside, rewrites: true, addsBom: false };
    const { chunks, report } = rewrite(job);
    await drain(chunks);
    return report;
  };

  const sampling = sampler();
  const first = joinStages([decoder, sampling]);
  // If all of a file is text, one pass both samples it for garbling and reports on its format without a repair.
  const unrepaired = file.isPlain ? await reportOn(first, null) : null;
  if (!unrepaired) await drain(through(text(), [first]));

  const sample = sampling.sample();
  sample.hasPlainEscapes &&= !expectsEscapes(file.path);
  const plans = plansOf(sample, { choice, withRivals });
  if (plans.chosen || withRivals || plans.best.length > 0 || sample.mayBeLost) {
    const code = codeFinder(file.path);
    if (code.needsText) await drain(through(text(), [newDecoder(), code]));
    let diagnosing = diagnoser(plans, code.isInCode);
    try {
      dryRun.formatReport = await reportOn(newDecoder(), diagnosing);
    } catch (error) {
      // If the repair would break the format, Save says so. The file can still be saved without it.
      if (!(error instanceof Refusal) || error.kind !== "format-would-break") throw error;
      diagnosing = diagnoser(plans, code.isInCode);
      await drain(through(text(), [newDecoder(), diagnosing]));
    }
    dryRun.diagnosis = diagnosing.diagnosis(file.placeOf);
  }
  if (dryRun.diagnosis?.verdict !== "garbled")
    dryRun.formatReport = unrepaired ?? (await reportOn(newDecoder(), null));

  const { errors, meetsKnownFault } = decoder.report;
  const places = errors ? await locateErrors(text(), encoding) : [];
  return { ...dryRun, errors, meetsKnownFault, places, strays: strays.rows() };
}
