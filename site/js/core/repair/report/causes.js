// The causes of a text's garbling, each with an example: one character as it was saved, its bytes, and as it was read.

import { toByteArray } from "../../encoding/bytes.js";
import { REPLACEMENT_CHARACTER } from "../../encoding/decoders.js";
import { bytesOf, decodeAs } from "../bytes.js";
import { unescaped } from "../escapes.js";
import { mistakeOf } from "../steps.js";

/**
 * @import { Undone } from "../apply/words.js"
 * @import { Edit, Note } from "../edits.js"
 * @import { Step } from "../steps.js"
 * @typedef {{ saved: string, bytes: Uint8Array, shown: string }} Example
 * @typedef {{ steps: { written: string, read: string, example: Example }[], count: number }} Cause
 *   Its mistakes in the order in which they happened, and how many words they garbled.
 */

/** As many tiles as fit in a diagram on a phone. */
const LONGEST_EXAMPLE_BYTES = 8;

/** The first few bytes of an edit that are whole characters in both encodings, and differ. @param {Edit} edit @param {Step} step */
function shortestDifference({ bytes }, { written, read }) {
  let start = 0;
  for (let end = 1; end <= bytes.length; end++) {
    const piece = bytes.slice(start, end);
    if (piece.length > LONGEST_EXAMPLE_BYTES || /[^\0-\xff]/.test(piece)) break;
    const [saved, shown] = [decodeAs(piece, written), decodeAs(piece, read)];
    if (!saved || (saved + shown).includes(REPLACEMENT_CHARACTER)) continue;
    if (saved !== shown) return { saved, bytes: toByteArray(piece), shown };
    start = end;
  }
  return null;
}

/** @param {Undone} undone @returns {Example} */
function exampleOf({ step, shown, edits }) {
  if (mistakeOf(step).asciiSigns) {
    const bytes = edits[0].bytes.slice(0, LONGEST_EXAMPLE_BYTES);
    return { saved: [...edits[0].text][0], bytes: toByteArray(bytes), shown: bytes };
  }
  for (const edit of edits) {
    const example = shortestDifference(edit, step);
    if (example) return example;
  }
  // No part of damaged bytes or of a surrogate pair decodes cleanly, so the whole edit is the example.
  const { start, end, bytes, text: saved } = edits[0];
  const characters = [...unescaped(shown.slice(start, end))].slice(0, LONGEST_EXAMPLE_BYTES);
  const surviving = bytes.replace(/[^\0-\xff]/g, "");
  const [first = ""] = saved;
  return surviving.length <= LONGEST_EXAMPLE_BYTES
    ? { saved, bytes: toByteArray(surviving), shown: characters.join("") }
    : { saved: first, bytes: toByteArray(bytesOf(characters[0], step.read)[0] ?? ""), shown: characters[0] };
}

/** @param {Undone} undone */
const stepWithExample = (undone) => ({
  written: undone.step.written,
  read: undone.step.read,
  example: exampleOf(undone),
});

/** @param {Set<Note>} notes @param {Undone[]} undone */
function addNotes(notes, undone) {
  for (const { edits } of undone)
    for (const { note, gaps } of edits) {
      if (gaps) notes.add("gaps");
      else if (note) notes.add(note);
    }
  if (undone.at(-1)?.edits[0].text.startsWith("\ufeff")) notes.add("bom");
}

/** @param {Undone[]} one @param {Undone[]} other */
const haveOneCause = (one, other) =>
  one.length === other.length &&
  one.every(({ step }, at) => step.written === other[at].step.written && step.read === other[at].step.read);

/** Groups the words by the steps that garbled them. */
export function createCauses() {
  /** With the first word of each. @type {{ first: Undone[], isSure: boolean, entries: number[], notes: Set<Note> }[]} */
  const groups = [];
  return {
    /** @param {number} entry A word's, in the list of words. @param {Undone[]} undone @param {boolean} isSure */
    add(entry, undone, isSure) {
      let group = groups.find((each) => each.isSure === isSure && haveOneCause(each.first, undone));
      if (!group) {
        group = { first: undone, isSure, entries: [], notes: new Set() };
        groups.push(group);
      }
      group.entries.push(entry);
      addNotes(group.notes, undone);
    },

    /** @param {(entry: number) => number} usesOf */
    finish(usesOf) {
      const used = groups
        .map((group) => ({ ...group, count: group.entries.reduce((sum, entry) => sum + usesOf(entry), 0) }))
        .filter(({ count }) => count > 0);
      const shown = used.some(({ isSure }) => isSure) ? used.filter(({ isSure }) => isSure) : used;
      return {
        causes: shown
          .map(({ first, count }) => ({ steps: first.map(stepWithExample).reverse(), count }))
          .sort((a, b) => b.count - a.count),
        notes: [...new Set(shown.flatMap(({ notes }) => [...notes]))],
      };
    },
  };
}
