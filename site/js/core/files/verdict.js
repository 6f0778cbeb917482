// What is known of a file, as plain data, and what saving would make of it. The worker fills a verdict in, and the
// page holds it. One file and a batch, on either page, all ask here.

import { namesUtf8, otherIn } from "../encoding/names.js";
import { holdsSave, needsLook, notesOf } from "../formats/notes.js";
import { chosenIn, countWords } from "../repair/choices.js";
import { rowsIn } from "../repair/report/rows.js";
import { isSubtitle, isTable } from "./naming.js";

/**
 * @import { Note, Report } from "../formats/notes.js"
 * @import { Excerpt } from "../readings/excerpts.js"
 * @import { Diagnosis, Repair } from "../repair/diagnose.js"
 * @import { Choices } from "../repair/choices.js"
 * @import { PackedRows } from "../repair/report/rows.js"
 * @import { SaveOptions } from "./saving.js"
 *
 * @typedef {object} DryRun What saving would do, under one reading of the file.
 * @property {string} encoding
 * @property {Excerpt | null} line A line of the file that shows this reading well.
 * @property {Note | null} whyKept Why its format is kept as it is by default.
 * @property {number} errors How many invalid sequences it has.
 * @property {import("./places.js").Place[]} places Where the first of those are.
 * @property {boolean} meetsKnownFault
 * @property {Diagnosis | null} diagnosis Null if nothing suggests that it is garbled or lost.
 * @property {PackedRows} strays The words of a mixed reading that are not UTF-8.
 * @property {Report | null} formatReport With the likeliest repair if the text is garbled, and otherwise with none.
 *   Null if that repair would break the format.
 * @property {{ key: string, repair: Repair | null, report: Report }} [checked] The format's report on the text as the
 *   visitor last changed it, with the choices and the repair that it was made for.
 *
 * @typedef {object} Verdict What is known of a file.
 * @property {string} path
 * @property {number} [index] Its place among the sources of its batch.
 * @property {string} format The format's name, which is empty for plain text.
 * @property {boolean} isPlain Whether all of its bytes are text, so that any converter could take it.
 * @property {boolean} isWorkbook
 * @property {boolean} hasText Whether its format may hold text.
 * @property {boolean} canRewrite
 * @property {boolean} looksBinary Whether its format is unknown and it is not text.
 * @property {Note | null} whyKept Why its format is kept unchanged by default, under its likeliest reading.
 * @property {boolean} isUnicode Whether it is plainly Unicode or ASCII. If so, a label typed for its batch does not apply.
 * @property {boolean} isUtf8 Whether all of it is valid UTF-8.
 * @property {boolean} [isAscii]
 * @property {boolean} hasMark Whether it begins with UTF-8's byte order mark.
 * @property {"needed" | "optional" | "forbidden"} markRule Whether its programs need or reject such a mark.
 * @property {"clear" | "close" | "none"} certainty
 * @property {string[]} likeliest The encodings of its first reading.
 * @property {"old" | "dos" | "unicode" | "mixed"} kind The kind of that reading.
 * @property {string | null} language The language that its text clearly fits, if any.
 * @property {{ encoding: string, words: Excerpt[] }[]} rivals Its first few readings, and where they differ.
 * @property {DryRun | null} dryRun The one for the reading that was last wanted.
 * @property {string | null} suggested The encoding to read it in by default, or null if it is safer left as it is.
 * @property {string | null} [picked] The encoding that the visitor has picked. Null leaves the file as it is.
 * @property {Repair} [rival] The repair that the visitor has chosen instead of the likeliest.
 *
 * @typedef {object} Settings
 * @property {string | null} label The encoding that was typed for a batch.
 * @property {boolean | null} repairs Whether the sure repairs are made. Null makes them only under a likeliest reading.
 * @property {Choices} choices
 * @property {boolean} rewrites Whether declarations are changed.
 * @property {"add" | "tables" | "subtitles" | "keep" | "drop"} mark What becomes of the byte order mark. Only UTF-8's own is kept.
 * @property {string[]} converted The encodings that the batch is converted from.
 *
 * @typedef {"look" | "repair" | "left" | "convert" | "utf8" | "binary"} State
 */

