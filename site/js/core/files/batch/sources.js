// Several files, a folder or a zip, as one list of sources.

import { NO_BYTES } from "../../encoding/bytes.js";
import { checkSizes } from "../limits.js";
import { Refusal } from "../refusal.js";
import { SLICE_BYTES, slicesOf } from "../slices.js";
import { openZip } from "../zip/reader.js";
import { STORED } from "../zip/records.js";
import { bodyOf, detailsAt, MODES } from "../zip/writer.js";

/**
 * @typedef {{ zip: File } | { files: File[], paths: string[] }} Batch What the visitor chose.
 *
 * @typedef {object} Source
 * @property {string} path A folder's ends in a slash.
 * @property {number} size
 * @property {boolean} isLink Its bytes are the path that it leads to.
 * @property {import("../zip/writer.js").Details} details
 * @property {() => import("../pipeline.js").Chunks} chunks
 * @property {() => Promise<void>} check Refuses if it is not what its zip says.
 * @property {() => Promise<import("../zip/writer.js").Body>} untouched As it goes into a zip when nothing changes.
 *
 * @typedef {object} Folder
 * @property {(namesEncoding?: string) => Source[]} sources
 * @property {(language: string, contents: string | null) => import("../zip/names.js").NameReadings | null} rankNames
 * @property {Uint8Array} comment
 */

/** @param {File} file @param {string} path @returns {Source} */
function looseSource(file, path) {
  async function* chunks() {
    try {
      yield* slicesOf(file);
    } catch {
      throw new Refusal("read-failed-among", { name: path });
    }
  }
  return {
    path,
    size: file.size,
    isLink: false,
    details: detailsAt(file.lastModified, path.endsWith("/") ? MODES.folder : MODES.file),
    chunks,
    check: async () => {},
    // Pictures and films are most of it, and would shrink by nothing.
    untouched: () => bodyOf(chunks(), STORED),
  };
}

/** @param {Batch} batch @returns {Promise<Folder>} */
export async function openSources(batch) {
  if ("zip" in batch) return openZip(batch.zip);
  const { files, paths } = batch;
  checkSizes(files.map(({ size }) => size));
  const sources = () => files.map((file, index) => looseSource(file, paths[index]));
  return { sources, rankNames: () => null, comment: NO_BYTES };
}

/** @param {Source} source */
export const isFolder = ({ path, size }) => path.endsWith("/") && !size;

/** Whoever unpacked the result would get only one of two files with one name. @param {Source[]} sources */
export function checkDistinct(sources) {
  const seen = new Set();
  for (const { path } of sources.filter((source) => !isFolder(source))) {
    if (seen.has(path)) throw new Refusal("same-name", { name: path });
    seen.add(path);
  }
}

/** A small file is read once, however many passes follow. @param {Source} source @returns {Promise<Source>} */
export async function inMemory(source) {
  if (source.size > SLICE_BYTES) return source;
  /** @type {Uint8Array[]} */
  const held = [];
  for await (const chunk of source.chunks()) held.push(chunk.slice());
  return { ...source, chunks: () => held, check: async () => {} };
}
