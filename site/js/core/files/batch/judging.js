// One file of a batch: what it is, and what a reading would make of it.

import { encodingNamed } from "../../encoding/encodings.js";
import { UTF_8 } from "../../encoding/unicode.js";
import { tellingLine } from "../../readings/excerpts.js";
import { rankFile, surveyFile } from "../examining.js";
import { mayLoseAs, tryReading } from "../trial.js";

/**
 * @import { Survey } from "../../readings/survey.js"
 * @import { Attempt, Row } from "./rows.js"
 * @import { Source } from "./sources.js"
 */

const RIVALS_LISTED = 3;
const WORDS_LISTED = 3;
/** A text that was padded or cut may have this share, and then needs a look. */
const NULS_IN_TEXT = 0.01;

/** @param {Source} source @param {Survey} survey @param {string} encoding @returns {Promise<Attempt>} */
export async function attemptAt(source, survey, encoding) {
  const trial = await tryReading(source, encoding, { mayLose: mayLoseAs(survey, encoding) });
  const { errors, meetsKnownFault, hasRawBytes, places, declarations } = trial;
  return {
    encoding,
    line: tellingLine(survey, encodingNamed(encoding)),
    errors,
    place: places.length ? { line: places[0].line, column: places[0].column } : null,
    changes: declarations.changes,
    isDump: declarations.isDump,
    hasRawBytes,
    meetsKnownFault,
  };
}

/** @param {Survey} survey @param {import("../../readings/ranking.js").Ranking} ranking */
const rivalsIn = (survey, { certainty, readings }) =>
  readings
    .filter(({ isClose }) => isClose || certainty !== "close")
    .slice(0, RIVALS_LISTED)
    .map(({ encodings: [encoding], differences }) => ({
      encoding,
      words: differences.length
        ? differences.slice(0, WORDS_LISTED)
        : [tellingLine(survey, encodingNamed(encoding))],
    }));

/** @type {Omit<Row, "index" | "path">} */
const BLANK = {
  format: null,
  looksBinary: false,
  isUnicode: false,
  certainty: "clear",
  likeliest: [],
  rivals: [],
  attempt: null,
  suggested: null,
};

/**
 * @param {Source} source
 * @param {{ language: string, neighbours?: Record<string, number>, previews: boolean }} options
 * @returns {Promise<typeof BLANK>}
 */
export async function judgeFile(source, options) {
  const found = source.isLink ? { format: "symlink" } : await surveyFile(source);
  if ("format" in found) {
    await source.check();
    return { ...BLANK, format: found.format };
  }
  const { survey } = found;
  if (survey.looksBinary) return { ...BLANK, looksBinary: true };
  if (survey.isUtf8) {
    const attempt = await attemptAt(source, survey, UTF_8.name);
    return { ...BLANK, isUnicode: true, likeliest: [UTF_8.name], attempt, suggested: UTF_8.name };
  }

  const ranking = rankFile(found, options);
  const likeliest = ranking.readings[0].encodings;
  const { isUnicode, unitBytes } = encodingNamed(likeliest[0]);
  // Outside UTF-16 and UTF-32, NULs are the mark of a program's own file, however much of it reads well.
  const nuls = unitBytes > 1 ? 0 : survey.counts[0];
  if (nuls > survey.size * NULS_IN_TEXT) return { ...BLANK, looksBinary: true };
  const certainty = nuls ? "none" : ranking.certainty;
  const attempt = await attemptAt(source, survey, likeliest[0]);
  const isSafe = !attempt.errors && !attempt.hasRawBytes && certainty !== "none";
  return {
    ...BLANK,
    isUnicode: Boolean(survey.bom) || (certainty === "clear" && isUnicode),
    certainty,
    likeliest,
    rivals: certainty === "clear" && isSafe ? [] : rivalsIn(survey, ranking),
    attempt,
    suggested: isSafe ? likeliest[0] : null,
  };
}
