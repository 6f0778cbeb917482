// A repair is a list of edits, so that what lies between them is kept exactly and each change can be shown.

/** @typedef {"gaps" | "spaces" | "dropped" | "lower-case" | "surrogates" | "bom" | "escapes"} Note */

/**
 * @typedef {object} Edit
 * @property {number} start
 * @property {number} end
 * @property {string} text What replaces that range.
 * @property {string} bytes What both were made from.
 * @property {import("./evidence.js").Features} [features] What it supposes, such as further damage.
 * @property {string} [filling] The likeliest text, where that is too unsure to stand in place of a gap.
 * @property {number} [gaps] How many U+FFFD it puts where bytes are missing.
 * @property {Note} [note]
 */

/** @param {Edit[]} edits */
export const gapsIn = (edits) => edits.reduce((sum, { gaps = 0 }) => sum + gaps, 0);

/** @param {string} text @param {Edit[]} edits In order, not overlapping. */
export function applyEdits(text, edits) {
  let edited = "";
  let done = 0;
  for (const edit of edits) {
    edited += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return edited + text.slice(done);
}

/** What the edits leave untouched. @param {string} text @param {Edit[]} edits */
export function outside(text, edits) {
  let rest = "";
  let done = 0;
  for (const { start, end } of edits) {
    rest += text.slice(done, start);
    done = end;
  }
  return rest + text.slice(done);
}