/** @type {Settings} */
export const DEFAULTS = {
  label: null,
  repairs: null,
  choices: new Map(),
  rewrites: true,
  mark: "keep",
  converted: [],
};

/** Whether a label that was typed for a whole batch applies to this file. @param {Verdict} verdict */
export const takesLabel = ({ canRewrite, whyKept, looksBinary, isUnicode }) =>
  canRewrite && !whyKept && !looksBinary && !isUnicode;

/** The likeliest repair, if the text is garbled. @param {Verdict} verdict */
export const garblingOf = ({ dryRun }) =>
  dryRun?.diagnosis?.verdict === "garbled" ? dryRun.diagnosis.likeliest : null;

/** The encoding to read it in by default, or null if it is safer left as it is. @param {Verdict} verdict With a dry run of its likeliest. */
export function suggestionFor(verdict) {
  const { dryRun, canRewrite, whyKept, looksBinary, certainty } = verdict;
  // Garbled text fits no language in any reading, but its repair shows that it is text.
  const isText = !looksBinary && (certainty !== "none" || garblingOf(verdict));
  return dryRun && canRewrite && !whyKept && isText && !dryRun.errors ? dryRun.encoding : null;
}

/** The reading to save it in, or null to leave it as it is. @param {Verdict} verdict @param {Settings} settings */
export function wantedFor(verdict, { label }) {
  if (verdict.picked !== undefined) return verdict.canRewrite ? verdict.picked : null;
  return label && takesLabel(verdict) ? label : verdict.suggested;
}

/** Whether its encoding is uncertain, and the visitor has not picked one. @param {Verdict} verdict @param {Settings} settings */
function isDoubted(verdict, { label }) {
  const { picked, certainty, likeliest } = verdict;
  if (picked !== undefined || (certainty === "none" && garblingOf(verdict))) return false;
  const isLabelled = label && takesLabel(verdict) && certainty !== "none";
  return isLabelled ? certainty === "clear" && !likeliest.includes(label) : certainty !== "clear";
}

/** Applies the visitor's choices to the file's rows, and counts the words that change. @param {Verdict} verdict @param {DryRun | null} dryRun @param {Settings} settings */
function wordsOf(verdict, dryRun, { choices, repairs }) {
  const report = dryRun && (verdict.rival ?? dryRun.diagnosis?.likeliest ?? null);
  const [rows, strays] = [rowsIn(report?.rows), rowsIn(dryRun?.strays)];
  const isGarbled = dryRun !== null && Boolean(verdict.rival ?? garblingOf(verdict));
  const onlyChosen = !dryRun || !isGarbled || !(repairs ?? verdict.likeliest.includes(dryRun.encoding));
  const [own, read] = [rows, strays].map((each) => countWords(each, { choices, onlyChosen }));
  // Invalid sequences are counted apart, since another reading may have none.
  const lost = read.lost + (dryRun?.errors ? 0 : own.lost);
  const words = { ...own, refused: isGarbled ? own.refused : 0, lost, strays: read.repaired };
  return { report, rows, strays, isGarbled, choices, onlyChosen, words };
}

/** Whether the copy should begin with a byte order mark. @param {Verdict} verdict @param {string} encoding @param {Settings} settings */
function getsMark({ path, hasMark, isWorkbook }, encoding, { mark }) {
  const keepsMark = hasMark && mark !== "drop" && (namesUtf8(encoding) || otherIn(encoding) !== "");
  const isAsked =
    mark === "add" || (mark === "tables" && isTable(path)) || (mark === "subtitles" && isSubtitle(path));
  return !isWorkbook && (keepsMark || isAsked);
}

/**
 * The options to save with. Their format's report is null, and `unchecked` says what to ask for, if the visitor's
 * choices have changed the text in a way that the format has yet to see.
 * @param {Verdict} verdict @param {DryRun} dryRun @param {ReturnType<typeof wordsOf>} decided @param {Settings} settings
 */
