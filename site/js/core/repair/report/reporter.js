// Judges each distinct word of a text where it first occurs, and reports what is repaired, offered and lost.

import { countReplacements } from "../../encoding/decoders.js";
import { contextOf } from "../../encoding/locator.js";
import { decodeShort, encodeShort } from "../../encoding/short-utf8.js";
import { judge } from "../apply/judge.js";
import { IS_WATCHED, MAY_CONTINUE, replacer } from "../apply/stage.js";
import { createWordList } from "../apply/word-list.js";
import { mistakeOf } from "../steps.js";
import { createCauses } from "./causes.js";
import { proveLoss, signOfLoss } from "./loss.js";
import { createPreview } from "./preview.js";
import { createRows } from "./rows.js";
import { speller } from "./suggestions.js";

/**
 * @typedef {"replacement-characters" | "garbled-replacements" | "question-marks"} Loss
 *
 * @typedef {object} Report Counts are of words, over the whole text.
 * @property {Record<"repaired" | "doubtful" | "lost", number>} counts
 * @property {import("./causes.js").Cause[]} causes The commonest first: those of the repairs, or of the offers if there are only offers.
 * @property {import("../edits.js").Note[]} notes
 * @property {import("./rows.js").PackedRows} rows
 * @property {boolean} isCode Whether some repair is only offered because it is in source code.
 * @property {Loss | null} loss
 * @property {boolean} isMostlyLost Whether it has a loss, and more gaps than letters.
 * @property {import("./preview.js").Preview} preview
 * @property {import("../apply/stage.js").Changes} plan What Save applies.
 *
 * @typedef {(word: string) => boolean} IsInCode Whether the text has this word in source code, where it may be meant.
 */

/** How many more gaps than letters some UTF-8 has. @param {Uint8Array} bytes */
function excessOfGaps(bytes) {
  let excess = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === 0x3f || (byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd)) excess++;
    else if (byte >= 0xc0 || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a)) excess--;
  }
  return excess;
}

/** A stage that gives the repaired text. @param {import("../steps.js").Plan} plan @param {IsInCode} [isInCode] */
export function reporter(plan, isInCode) {
  const [list, rows, causes] = [createWordList(), createRows(), createCauses()];
  const preview = createPreview(plan.some((step) => mistakeOf(step).spansWords));
  /** Those of the list, in the order of the text. @type {number[]} */
  const entries = [];
  /**
   * By their entries, the words that may have lost letters: as they are saved, as their rows have them, whether they
   * are lost wherever they stand, and how often they have been.
   * @type {Map<number, { text: string, after: string, isSure: boolean, lost: number }>}
   */
  const watched = new Map();
  const signs = { sure: 0, likely: 0, possible: 0, question: 0 };
  let [size, gapsOverLetters, isCode] = [0, 0, false];
  /** @type {Loss} */
  let loss = "question-marks";

  /** @type {import("../apply/stage.js").Listener} */
  const listener = {
    onNew(bytes, start, end, offset) {
      const word = bytes.subarray(start, end);
      const before = decodeShort(bytes, start, end);
      const judged = judge(before, plan, () => contextOf(bytes, start, end));
      const isMeant = isInCode?.(before);
      const after = isMeant ? before : judged.after;
      const offer = after === judged.after ? judged.offer : judged.after;
      const mayBeLost = !isMeant && (judged.hidesLoss || /[?\ufffd]/.test(after));
      const flags = (judged.mayContinue ? MAY_CONTINUE : 0) | (mayBeLost ? IS_WATCHED : 0);
      const isChanged = after !== before;
      const output = isChanged ? encodeShort(after) : word;
      const entry = list.put(word, output, flags);
      entries.push(entry);
      if (isChanged || offer) {
        const spelling = isChanged ? output : encodeShort(offer ?? "");
        const row = rows.add(isChanged ? "repaired" : "doubtful", word, spelling, offset, output.length);
        list.setRow(entry, row);
        if (isChanged) rows.suggest(row, offer);
        causes.add(entry, judged.undone, isChanged);
        isCode ||= Boolean(isMeant);
      }
      if (mayBeLost)
        watched.set(entry, {
          text: after,
          after: isChanged ? after : (offer ?? after),
          isSure: judged.hidesLoss,
          lost: 0,
        });
      if (judged.uncoversLoss) loss = "garbled-replacements";
      else if (loss === "question-marks" && mayBeLost && (judged.hidesLoss || countReplacements(after) > 0))
        loss = "replacement-characters";
      return entry;
    },

    onWatched(entry, bytes, start, end, offset) {
      preview.addWord(offset, list.outputLengthOf(entry), entry);
      const word = watched.get(entry);
      if (!word) return;
      const sign = word.isSure ? "sure" : signOfLoss(word.text, contextOf(bytes, start, end));
      if (sign) signs[sign]++;
      if (!sign || sign === "question") return;
      word.isSure = sign === "sure";
      word.lost++;
      const before = list.wordOf(entry);
      if (!list.rowOf(entry)) list.setRow(entry, rows.add("lost", before, before, offset, before.length));
    },

    onOutput(output, isLast) {
      rows.write(output, isLast);
      preview.write(output);
      size += output.length;
      // Until a loss is seen every byte counts as a letter, so that most texts skip this scan.
      gapsOverLetters += signs.sure + signs.likely > 0 ? excessOfGaps(output) : -output.length;
    },
  };

  /** @param {number} entry */
  const hasRow = (entry) => list.rowOf(entry) > 0 && rows.isCounted(list.rowOf(entry));

  /** Offers each lost word the spelling that the rest of the text has for it. */
  function suggestSpellings() {
    const sound = entries.filter((entry) => !hasRow(entry) || rows.kindOf(list.rowOf(entry)) === "repaired");
    const spell = speller(sound.map((entry) => decodeShort(list.outputOf(entry))));
    for (const [entry, { after, lost }] of watched) if (lost) rows.suggest(list.rowOf(entry), spell(after));
  }

  /** @param {Parameters<typeof rows.finish>[0]} [placeOf] @returns {Report} */
  function report(placeOf) {
    const isLost = proveLoss(signs, size);
    for (const entry of entries.filter(list.rowOf))
      rows.setCounts(list.rowOf(entry), list.usesOf(entry), isLost ? watched.get(entry)?.lost : 0);
    if (isLost) suggestSpellings();
    const shown = preview.finish((entry) => (hasRow(entry) ? decodeShort(list.wordOf(entry)) : undefined));
    const packed = rows.finish(placeOf);
    return {
      counts: packed.totals,
      ...causes.finish(list.usesOf),
      rows: packed,
      isCode,
      loss: isLost ? loss : null,
      isMostlyLost: isLost && gapsOverLetters > 0,
      preview: shown,
      plan: { steps: plan, words: list.stored() },
    };
  }

  return { ...replacer(plan, list, { listener }), report };
}
