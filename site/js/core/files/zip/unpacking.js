// Reads the bytes of one zip entry, and checks them against the name, size and CRC in the central directory.

import RECORDS from "../../../../../data/zip-records.json" with { type: "json" };
import { hasAt, joinBytes } from "../../encoding/bytes.js";
import { Refusal } from "../../formats/refusal.js";
import { crc32 } from "./crc.js";
import { DEFLATED, lengthOf, MAGIC, pack, unpack } from "./records.js";

/**
 * @import { Read } from "../window.js"
 * @import { Entry } from "./directory.js"
 */

/** Deflate can swell a thousandfold, and a browser unpacks all that it is given at once. */
export const PIECE_BYTES = 2 ** 15;
const LONGEST_DESCRIPTOR = 24;

/**
 * Returns where an entry's packed bytes begin. No checksum covers a name, so its two copies are compared.
 * @param {Read} read @param {Entry} entry @param {string} name For the refusal.
 */
export async function findContent(read, entry, name) {
  const nameAt = entry.offset + lengthOf(RECORDS.local);
  const header = await read(entry.offset, nameAt + entry.name.length);
  const { magic, nameLength, extraLength } = unpack(RECORDS.local, header);
  const isSameName =
    nameLength === entry.name.length && hasAt(header, [...entry.name], lengthOf(RECORDS.local));
  if (magic !== MAGIC.local || !isSameName) throw new Refusal("zip-damaged", { name });
  return nameAt + nameLength + extraLength;
}

/**
 * Tells a large entry from one whose stated size is damaged, without unpacking it. A zip repeats each size, either in
 * the header before the content or in the descriptor after it.
 * @param {Read} read @param {Entry} entry @param {string} name For the refusal.
 */
export async function checkStatedSize(read, entry, name) {
  const start = await findContent(read, entry, name);
  const end = start + entry.packedSize;
  const around = joinBytes([await read(entry.offset, start), await read(end, end + LONGEST_DESCRIPTOR)]);
  const size = [...pack({ size: entry.size < 2 ** 32 ? 4 : 8 }, entry)];
  if (!around.some((_, at) => hasAt(around, size, at))) throw new Refusal("zip-damaged", { name });
}

/** @param {Read} read @param {Entry} entry @param {string} name For the refusal. */
export async function* packedBytes(read, entry, name) {
  const [start, { packedSize }] = [await findContent(read, entry, name), entry];
  for (let done = 0; done < packedSize; done += PIECE_BYTES) {
    yield await read(start + done, start + Math.min(packedSize, done + PIECE_BYTES));
  }
}

/**
 * Passes chunks through one of the browser's compression streams.
 * @param {AsyncIterable<Uint8Array>} chunks @param {GenericTransformStream} transform
 * @returns {AsyncGenerator<Uint8Array>}
 */
export async function* transformed(chunks, transform) {
  const [input, output] = [transform.writable.getWriter(), transform.readable.getReader()];
  // Piping from a stream of our own would double the cost of a small file.
  async function feed() {
    for await (const chunk of chunks) await input.write(chunk);
    await input.close();
  }
  // Any failure reaches the caller through the output.
  feed().catch((error) => input.abort(error).catch(() => null));
  for (let next = await output.read(); !next.done; next = await output.read()) yield next.value;
}

/**
 * Never yields more than the entry's stated size, so a limit on stated sizes holds for what is really unpacked.
 * @param {Read} read @param {Entry} entry @param {string} name For the refusal.
 */
export async function* unpackedBytes(read, entry, name) {
  const packed = packedBytes(read, entry, name);
  const isDeflated = entry.method === DEFLATED && entry.packedSize > 0;
  const chunks = isDeflated ? transformed(packed, new DecompressionStream("deflate-raw")) : packed;
  let [size, crc] = [0, 0];
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > entry.size) break;
      crc = crc32(chunk, crc);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("zip-damaged", { name });
  }
  if (size !== entry.size || crc !== entry.crc) throw new Refusal("zip-damaged", { name });
}
