// Examines a file: finds its format, ranks the encodings that it may be in, and says how sure that ranking is.

import { encodingMarkedIn, encodingNamed } from "../encoding/encodings.js";
import { namesUtf8 } from "../encoding/names.js";
import { UTF_8 } from "../encoding/unicode.js";
import { tellingLine } from "../readings/excerpts.js";
import { mayBeUtf8ByChance } from "../readings/nature.js";
import { rankReadings } from "../readings/ranking.js";
import { surveyor } from "../readings/survey.js";
import { isUsedFor } from "../scoring/rarity.js";
import { openSource } from "./batch/sources.js";
import { formatted } from "./formatted.js";

/**
 * @import { Ranking } from "../readings/ranking.js"
 * @import { Survey } from "../readings/survey.js"
 * @import { Verdict } from "./verdict.js"
 * @typedef {Awaited<ReturnType<typeof openFile>>} Opened
 * @typedef {{ language: string, neighbours?: Record<string, number>, previews: boolean }} Options
 */

/** A declaration is often copied from a template, and wrong. It decides between close readings, but a few words outweigh it. */
const DECLARATION_BITS = 12;
/** Outside UTF-16 and UTF-32, a larger share of NULs than this shows that a file is binary. */
const NULS_IN_TEXT = 0.01;
/** The longest code unit, in bytes. */
const UNIT_BYTES = 4;
const RIVALS_LISTED = 3;
const WORDS_LISTED = 3;

/** Unpacks a source if it is a gzip, and finds its format. @param {import("./batch/sources.js").Source} source */
export async function openFile(source) {
  const opened = await openSource(source);
  return { ...(await formatted(opened)), isGzip: opened.isGzip, path: opened.path };
}

/**
 * Drops the NULs that pad the end of a file to a block's size, because they say nothing of its encoding.
 * @param {import("./pipeline.js").Chunks} chunks
 */
async function* withoutPadding(chunks) {
  let [held, mayBeWide, isFirst] = [0, false, true];
  for await (const chunk of chunks) {
    let end = chunk.length;
    while (end > 0 && chunk[end - 1] === 0) end--;
    if (end > 0) {
      const text = chunk.subarray(0, end);
      if (isFirst) mayBeWide = held > 0 || text.includes(0) || (encodingMarkedIn(text)?.unitBytes ?? 1) > 1;
      for (; held > 0; held -= Math.min(held, chunk.length))
        yield new Uint8Array(Math.min(held, chunk.length));
      yield text;
      isFirst = false;
    }
    held += chunk.length - end;
  }
  // A file of only NULs keeps a few, so as to look binary. In UTF-16 and UTF-32, some belong to the last character.
  if (isFirst) yield new Uint8Array(Math.min(held, UNIT_BYTES));
  else if (mayBeWide || held < UNIT_BYTES) yield new Uint8Array(held % UNIT_BYTES);
}

/** @param {import("./pipeline.js").Chunks} chunks @param {(survey: Survey) => void} [onProvisional] Is given a survey of the first chunk of a long text. */
export async function surveyText(chunks, onProvisional) {
  const stage = surveyor();
  let count = 0;
  for await (const chunk of withoutPadding(chunks)) {
    if (chunk.length > UNIT_BYTES && count++ === 1) onProvisional?.(stage.survey());
    stage.write(chunk);
  }
  stage.end();
  return stage.survey();
}

/** Gives a brief survey of a text that is surely UTF-8, and gives up early on any other. @param {import("./pipeline.js").Chunks} chunks */
async function surveyAsUtf8(chunks) {
  const stage = surveyor(true);
  for await (const chunk of withoutPadding(chunks)) {
    stage.write(chunk);
    if (!stage.mayBeUtf8()) return null;
  }
  stage.end();
  const survey = stage.survey();
  return survey.isUtf8 && !mayBeUtf8ByChance(survey) ? survey : null;
}

/** @param {Survey} survey @param {Ranking} ranking */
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

/** @param {Survey} survey @param {Ranking} ranking @returns {Partial<Verdict>} */
function readingOf(survey, ranking) {
  const { certainty, readings } = ranking;
  const [{ encodings, mixture, evidence }] = readings;
  const { isUnicode, isOutside, unitBytes } = encodingNamed(encodings[0]);
  const nuls = unitBytes > 1 || mixture?.isAppended ? 0 : survey.counts[0];
  return {
    looksBinary: survey.looksBinary || nuls > survey.size * NULS_IN_TEXT,
    isUnicode: Boolean(survey.bom) || (certainty === "clear" && isUnicode),
    certainty,
    likeliest: encodings,
    kind: mixture ? "mixed" : isUnicode ? "unicode" : isOutside ? "dos" : "old",
    language: evidence.find(({ language }) => language)?.language ?? null,
    rivals: rivalsIn(survey, ranking),
  };
}

/** @type {Omit<Verdict, "path">} */
export const WITHOUT_TEXT = {
  format: "",
  isPlain: false,
  isWorkbook: false,
  hasText: false,
  canRewrite: false,
  looksBinary: false,
  whyKept: null,
  isUnicode: true,
  isUtf8: false,
  hasMark: false,
  markRule: "optional",
  certainty: "clear",
  likeliest: [],
  kind: "unicode",
  language: null,
  rivals: [],
  dryRun: null,
  suggested: null,
};

/**
 * Reads all of the file's text. Valid UTF-8 is nearly always taken for UTF-8, and ranked only for its previews.
 * @param {Opened} file @param {string} path @param {Options} options
 * @param {(ranking: Ranking) => void} [onProvisional] Told the provisional order for a long file.
 */
export async function examine(file, path, { neighbours, ...options }, onProvisional) {
  const { format, isPlain, isWorkbook, markRule, declared } = file;
  const facts = { ...WITHOUT_TEXT, path, format, isWorkbook, markRule, isPlain: isPlain && !file.isGzip };
  if (!file.text) return { verdict: { ...facts, whyKept: file.whyKept(null) }, survey: null, ranking: null };

  const favoured = { ...neighbours };
  if (declared) favoured[declared] = (favoured[declared] ?? 0) + DECLARATION_BITS;
  const rank = (/** @type {Survey} */ survey) =>
    rankReadings(survey, { ...options, favoured, onlyBest: !options.previews });
  const brief = options.previews ? null : await surveyAsUtf8(file.text());
  const survey =
    brief ??
    (await surveyText(file.text(), onProvisional && ((start) => start.isUtf8 || onProvisional(rank(start)))));
  const isInDoubt = !survey.isUtf8 || mayBeUtf8ByChance(survey);
  const ranking = isInDoubt || options.previews ? rank(survey) : null;
  // Some languages are written with loose accents, so valid UTF-8 gives way only to a reading that fits one of its own.
  const [best] = isInDoubt && ranking?.certainty === "clear" ? ranking.readings : [];
  if (best?.evidence.some(({ language }) => isUsedFor(best.encodings[0], language)))
    survey.isUtf8 &&= best.encodings.some(namesUtf8);
  /** @type {Verdict} */
  const verdict = {
    ...facts,
    hasText: true,
    canRewrite: file.rewrite !== null,
    isUtf8: survey.isUtf8,
    isAscii: survey.isAscii,
    hasMark: survey.bom === UTF_8.name,
    likeliest: [UTF_8.name],
    ...(ranking && !survey.isUtf8 && readingOf(survey, ranking)),
  };
  return { verdict: { ...verdict, whyKept: file.whyKept(verdict.likeliest[0]) }, survey, ranking };
}
