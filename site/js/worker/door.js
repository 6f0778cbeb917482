// Sends long work to a worker, and passes its progress and its result back to the page.

import { Refusal } from "../core/formats/refusal.js";
import { ADDRESSES } from "./addresses.js";
import { refusalFor } from "./failure.js";

/**
 * @import { Jobs, Reply } from "./serve.js"
 * @typedef {{ signal?: AbortSignal, onProgress?: (news: any) => void }} Options
 */

/**
 * @template {Jobs} Offered
 * @typedef {<Name extends keyof Offered>(name: Name, request: Parameters<Offered[Name]>[0], options?: Options) =>
 *   Promise<Awaited<ReturnType<Offered[Name]>>>} Ask
 */

/** A new worker starts cold, so between keystrokes it is quicker to let a short job finish. */
export const TYPING_PATIENCE = 250;

/** For each entry, the workers that have no job. The last to finish is taken first, since its code is the warmest. @type {Map<string, Worker[]>} */
const idleWorkers = new Map();

/**
 * Runs one job at a time, in the order asked, on a worker that has no other. One is started if none is idle.
 * @param {number} [patience] How many milliseconds an aborted job may run on.
 * @param {string} [entry] Its module in entries/.
 * @returns {Ask<any>} Rejects with a Refusal, or at once with the signal's reason.
 */
export function openWorker(patience = 0, entry = "files") {
  const idle = idleWorkers.get(entry) ?? [];
  idleWorkers.set(entry, idle);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {unknown} message @param {Options} options @returns {Promise<unknown>} */
  async function perform(message, { signal, onProgress }) {
    const address = await ADDRESSES.get(entry);
    signal?.throwIfAborted();
    if (!address) throw new Refusal("worker-missing");
    let [deadline, giveUp] = [0, () => {}];
    /** @type {Worker | null} */
    let worker = null;
    try {
      const running = idle.pop() ?? new Worker(address);
      worker = running;
      return await new Promise((resolve, reject) => {
        giveUp = () => (deadline = setTimeout(() => reject(signal?.reason), patience));
        signal?.addEventListener("abort", giveUp);
        running.onmessageerror = () => reject(new Error("The worker's reply could not be read"));
        running.onerror = (event) => {
          event.preventDefault();
          reject(new Error(`In the worker: ${event.message ?? "it did not start"}`));
        };
        running.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
          if ("result" in data) resolve(data.result);
          else if ("refusal" in data) reject(new Refusal(data.refusal.kind, data.refusal.values));
          else if (!signal?.aborted) onProgress?.(data.progress);
        };
        running.postMessage(message);
      });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      worker?.terminate();
      worker = null;
      throw error === signal?.reason ? error : refusalFor(error);
    } finally {
      if (worker) idle.push(worker);
      clearTimeout(deadline);
      signal?.removeEventListener("abort", giveUp);
    }
  }

  return (name, request, options = {}) =>
    new Promise((/** @type {(result: any) => void} */ resolve, reject) => {
      const { signal } = options;
      signal?.addEventListener("abort", () => reject(signal.reason));
      queue = queue.then(() => perform({ name, request }, options)).then(resolve, reject);
    });
}
