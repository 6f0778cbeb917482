// Keeps the page responsive, and the focus where it is, while the findings on files are drawn.

import { nextTask } from "./busy.js";

/** In milliseconds. */
const LONGEST_TURN = 20;
let turnEnds = 0;

/**
 * Like `map`, but it lets the browser paint and take input now and then.
 * @template Item, Result @param {Iterable<Item>} items @param {AbortSignal} signal @param {(item: Item) => Result} work
 */
export async function mapInTurns(items, signal, work) {
  const results = [];
  for (const item of items) {
    if (results.length % 64 === 0 && performance.now() > turnEnds) {
      await nextTask();
      signal.throwIfAborted();
      turnEnds = performance.now() + LONGEST_TURN;
    }
    results.push(work(item));
  }
  return results;
}

/** Counts the times that the page was cleared, after which nothing counts as drawn. */
let clearings = 0;

export const forgetDrawings = () => clearings++;

/** Gives a function that draws only if the values differ from those of its last finished drawing. */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let shown = null;
  return async (/** @type {unknown[]} */ given, /** @type {() => unknown} */ draw) => {
    const values = [clearings, ...given];
    if (shown?.length === values.length && values.every((value, at) => value === shown?.[at])) return;
    shown = null;
    await draw();
    shown = values;
  };
}
