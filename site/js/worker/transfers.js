// A page cannot be interrupted while it copies a message, so the arrays of a long report are moved to it instead.

/** @type {WeakMap<object, ArrayBufferLike[]>} */
const buffers = new WeakMap();

/** Marks a job's result as the new owner of a diagnosis's arrays. @template {object} Result @param {Result} result @param {import("../core/repair/diagnose.js").Diagnosis | null} diagnosis */
export function handingOver(result, diagnosis) {
  const reports = diagnosis ? new Set([diagnosis.likeliest, ...diagnosis.repairs]) : [];
  const values = [...reports].flatMap(({ rows, plan }) => [rows, plan.words].flatMap(Object.values));
  buffers.set(
    result,
    values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer),
  );
  return result;
}

/** @param {unknown} result */
export const transfersOf = (result) => buffers.get(Object(result)) ?? [];
