// From a sample to its plan. Steps are found one at a time, each on the text as the last one left it, until nothing
// is broken or nothing helps. So every layer needs evidence of its own, and correct text is never searched.

import { countOddPairs, fitsNoLanguage, hasOddPair } from "../../scoring/broken.js";
import { shareRegion } from "../../scoring/rarity.js";
import { withLikelyUndone } from "../apply/odds.js";
import { wordsOf } from "../apply/words.js";
import { unescaped } from "../escapes.js";
import { familiarIn, isGuessed } from "../evidence.js";
import { SPELT_IN_ASCII } from "../mistakes/as-ascii.js";
import { PLAIN_ESCAPES_STEP } from "../mistakes/plain-escapes.js";
import { showsUsualMistake } from "../mistakes/utf8-as-single-byte.js";
import { commonestSteps, editsOf, knownSteps, mistakeOf } from "../steps.js";
import { excerptsOf, spreadOver } from "./excerpt.js";
import { explainsAll, shortlist } from "./shortlist.js";
import { trialsOf } from "./trial.js";

/**
 * @import { Plan, Step } from "../steps.js"
 * @import { Sample } from "./sample.js"
 * @import { Trial } from "./trial.js"
 * @typedef {{ best: Plan, rivals: Plan[] }} Found The best is empty if the text is right as it is.
 * @typedef {object} Options
 * @property {Step[]} [forced] The only steps to use. One is taken even against the evidence.
 * @property {boolean} [withRivals] Whether less likely plans are wanted too.
 */

/** Three layers of each of a few causes, and an end to the search whatever the input. */
const MOST_STEPS = 8;
/** As many as a visitor will read. */
const MOST_RIVALS = 3;
/** A result that is this far behind the best, some 65,000 to 1, is not worth reading. */
const RIVAL_BITS = 16;
/** Two encodings of one region differ in few letters, so their mix-up is offered even when it is this far behind. */
const NEAR_ENCODINGS_BITS = -10;
/** In cells of each kind. A small excerpt rules most causes out quickly, and a large one decides. */
const [SMALL_EXCERPT, LARGE_EXCERPT] = [8, 64];
/** A cause goes on to the large excerpt if it gains about this share of what the best one does. */
const FINALIST_SHARE = 3 / 4;
/** So many cells, evenly apart, show whether a text is in a language. */
const LANGUAGE_CELLS = 24;
/** The commonest cause needs no rival if it leaves no more than this share of the odd words. */
const ODD_SHARE_LEFT = 1 / 8;

/** Two U+FFFD read as GBK. It is so common that the letter model takes it for Chinese. */
const FAULTS_AS_GBK = "锟斤拷";

/** @param {string} cell */
const isGarbledWithoutOddPair = (cell) => SPELT_IN_ASCII.test(cell) || cell.includes(FAULTS_AS_GBK);

/**
 * The first test, which decides what to look for: nothing if the text passes. Any long text has a few odd pairs, which
 * are grounds only for UTF-8. A guess needs many of them, two in one cell, or letters that fit no language.
 * @param {string[]} cells @param {Plan} earlier @returns {((step: Step) => unknown) | null} Which steps to try.
 */
function firstTest(cells, earlier) {
  const odd = cells.filter((cell) => countOddPairs(cell, 1, true) > 0 || isGarbledWithoutOddPair(cell));
  if (odd.length >= ODD_SHARE_LEFT * cells.length) return Boolean;
  // Once a cause has explained some of the words, the rest are known to be a mixture.
  const mayBeGuessed =
    earlier.every(({ odds }) => odds === Infinity) &&
    (odd.some((cell) => countOddPairs(cell, 2, true) !== 1) ||
      fitsNoLanguage(spreadOver(cells, LANGUAGE_CELLS).join(" ")));
  if (mayBeGuessed) return Boolean;
  return odd.length > 0 ? (step) => mistakeOf(step).isSelfSynchronising : null;
}

/** @param {string} text */
const countOddWords = (text) => wordsOf(text).filter((word) => hasOddPair(word.text)).length;

/** The best first, and of those that give one text only the best. @param {Trial[]} trials */
function ranked(trials) {
  const texts = new Set();
  return trials.sort((a, b) => b.gain - a.gain).filter(({ text }) => texts.size < texts.add(text).size);
}

/** The trials of the steps that have a chance, the best first. @param {ReturnType<typeof excerptsOf>} excerptOf @param {Step[]} steps @param {Plan} earlier */
export function trialsFor(excerptOf, steps, earlier, isThorough = false) {
  const [small, large] = [excerptOf(SMALL_EXCERPT), excerptOf(LARGE_EXCERPT)];
  const first = shortlist(small.text, steps, isThorough).map((step) => ({
    step,
    trials: trialsOf(small, step, earlier),
  }));
  const trials = first.flatMap((each) => each.trials);
  const best = Math.max(0, ...trials.map(({ gain }) => gain));
  const finalists = first.filter((each) =>
    each.trials.some(({ gain }) => gain > best * FINALIST_SHARE - RIVAL_BITS),
  );
  if (large.text === small.text || finalists.length === 0) return ranked(trials);
  return ranked(finalists.flatMap(({ step }) => trialsOf(large, step, earlier)));
}

