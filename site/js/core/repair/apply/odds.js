// Undoes a plan's steps in a short text, for each word whose odds of being garbled are good enough.

import { hasOddPair } from "../../scoring/broken.js";
import { characterOf } from "../../scoring/traits.js";
import { applyEdits, gapsIn, outside } from "../edits.js";
import { unescaped } from "../escapes.js";
import { gainOf, hasChanceForm, hasOnly, isGuessed, likeliestText, nonAsciiIn } from "../evidence.js";
import { editsOf, mistakeOf } from "../steps.js";
import { CELL_ENDS, proposalsFor, textOf, wordsOf } from "./words.js";

/** @import { Edit } from "../edits.js" */
/** @import { Plan, Step } from "../steps.js" */
/** @import { Proposal } from "./words.js" */

/** A word is repaired at odds of 16 to 1, since harm is worse than a miss. Down to 1 to 256 it is offered. */
export const SURE_BITS = 4;
const DOUBTFUL_BITS = -2 * SURE_BITS;
/** A cell nearly always has one source, so its other words may add this much to a word's odds, or take it away. */
const NEIGHBOURS_BITS = 10;
/** The evidence of a plainly garbled word. It outweighs the odds of one word in millions, and any neighbours. */
const OVERWHELMING_BITS = 64;
const LONGEST_SHORT_WORD = 4;

/** @param {number} bits */
const capped = (bits) => Math.max(-NEIGHBOURS_BITS, Math.min(bits, NEIGHBOURS_BITS));

/**
 * Two characters can form UTF-8 by chance. That is suspected in a short word, and at an apostrophe or a dash, if they
 * give a rare letter or a script that the text lacks. A short word in a text that is garbled throughout must give both.
 * @param {string} word @param {Edit[]} edits @param {Pick<Step, "familiar" | "odds">} step
 */
export function isWeakChange(word, edits, { familiar = "", odds }) {
  const [{ start, end, text }] = edits;
  if (edits.length > 1 || end - start !== 2 || text.length > 1 || familiar.includes(text)) return false;
  const { kind, script, letter } = characterOf(text.charCodeAt(0));
  const isAtPunctuation = /[’–—]/.test(word[start + 1]);
  if (kind !== "letter" || script === "Inherited" || (word.length > LONGEST_SHORT_WORD && !isAtPunctuation))
    return false;
  const isRare = !letter?.users.length;
  const isNewScript =
    script !== "Latin" && ![...familiar].some((each) => characterOf(each.charCodeAt(0)).script === script);
  return odds === Infinity && !isAtPunctuation ? isRare && isNewScript : isRare || isNewScript;
}

/**
 * Whether a word is broken as it stands, is intact UTF-8 throughout, and is no longer broken when undone. Most
 * garbled words are, and they need no scoring.
 * @param {string} word @param {Edit[]} edits @param {Step} step
 */
function isPlainlyGarbled(word, edits, step) {
  const isIntact = mistakeOf(step).isSelfSynchronising && edits.every(({ features }) => !features);
  if (!isIntact || /[^\0-\x7f]/.test(outside(word, edits)) || hasChanceForm(word, edits)) return false;
  return (
    hasOddPair(word) && !(hasOddPair(applyEdits(word, edits)) && hasOddPair(likeliestText(word, edits, step)))
  );
}

/**
 * The evidence, in bits, that a step garbled a word. It is -Infinity for one that the step cannot have made.
 * @param {Pick<Proposal, "word" | "edits">} proposal @param {Step} step
 */
export function evidenceOf({ word: { text }, edits }, step) {
  if (edits.length === 0)
    return nonAsciiIn(text).length === 0 || mistakeOf(step).keeps?.(text, step) ? 0 : -Infinity;
  const plain = step.isEscaped ? unescaped(text) : text;
  const own = plain === text ? edits : mistakeOf(step).edits(plain, step);
  if (own.length === 0) return 0;
  return isPlainlyGarbled(plain, own, step) ? OVERWHELMING_BITS : gainOf(plain, own, step);
}

/**
 * The odds that each word is garbled, in bits: its own evidence, the whole text's and its neighbours'.
 * @param {Proposal[]} proposals @param {number[]} evidence For each. @param {Pick<Step, "odds" | "alike">} step
 */
