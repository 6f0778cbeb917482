// What the convert and repair pages ask of the worker about pasted text.

import { applyToText, diagnoseText } from "../../core/repair/text.js";

export const jobs = {
  /** @param {{ text: string, choice?: import("../../core/repair/diagnose.js").Choice, withRivals?: boolean }} request */
  diagnosePaste: ({ text, choice, withRivals = false }) => diagnoseText(text, choice, withRivals),

  /** @param {{ text: string, options: import("../../core/files/saving.js").SaveOptions | null }} request */
  repairPaste: ({ text, options }) => (options?.plan ? applyToText(text, options.plan, options) : text),
};
