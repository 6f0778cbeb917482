// A cell with several styles is repaired whole, because a garbled letter can straddle two of them. This module splits
// the repaired text into its styles again.

import { utf8Of } from "../../encoding/bytes.js";

/** A repair keeps visible ASCII, so it lines the two texts up. Spaces do not, because one may end a garbled letter. */
const PIECES = /[!-~]|[^!-~]+/g;

/** A letter is garbled into about one character for each of its bytes. @param {string} text */
const byteCount = (text) => utf8Of(text).length;

/** Estimates where a position in `before` falls in `after`. @param {string} before @param {string} after @param {number} cut */
function estimateCut(before, after, cut) {
  let [head, tail] = [0, 0];
  while (head < after.length && before[head] === after[head]) head++;
  if (cut <= head) return cut;
  while (tail < Math.min(before.length, after.length) - head && before.at(-1 - tail) === after.at(-1 - tail))
    tail++;
  if (before.length - cut <= tail) return after.length - (before.length - cut);
  const changed = after.slice(head, after.length - tail);
  // A letter takes the style of its first part.
  let share = (byteCount(changed) * (cut - head)) / (before.length - head - tail);
  let at = head;
  for (const character of changed) {
    if (share <= 0) break;
    [at, share] = [at + character.length, share - byteCount(character)];
  }
  return at;
}

/** Moves a position from `before` to `after`. It is estimated only within its own piece, if the pieces line up. @param {string} before @param {string} after @param {number} cut */
function moveCut(before, after, cut) {
  const [olds, news] = [before, after].map((text) => text.match(PIECES) ?? []);
  if (olds.length !== news.length) return estimateCut(before, after, cut);
  let [old, fresh] = [0, 0];
  for (const [place, piece] of olds.entries()) {
    if (cut < old + piece.length) return fresh + estimateCut(piece, news[place], cut - old);
    [old, fresh] = [old + piece.length, fresh + news[place].length];
  }
  return fresh;
}

/** @param {{ text: string }[]} runs */
export const textOfRuns = (runs) =>
  runs.length === 1 ? runs[0].text : runs.map(({ text }) => text).join("");

/** @param {{ text: string }[]} runs @param {string} after Their repaired text. @returns {string[]} The new text of each run. */
export function splitLikeRuns(runs, after) {
  const before = textOfRuns(runs);
  let [old, done] = [0, 0];
  return runs.map((run, place) => {
    const start = done;
    old += run.text.length;
    done = place === runs.length - 1 ? after.length : Math.max(done, moveCut(before, after, old));
    // A surrogate pair must not be split.
    if (/[\udc00-\udfff]/.test(after[done] ?? "")) done++;
    return after.slice(start, done);
  });
}
