// The stage that decodes any encoding to UTF-8 without a byte order mark, and counts the invalid sequences.

import { createBacklog } from "../encoding/backlog.js";
import { cutBlock, decodeBlock, START, stateAfter } from "../encoding/blocks.js";
import { hasAt, NO_BYTES } from "../encoding/bytes.js";
import { errorsIn, windowsOf } from "../encoding/pieces.js";
import { LONGEST_SEQUENCE } from "../encoding/sequences.js";
import { Refusal } from "../formats/refusal.js";
import { shortcutFor } from "./shortcut.js";

/**
 * @import { Block } from "../encoding/blocks.js"
 * @import { Encoding } from "../encoding/encoding.js"
 * @typedef {{ errors: number, meetsKnownFault: boolean }} Decoding
 */

const LONE_SURROGATE = /\p{Cs}/gu;
/** A block may end a little after the place that is asked for, so this many bytes wait for the next chunk. */
const HELD_BACK = 2 * LONGEST_SEQUENCE;

/** A faulty decoder may give half a surrogate pair, or no text at all. @param {Block} block @param {Encoding} encoding */
function decodeAndCheck(block, encoding) {
  const { text, errors } = decodeBlock(block, encoding);
  if (!text && !errorsIn(windowsOf(block, encoding), encoding).next().done) throw new Refusal("no-output");
  return { text, errors: errors + (text.match(LONE_SURROGATE)?.length ?? 0) };
}

/** Encodes into one buffer again and again, so that little is left for the garbage collector. */
function reusingEncoder() {
  const encoder = new TextEncoder();
  let buffer = new Uint8Array();
  return (/** @type {string} */ text) => {
    if (buffer.length < 3 * text.length) buffer = new Uint8Array(3 * text.length);
    return buffer.subarray(0, encoder.encodeInto(text, buffer).written);
  };
}

/**
 * @param {Encoding} encoding @param {boolean} [isUtf8] Whether a survey found all of the input to be valid UTF-8.
 * @param {(block: Block, written: number) => void} [onErrors] Is given each block that has any, and how much UTF-8 came before it.
 * @returns {import("./pipeline.js").Stage & { report: Decoding }}
 */
export function toUtf8(encoding, isUtf8 = false, onErrors = undefined) {
  const [shortcut, encode, backlog] = [shortcutFor(encoding), reusingEncoder(), createBacklog()];
  /** @type {Decoding} */
  const report = { errors: 0, meetsKnownFault: false };
  let [state, written] = [START, 0];

  /** @param {Block} block @param {boolean} cut Whether more bytes follow. */
  function convert(block, cut) {
    const { bytes, offset } = block;
    const quick = bytes.length ? shortcut?.(bytes) : NO_BYTES;
    if (quick) return quick;
    const needsNoCheck = isUtf8 && encoding.family === "utf-8";
    const { text, errors } = needsNoCheck ? { text: "", errors: 0 } : decodeAndCheck(block, encoding);
    if (errors) {
      onErrors?.(block, written);
      report.errors += errors;
      report.meetsKnownFault ||= encoding.meetsKnownFault(bytes, cut);
    }
    if (errors || encoding.family !== "utf-8") return encode(text);
    return bytes.subarray(offset === 0 && hasAt(bytes, encoding.bom) ? encoding.bom.length : 0);
  }

  return {
    report,
    write(bytes) {
      const rest = backlog.joinedWith(bytes);
      const size = rest.length - (encoding.family === "single-byte" ? 0 : HELD_BACK);
      const block = size < HELD_BACK ? { ...state, bytes: NO_BYTES } : cutBlock(state, rest, size, encoding);
      backlog.keep(rest.subarray(block.bytes.length));
      if (block.bytes.length) state = stateAfter(block, encoding);
      const utf8 = convert(block, true);
      written += utf8.length;
      return utf8;
    },
    end: () => convert({ ...state, bytes: backlog.joinedWith(NO_BYTES) }, false),
  };
}
