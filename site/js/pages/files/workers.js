// Saves have a queue of their own, so that drawing never waits for one, and a change of settings cannot end one.

import { openWorker, TYPING_PATIENCE } from "../../worker/door.js";

/**
 * @import { jobs as fileJobs } from "../../worker/jobs/files.js"
 * @import { jobs as pasteJobs } from "../../worker/jobs/repair.js"
 * @typedef {import("../../worker/door.js").Ask<typeof fileJobs & typeof pasteJobs>} Ask
 */

const MOST_READERS = 4;

/** @type {Ask} */
export const askReader = openWorker(TYPING_PATIENCE);
/** @type {Ask} */
export const askSaver = openWorker();
/** For the parts of a large batch. @type {Ask[]} */
export const readers = [
  askReader,
  ...Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_READERS) - 1 }, () => openWorker()),
];
