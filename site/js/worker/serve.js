// Inside a worker, runs the jobs that door.js asks for, and sends back their progress and results.

import { refusalFor } from "./failure.js";
import { transfersOf } from "./transfers.js";

/**
 * @import { Refusal } from "../core/formats/refusal.js"
 * @typedef {Record<string, (request: any, progress: (news: any) => void) => unknown>} Jobs
 * @typedef {{ progress: unknown } | { result: unknown } | { refusal: Pick<Refusal, "kind" | "values"> }} Reply
 */

/** @param {Reply} reply */
const send = (reply) =>
  self.postMessage(reply, { transfer: "result" in reply ? transfersOf(reply.result) : [] });

/** @param {Jobs[]} groups Each job takes and gives plain data. The door sends one request at a time. */
export function serve(...groups) {
  /** @type {Jobs} */
  const jobs = {};
  for (const [name, job] of groups.flatMap(Object.entries)) {
    if (name in jobs && jobs[name] !== job) throw new Error(`Two jobs are named ${name}`);
    jobs[name] = job;
  }
  self.onmessage = async ({ data: { name, request } }) => {
    try {
      send({ result: await jobs[name](request, (progress) => send({ progress })) });
    } catch (error) {
      const { kind, values } = refusalFor(error);
      send({ refusal: { kind, values } });
    }
  };
}
