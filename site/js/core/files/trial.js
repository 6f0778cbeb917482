// A conversion that keeps nothing, to tell beforehand what saving would change and what it would lose.

import { NO_BYTES } from "../encoding/bytes.js";
import { encodingNamed } from "../encoding/encodings.js";
import { errorsAs, upperHalfOf } from "../readings/errors.js";
import { redeclaring, spoilsRawBytes } from "./declarations/stage.js";
import { through } from "./pipeline.js";
import { locating } from "./places.js";
import { toUtf8 } from "./to-utf8.js";

/** A stage that notes which of some characters its UTF-8 holds. @param {string} characters */
function watching(characters) {
  const [decoder, missing] = [new TextDecoder(), new Set(characters)];
  /** @type {string[]} */
  const seen = [];
  const anyMissing = () => new RegExp(`[${[...missing].join("").replace(/[\\\]^-]/g, "\\$&")}]`, "u");
  let pattern = anyMissing();
  /** @param {Uint8Array} utf8 */
  function write(utf8) {
    let text = decoder.decode(utf8, { stream: true });
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      seen.push(match[0]);
      missing.delete(match[0]);
      [pattern, text] = [anyMissing(), text.slice(match.index)];
    }
    return utf8;
  }
  return { seen, write, end: () => NO_BYTES };
}

/** @param {import("../readings/survey.js").Survey} survey @param {string} name An encoding's. */
export function mayLoseAs(survey, name) {
  const { count, isExact } = errorsAs(survey, encodingNamed(name));
  return count > 0 || !isExact;
}

/**
 * Those of some characters that the file may hold. Of a single-byte file the survey knows, which can spare a pass.
 * @param {string} characters @param {import("../readings/survey.js").Survey} survey @param {string} name An encoding's.
 */
export function possibleIn(characters, { counts }, name) {
  const encoding = encodingNamed(name);
  if (encoding.family !== "single-byte") return characters;
  return [...upperHalfOf(encoding)]
    .filter((each, at) => counts[0x80 + at] && characters.includes(each))
    .join("");
}

/**
 * Reads only as far as there is something to learn.
 * @param {import("./conversion.js").Readable} file @param {string} name The encoding's.
 * @param {{ mayLose: boolean, watched?: string }} options `watched`: characters to look out for.
 */
export async function tryReading(file, name, { mayLose, watched = "" }) {
  const encoding = encodingNamed(name);
  const [decoder, watcher, declarer] = [toUtf8(encoding), watching(watched), redeclaring(file.path)];
  const locator = locating(decoder.report.places);
  const stages = [decoder, ...(mayLose ? [locator] : []), ...(watched ? [watcher] : []), declarer];
  for await (const _ of through(file.chunks(), stages)) {
    if (declarer.report.isComplete && !mayLose && !watched) break;
  }
  const declarations = declarer.report;
  const hasRawBytes = spoilsRawBytes(declarations, encoding);
  return { ...decoder.report, places: locator.located(), declarations, hasRawBytes, seen: watcher.seen };
}