/** The commonest cause, if it surely explains what is broken. @param {import("./excerpt.js").Excerpt} excerpt @param {Plan} earlier */
function commonestCause(excerpt, earlier) {
  const [intact, damaged] = commonestSteps(excerpt.text);
  const [best] = ranked(trialsOf(excerpt, intact, earlier));
  if (!best || best.step.isOnlyOffered) return undefined;
  if (explainsAll(excerpt.text, intact)) return best;
  const isEnough = countOddWords(best.text) < ODD_SHARE_LEFT * countOddWords(excerpt.text);
  // What passes for damage may be another reader's intact UTF-8, so then every cause is tried.
  const mayBeDamaged = () =>
    damaged && trialsOf(excerpt, damaged, earlier).some(({ gain }) => gain > best.gain);
  return isEnough && !mayBeDamaged() ? best : undefined;
}

/**
 * Takes the likeliest step, undoes it in the cells, and goes on with the result.
 * @param {string[]} written The cells, with any escapes. @param {(step: Step) => boolean} suits @param {Options} options
 * @returns {Found}
 */
function plansForCells(written, suits, { forced, withRivals }) {
  const plain = written.map(unescaped);
  // How many characters are beyond ASCII.
  const [asWritten, whenUnescaped] = [written, plain].map(
    (each) => each.join("").replace(/[\0-\x7f]+/g, "").length,
  );
  // Entities among raw text are more often its own signs, as &copy; is, than garbled.
  const isMostlyEscaped = whenUnescaped > 2 * asWritten;
  let cells = plain.map((cell, at) =>
    cell === written[at] || isMostlyEscaped || showsUsualMistake(cell) ? cell : written[at],
  );
  /** @param {Step} step */
  const withEscapesNoted = (step) => ({
    ...step,
    isEscaped: isGuessed(step) ? isMostlyEscaped : whenUnescaped > asWritten,
  });
  /** @type {Plan} */
  const best = [];
  /** @type {{ plan: Plan, behind: number }[]} */
  const rivals = [];
  while (best.length < MOST_STEPS) {
    const isWanted = forced ? Boolean : firstTest(cells, best);
    if (!isWanted) break;
    const excerptOf = excerptsOf(cells);
    const commonest = forced ? undefined : commonestCause(excerptOf(LARGE_EXCERPT), best);
    const steps =
      commonest && !withRivals ? [] : (forced ?? knownSteps().usual).filter(isWanted).filter(suits);
    const trials = steps.length > 0 ? trialsFor(excerptOf, steps, best, Boolean(forced)) : [];
    const [likeliest] = forced ? trials : trials.filter(({ isUseful }) => isUseful);
    const isOneRegion =
      best.length === 0 && likeliest && shareRegion(likeliest.step.written, likeliest.step.read);
    const leastGain = forced && best.length === 0 ? -Infinity : isOneRegion ? NEAR_ENCODINGS_BITS : 0;
    const first = commonest ?? (likeliest?.gain > leastGain ? likeliest : undefined);
    for (const { step, gain, text, isUseful } of withRivals || forced ? trials : [])
      if (text !== first?.text && (forced || isUseful))
        rivals.push({
          plan: [...best, { ...step, isOnlyOffered: false }],
          behind: (first?.gain ?? 0) - gain,
        });
    if (!first) break;
    // If a likelier cause gave no real words, the gain is in the oddness of the text and not in any cause.
    const isSecondBest = !commonest && first !== trials[0] && isGuessed(first.step);
    const step = { ...first.step, isOnlyOffered: !forced && (first.step.isOnlyOffered || isSecondBest) };
    const next = cells.map((cell) =>
      editsOf(cell, step).length > 0 ? withLikelyUndone(cell, [step]) : cell,
    );
    best.push({ ...step, familiar: familiarIn(next) });
    // A step that can only make offers is the last.
    if (next.every((cell, at) => cell === cells[at])) break;
    cells = next;
  }
  const near = rivals.filter(({ behind }) => behind < RIVAL_BITS).sort((a, b) => a.behind - b.behind);
  return {
    best: best.map(withEscapesNoted),
    rivals: near.slice(0, MOST_RIVALS).map(({ plan }) => plan.map(withEscapesNoted)),
  };
}

/** @param {Sample} sample @param {Options} options @returns {Found} */
export function plansFor({ start, cells, hasPlainEscapes }, options) {
  // UTF-16 needs its pairs of bytes aligned, which only the start of a text guarantees. Its high bytes show as controls.
  let plans =
    cells.length === 0 || /[\0-\x08]/.test(start) ? plansForCells([start], () => true, options) : null;
  if (!plans || (cells.length > 0 && !plans.best.some((step) => mistakeOf(step).needsStart)))
    plans = plansForCells([...cells, ""], (step) => !mistakeOf(step).needsStart, options);
  return hasPlainEscapes && !options.forced ? { ...plans, best: [...plans.best, PLAIN_ESCAPES_STEP] } : plans;
}