function saveOptionsFor(verdict, dryRun, { report: repair, rows, strays, onlyChosen, words }, settings) {
  const { encoding, errors, formatReport: first, checked } = dryRun;
  const chosen = [strays, rows].flatMap((each) => chosenIn(each, settings.choices));
  // In a batch, a file is given only the choices of its own words.
  const choices =
    chosen.length === settings.choices.size
      ? settings.choices
      : new Map(chosen.map(({ before }) => [before, settings.choices.get(before) ?? before]));
  const plan = repair && words.repaired > 0 ? repair.plan : null;
  const mattersToFormat = first?.dependsOnText ?? true;
  const isEdited = choices.size > 0 || Boolean(verdict.rival) || (plan !== null && onlyChosen);
  const isAsInDryRun =
    first !== null && (plan === null) === (garblingOf(verdict) === null) && !(mattersToFormat && isEdited);
  const key = JSON.stringify([plan === null, mattersToFormat && [onlyChosen, ...choices]]);
  // A later check holds only for the choices and the repair that it was made with.
  const later = checked?.key === key && checked.repair === repair ? checked.report : null;
  const [addsBom, formatReport] = [getsMark(verdict, encoding, settings), isAsInDryRun ? first : later];
  const [{ isUtf8 }, { rewrites }] = [verdict, settings];
  /** @type {SaveOptions} */
  const options = { encoding, isUtf8, errors, plan, choices, onlyChosen, addsBom, rewrites, formatReport };
  return { options, unchecked: formatReport ? null : { dryRun, key, repair, options, verdict } };
}

/** What saving would do to a file. @param {Verdict} verdict With a dry run under the wanted reading. @param {Settings} settings */
export function outcomeOf(verdict, settings) {
  const { hasText, looksBinary, hasMark, markRule, picked } = verdict;
  const encoding = wantedFor(verdict, settings);
  const dryRun = encoding ? verdict.dryRun : null;
  const decided = wordsOf(verdict, dryRun, settings);
  const { options, unchecked = null } = (dryRun && saveOptionsFor(verdict, dryRun, decided, settings)) ?? {};
  // Any declaration is true of ASCII, so it has to change only for the files that are converted beside it.
  const isIdle =
    verdict.isAscii && namesUtf8(encoding) && !decided.words.repaired && !settings.converted.length;
  const [report, whyKept] = [isIdle ? null : options?.formatReport, (verdict.dryRun ?? verdict).whyKept];
  /** @type {Note[]} */
  const notes = [
    ...(whyKept ? [dryRun ? { key: "overruled", needsLook: true } : whyKept] : []),
    ...(options && report ? notesOf(report, [options.encoding, ...settings.converted]) : []),
    ...(options?.addsBom && markRule === "forbidden" ? [{ key: "mark-forbidden" }] : []),
  ];
  const [{ words, isGarbled }, isHeld] = [decided, holdsSave(notes)];
  const isRewritten = Boolean(settings.rewrites && report?.isChanged);
  const changesText = !namesUtf8(encoding) || Boolean(options?.errors || words.repaired) || isRewritten;
  const changesMark =
    options?.addsBom !== hasMark && markRule !== (options?.addsBom ? "forbidden" : "needed");
  const hasDoubt = isDoubted(verdict, settings);

  /** @returns {State} */
  function state() {
    if (!hasText && verdict.whyKept?.key === "left-history") return "left";
    if (!hasText || (looksBinary && !verdict.whyKept && !encoding)) return "binary";
    if (!dryRun) return picked === null || verdict.whyKept ? "left" : "look";
    if (dryRun.errors || hasDoubt || needsLook(notes)) return "look";
    if (changesText) return words.repaired > 0 ? "repair" : "convert";
    return isGarbled ? "left" : words.doubtful + words.lost > 0 ? "look" : "utf8";
  }
  return {
    ...decided,
    verdict,
    encoding,
    notes,
    isHeld,
    isRewritten,
    unchecked,
    hasDoubt,
    state: state(),
    declarations: report?.declarations ?? 0,
    /** Null if it stays byte for byte. */
    options: options && !isHeld && (changesText || changesMark) ? options : null,
  };
}

/** @typedef {ReturnType<typeof outcomeOf>} Outcome */
