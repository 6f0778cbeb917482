// One pass over an input of any size, which keeps all that the ranking needs. docs/method.md explains it.

import { createBacklog } from "../encoding/backlog.js";
import { NO_BYTES } from "../encoding/bytes.js";
import { encodingMarkedIn } from "../encoding/encodings.js";
import { createCounters } from "./counters.js";
import { natureOf } from "./nature.js";
import { endsLine } from "./spans.js";

/**
 * @typedef {object} Window The part that is being surveyed, `from` one place `to` another, amid its margins.
 * @property {Uint8Array} bytes
 * @property {number} offset Of the first, in the input.
 * @property {number} from
 * @property {number} to
 *
 * @typedef {object} Findings
 * @property {number} size How many bytes have been surveyed.
 * @property {boolean} isWhole Whether those are all.
 * @property {Uint8Array} head The first HEAD_BYTES.
 * @property {boolean} hasLastLineEnd Whether a line end comes last.
 * @property {string | null} bom The encoding whose byte order mark begins the input.
 * @property {Uint32Array} counts Of each control and each byte from 80 on.
 * @property {Uint32Array} strays Of each byte from 80 on, where it is part of no UTF-8 sequence.
 * @property {Record<string, import("./errors.js").Errors>} errors Read it with `errorsAs`.
 * @property {import("./places.js").Place[]} places
 *
 * @typedef {Findings & import("./nature.js").Nature} Survey
 */

const HEAD_BYTES = 4096;
/** Parts begin small, so that hopeless encodings drop out early, and grow to this. */
const LARGEST_PART = 2 ** 16;
const MARGIN = 256;

/**
 * A stage that passes its bytes on unchanged. Its survey does not depend on how they were sliced.
 * A brief one is far quicker, but serves only for UTF-8, and cannot be ranked.
 */
export function surveyor(isBrief = false) {
  const { add, totals, utf8Errors } = createCounters(isBrief);
  /** What is not yet surveyed, after a margin of what is. */
  const backlog = createBacklog();
  /** @type {Uint8Array} */
  let head = NO_BYTES;
  let [size, isWhole, hasLastLineEnd] = [0, false, false];

  /** @param {Uint8Array} bytes */
  function advance(bytes) {
    const base = Math.max(0, size - MARGIN);
    for (;;) {
      const offset = Math.max(0, size - MARGIN);
      const from = size - offset;
      const to = from + Math.min(LARGEST_PART, 3 * size || HEAD_BYTES);
      const part = bytes.subarray(offset - base, offset - base + to + MARGIN);
      const isLast = part.length < to + MARGIN;
      if (isLast && !isWhole) return backlog.keep(part);
      if (!size) head = part.slice(0, HEAD_BYTES);
      add({ bytes: part, offset, from, to: isLast ? part.length : to });
      size = offset + (isLast ? part.length : to);
      if (isLast) return;
    }
  }

  return {
    /** @template {Uint8Array} Bytes @param {Bytes} bytes */
    write(bytes) {
      advance(backlog.joinedWith(bytes));
      return bytes;
    },
    end() {
      const rest = backlog.joinedWith(NO_BYTES);
      isWhole = true;
      hasLastLineEnd = endsLine(rest.findLast((byte) => byte > 0) ?? 0);
      advance(rest);
      return NO_BYTES;
    },
    mayBeUtf8: () => utf8Errors.count === 0,
    /** Of what has been surveyed so far. @returns {Survey} */
    survey() {
      const bom = encodingMarkedIn(head)?.name ?? null;
      const findings = { size, isWhole, head, bom, hasLastLineEnd, ...totals() };
      return { ...findings, ...natureOf(findings) };
    },
  };
}

/** @param {Uint8Array} bytes */
export function surveyOf(bytes) {
  const stage = surveyor();
  stage.write(bytes);
  stage.end();
  return stage.survey();
}
