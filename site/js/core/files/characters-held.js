// Finds which of some characters occur in a file.

import { tableOf } from "../encoding/tables.js";
import { through } from "./pipeline.js";
import { toUtf8 } from "./to-utf8.js";

/**
 * A single-byte file is not read again, because its survey has counted each byte.
 * @param {string} characters @param {import("./pipeline.js").Chunks} chunks
 * @param {import("../readings/survey.js").Survey} survey @param {import("../encoding/encoding.js").Encoding} encoding
 */
export async function charactersHeld(characters, chunks, { counts }, encoding) {
  if (encoding.family === "single-byte")
    return [...tableOf(encoding)].filter(
      (each, byte) => byte > 0x7f && counts[byte] && characters.includes(each),
    );
  const [decoder, missing] = [new TextDecoder(), new Set(characters)];
  const anyMissing = () => new RegExp(`[${[...missing].join("").replace(/[\\\]^-]/g, "\\$&")}]`, "u");
  let pattern = anyMissing();
  for await (const utf8 of through(chunks, [toUtf8(encoding)])) {
    if (missing.size === 0) break;
    let text = decoder.decode(utf8, { stream: true });
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      missing.delete(match[0]);
      [pattern, text] = [anyMissing(), text.slice(match.index)];
    }
  }
  return [...new Set(characters)].filter((each) => !missing.has(each));
}
