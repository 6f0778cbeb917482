// Where a file's first invalid sequences are: by offset, by line and column, and with the text around them.

import { decodeBlock } from "../encoding/blocks.js";
import { NO_BYTES, utf8Of } from "../encoding/bytes.js";
import { contextOf, createLocator } from "../encoding/locator.js";
import { errorsIn, windowsOf } from "../encoding/pieces.js";
import { through } from "./pipeline.js";
import { toUtf8 } from "./to-utf8.js";

/**
 * @import { Context, Position } from "../encoding/locator.js"
 * @typedef {Position & { offset: number, bytes: Uint8Array, context: Context }} Place The invalid sequence is at the start of `context.right`.
 */

const PLACES_LISTED = 5;

/** Stops reading once it has found the first few. @param {import("./pipeline.js").Chunks} chunks @param {import("../encoding/encoding.js").Encoding} encoding */
export async function locateErrors(chunks, encoding) {
  const locator = createLocator();
  /** @type {Place[]} */
  const places = [];
  let asked = 0;
  const decoder = toUtf8(encoding, false, (block, written) => {
    if (asked === PLACES_LISTED) return;
    for (const error of errorsIn(windowsOf(block, encoding), encoding)) {
      const [offset, bytes] = [error.offset, error.bytes.slice()];
      const earlier = { ...block, bytes: block.bytes.subarray(0, offset - block.offset) };
      locator.ask(written + utf8Of(decodeBlock(earlier, encoding).text).length, 0, (position, utf8, at) =>
        places.push({ ...position, offset, bytes, context: contextOf(utf8, at, at) }),
      );
      if (++asked === PLACES_LISTED) return;
    }
  });
  for await (const utf8 of through(chunks, [decoder])) {
    locator.write(utf8, false);
    if (places.length === PLACES_LISTED) break;
  }
  locator.write(NO_BYTES, true);
  return places;
}
