// Is this text garbled, by what, and what was it? One pass over its UTF-8 asks whether anything is broken. Only if
// so is a cause looked for, and a second pass judges each distinct word. docs/method.md explains the method.

import { reporter } from "./report/reporter.js";
import { plansFor } from "./search/plan.js";
import { knownSteps } from "./steps.js";

/**
 * @import { IsInCode, Report } from "./report/reporter.js"
 * @import { Sample } from "./search/sample.js"
 * @import { Plan, Step } from "./steps.js"
 *
 * @typedef {{ written?: string, read?: string }} Choice Encodings that the visitor has set by hand.
 * @typedef {{ best: Plan, rivals: Plan[], chosen: Plan[] | null }} Plans The best is empty if the text is right as it is.
 * @typedef {Report} Repair
 *
 * @typedef {object} Diagnosis
 * @property {"clean" | "garbled" | "lost"} verdict It ignores encodings that were set by hand.
 * @property {Repair} likeliest What the evidence calls for, which may be no change at all.
 * @property {Repair[]} repairs Those to offer, the likeliest first.
 * @property {boolean} isChosen Whether they are limited to encodings that were set by hand.
 */

/** @param {Sample} sample @param {{ choice?: Choice, withRivals?: boolean }} options @returns {Plans} */
export function plansOf(sample, { choice: { written, read } = {}, withRivals }) {
  const fits = (/** @type {Step} */ step) =>
    (!written || step.written === written) && (!read || step.read === read);
  const forced = written || read ? plansFor(sample, { forced: knownSteps().all.filter(fits) }) : null;
  return { ...plansFor(sample, { withRivals }), chosen: forced && [forced.best, ...forced.rivals] };
}

/**
 * The second pass: a stage that tries all the plans side by side, and gives the text under the best.
 * @param {Plans} plans @param {IsInCode} [isInCode]
 */
export function diagnoser({ best, rivals, chosen }, isInCode) {
  const others = (chosen ?? rivals).filter(({ length }) => length > 0);
  const stages = [reporter(best, isInCode), ...others.map((plan) => reporter(plan))];
  return {
    write: (/** @type {Uint8Array} */ bytes) => stages.map((stage) => stage.write(bytes))[0],
    end: () => stages.map((stage) => stage.end())[0],

    /** @param {(line: number) => string | null} [placeOf] Names a line, as a workbook does. @returns {Diagnosis} */
    diagnosis(placeOf) {
      const [likeliest, ...rest] = stages.map((stage) => stage.report(placeOf));
      const { repaired, doubtful } = likeliest.counts;
      const verdict = repaired > 0 ? "garbled" : likeliest.loss ? "lost" : "clean";
      const first = !chosen && repaired + doubtful > 0 ? [likeliest] : [];
      const later = rest.filter(({ counts }) => counts.repaired > 0 && (chosen || verdict !== "lost"));
      return { verdict, likeliest, repairs: [...first, ...later], isChosen: chosen !== null };
    },
  };
}