export function oddsOfWords(proposals, evidence, { odds, alike }) {
  /** @param {number} at */
  const oddsAt = (at) => (alike && hasOnly(alike.characters, proposals[at].word.text) ? alike.odds : odds);
  /** @type {number[]} */
  const all = [];
  for (const [last, { word }] of proposals.entries()) {
    if (!CELL_ENDS.includes(word.separator)) continue;
    const cell = evidence.slice(all.length, last + 1);
    const total = cell.reduce((sum, bits) => sum + capped(bits), 0);
    all.push(...cell.map((bits, at) => oddsAt(all.length + at) + bits + capped(total - capped(bits))));
  }
  return all;
}

/**
 * A word is left to a later step that explains it better. Once a step has put gaps in it, no other reader may change it.
 * @param {Proposal} proposal @param {number} evidence @param {Step} step @param {Step[]} later
 */
function belongsElsewhere({ word }, evidence, step, later) {
  if (word.undone.some((done) => done.step.read !== step.read && gapsIn(done.edits) > 0)) return true;
  const rivals = later.filter((other) => other.read !== step.read || other.written !== step.written);
  return (
    step.odds < Infinity &&
    rivals.some((other) => {
      const edits = editsOf(word.text, other);
      return edits.length > 0 && !other.isOnlyOffered && evidenceOf({ word, edits }, other) > evidence;
    })
  );
}

/**
 * @param {string} text @param {Plan} plan
 * @returns {{ words: import("./words.js").Word[], needsNeighbours: boolean, mayContinue: boolean }} And whether words beside
 *   the text could alter the outcome, and whether a damaged sequence may go on after its end.
 */
export function undoLikely(text, plan) {
  let words = wordsOf(text);
  let [needsNeighbours, mayContinue] = [false, false];
  for (const [place, step] of plan.entries()) {
    const { mayBeDamaged, mayGoOn } = mistakeOf(step);
    needsNeighbours ||= mayBeDamaged?.(unescaped(textOf(words)), step) ?? false;
    mayContinue ||= mayGoOn?.(unescaped(textOf(words)), step) ?? false;
    const proposals = proposalsFor(words, step);
    if (proposals.every(({ edits }) => edits.length === 0)) continue;
    const evidence = proposals.map((proposal) => (step.odds < Infinity ? evidenceOf(proposal, step) : 0));
    const odds = oddsOfWords(proposals, evidence, step);
    words = proposals.flatMap((proposal, at) => {
      const { parts, word, edits, after } = proposal;
      if (after === word.text || belongsElsewhere(proposal, evidence[at], step, plan.slice(place + 1)))
        return parts;
      needsNeighbours ||=
        odds[at] > DOUBTFUL_BITS - NEIGHBOURS_BITS && odds[at] <= SURE_BITS + NEIGHBOURS_BITS;
      if (odds[at] <= (step.isOnlyOffered ? SURE_BITS : DOUBTFUL_BITS)) return parts;
      const isVouchedFor = word.undone.length > 0 || isGuessed(step);
      const isSure = odds[at] > SURE_BITS && (isVouchedFor || !isWeakChange(word.text, edits, step));
      const undone = [...word.undone, { step, shown: word.text, edits }];
      if (isSure && !step.isOnlyOffered) return { ...word, text: after, undone, doubt: undefined };
      return { ...word, doubt: word.doubt ?? { text: after, undone } };
    });
  }
  return { words, needsNeighbours, mayContinue };
}

/**
 * What `undoLikely` makes of one word for which no step needs weighing, which is far quicker to tell. Otherwise null.
 * @param {string} word @param {Plan} plan @returns {Pick<import("./words.js").Word, "text" | "undone"> | null}
 */
export function undoPlain(word, plan) {
  const undone = [];
  let text = word;
  for (const step of plan) {
    if (mistakeOf(step).mayBeDamaged?.(unescaped(text), step)) return null;
    const edits = editsOf(text, step);
    if (edits.length === 0) continue;
    const hasRival = plan.some(({ read }) => read !== step.read);
    if (step.isOnlyOffered || hasRival || !isPlainlyGarbled(text, edits, step)) return null;
    if (undone.length === 0 && isWeakChange(text, edits, step)) return null;
    undone.push({ step, shown: text, edits });
    text = applyEdits(text, edits);
  }
  return { text, undone };
}

/** @param {string} text @param {Plan} plan */
export const withLikelyUndone = (text, plan) => textOf(undoLikely(text, plan).words);
