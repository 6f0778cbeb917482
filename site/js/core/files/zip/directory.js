// Lists a zip's entries from its central directory, which has their true sizes even where the local headers do not.

import RECORDS from "../../../../../data/zip-records.json" with { type: "json" };
import { Refusal } from "../../formats/refusal.js";
import { checkCount } from "../limits.js";
import { EXTRA_IDS, extrasIn, LONGEST_TEXT, lengthOf, MAGIC, unpack } from "./records.js";

/**
 * @import { Read } from "../window.js"
 * @typedef {Record<keyof typeof RECORDS.central, number>} Fields
 * @typedef {Fields & { name: Uint8Array, comment: Uint8Array, extras: Map<number, Uint8Array> }} Entry
 */

/** A field with this value has its real value in the ZIP64 extra field. */
const ELSEWHERE = 0xffffffff;

/** @param {boolean} isSound */
function check(isSound) {
  if (!isSound) throw new Refusal("zip-cut");
}

/** Reads the end record, which says where the directory is. @param {Read} read @param {number} size */
async function readEnd(read, size) {
  const start = Math.max(0, size - LONGEST_TEXT - lengthOf(RECORDS.end));
  const tail = await read(start, size);
  const at = tail.findLastIndex((byte, index) => {
    const end = byte === (MAGIC.end & 0xff) && unpack(RECORDS.end, tail, index);
    return end && end.magic === MAGIC.end && index + lengthOf(RECORDS.end) + end.commentLength <= tail.length;
  });
  check(at >= 0);
  const end = unpack(RECORDS.end, tail, at);
  const comment = tail.subarray(at + lengthOf(RECORDS.end)).slice(0, end.commentLength);
  const endsAt = start + at;

  const locator = unpack(
    RECORDS.locator,
    await read(Math.max(0, endsAt - lengthOf(RECORDS.locator)), endsAt),
  );
  if (locator.magic !== MAGIC.locator) return { ...end, comment, endsAt };
  const end64 = unpack(RECORDS.end64, await read(locator.offset, locator.offset + lengthOf(RECORDS.end64)));
  check(end64.magic === MAGIC.end64);
  return { ...end64, comment, endsAt: locator.offset };
}

/** @param {Entry} entry */
function withZip64Values(entry) {
  let at = 0;
  for (const field of /** @type {const} */ (["size", "packedSize", "offset"])) {
    if (entry[field] !== ELSEWHERE) continue;
    const wide = entry.extras.get(EXTRA_IDS.zip64) ?? new Uint8Array();
    entry[field] = unpack({ value: 8 }, wide, 8 * at++).value;
    check(Number.isSafeInteger(entry[field]));
  }
  return entry;
}

/** @param {Read} read @param {number} size The archive's. @returns {Promise<{ entries: Entry[], comment: Uint8Array }>} */
export async function readDirectory(read, size) {
  const end = await readEnd(read, size);
  check(
    end.disk === 0 &&
      end.offset + end.size === end.endsAt &&
      end.count * lengthOf(RECORDS.central) <= end.size,
  );
  checkCount(end.count);

  const entries = [];
  const directory = await read(end.offset, end.endsAt);
  let at = 0;
  const next = (/** @type {number} */ length) => {
    at += length;
    return directory.subarray(at - length, at);
  };
  while (entries.length < end.count) {
    const fields = unpack(RECORDS.central, next(lengthOf(RECORDS.central)));
    check(fields.magic === MAGIC.central && at <= end.size);
    const name = next(fields.nameLength);
    const extras = extrasIn(next(fields.extraLength));
    entries.push(withZip64Values({ ...fields, name, extras, comment: next(fields.commentLength) }));
  }
  // If the directory goes on, the count is wrong and some entries would be lost.
  check(at === end.size);
  return { entries, comment: end.comment };
}
