// Causes number hundreds, too many to try on an excerpt. This tries them on a few characters, and keeps the best.

import { encodingNamed } from "../../encoding/encodings.js";
import { sum } from "../../lists/sum.js";
import { hasOddPair } from "../../scoring/broken.js";
import { bitsOf, featuresOfCause, isGuessed, likeliestText, nonAsciiIn, scoreOf } from "../evidence.js";
import { CJK } from "../mistakes/patterns.js";
import { intactUnder } from "../mistakes/sequences.js";
import { commonestSteps, mistakeOf } from "../steps.js";
import { strangestWords } from "./excerpt.js";

/** @import { Step } from "../steps.js" */

/** In characters: some words, but few enough that correct ones seldom outnumber the garbled. */
const PROBE_LENGTH = 32;
/** This many distinct results go on, each with this many steps, since steps that agree on the probe may differ elsewhere. */
const KEPT = 5;
/** A step that loses this much on the strangest words will not win on the rest. UTF-8 has yet to get its credit for being valid. */
const HOPELESS_BITS = { guessed: -32, confirmed: -50 };
/** Chance does not make UTF-8 of more characters than this. */
const MOST_BY_CHANCE = 32;

/**
 * The steps that change a text and have a chance, grouped by their results, the best first.
 * @param {string} text @param {string} words @param {Step[]} steps @param {boolean} isThorough
 */
function rankedOn(text, words, steps, isThorough) {
  /** @type {Map<string, { gain: number, hasChance: boolean, steps: Step[] }>} */
  const results = new Map();
  for (const step of steps) {
    const { probe: ownProbe, edits: editsIn, spansWords } = mistakeOf(step);
    const probe = ownProbe?.(text, step) ?? words;
    const edits = probe ? editsIn(probe, step) : [];
    // A guess at single words must make the strangest ones likelier. If all stay odd, no score is needed to tell.
    const mustHelp = isGuessed(step) && !spansWords && !isThorough;
    if (edits.length === 0 || (mustHelp && edits.every((edit) => hasOddPair(edit.text)))) continue;
    const undone = likeliestText(probe, edits, step);
    const known = results.get(undone);
    if (known) known.steps.push(step);
    else {
      const score = scoreOf(undone);
      const features = [featuresOfCause(step, score), ...edits.map((edit) => edit.features ?? {})];
      const saved = scoreOf(probe).bits - score.bits;
      const gain = saved - sum(features.map(bitsOf));
      const isHopeless =
        gain < HOPELESS_BITS[isGuessed(step) ? "guessed" : "confirmed"] || (mustHelp && saved <= 0);
      results.set(undone, { gain, hasChance: !isHopeless, steps: [step] });
    }
  }
  return [...results.values()]
    .sort((a, b) => b.gain - a.gain)
    .filter(
      ({ hasChance, steps: [step] }, at) =>
        hasChance || (at === 0 && (isThorough || mistakeOf(step).spansWords)),
    )
    .slice(0, KEPT)
    .map((result) => result.steps.slice(0, KEPT));
}

/** How many characters of a text are intact UTF-8 under a step's reader. @param {string} text @param {Step} step */
const coverageOf = (text, { read }) => sum(intactUnder(text, read).map(({ start, end }) => end - start));

/** Whether a reader makes UTF-8 of all of a text, which then has no other cause and no damage. @param {string} text @param {Step} step */
export function explainsAll(text, step) {
  const coverage = coverageOf(text, step);
  return coverage > MOST_BY_CHANCE && coverage === nonAsciiIn(text).length && !text.includes("\ufffd");
}

/** @param {string} text @param {Step[]} steps The likeliest first. @param {boolean} isThorough Whether the best are kept even if they seem hopeless. */
export function shortlist(text, steps, isThorough) {
  const certain = steps.filter((step) => step.mistake === "utf8-as-single-byte" && explainsAll(text, step));
  if (certain.length > 0) return certain.slice(0, KEPT);
  const words = `${strangestWords(text).join(" ").slice(0, PROBE_LENGTH)} `;
  const hasCjk = CJK.test(words);
  const usable = steps.filter(({ read }) => hasCjk || encodingNamed(read).family !== "multi-byte");
  const intact = usable.filter((step) => !mistakeOf(step).mayBeDamaged);
  // Their credits differ, so guesses are ranked apart.
  const [confirmed, guessed] = [false, true].map((areGuesses) =>
    rankedOn(
      text,
      words,
      intact.filter((step) => isGuessed(step) === areGuesses),
      isThorough,
    ),
  );
  // Damage is slow to weigh, so it is supposed only under the commonest reader and those that explain most without it.
  const [[commonest], likeliest = []] = [commonestSteps(text), confirmed[0]];
  const isOutdone = likeliest.some(
    (step) => coverageOf(text, step) > 2 * coverageOf(text, commonest) + MOST_BY_CHANCE,
  );
  const readers = [...(isOutdone ? [] : [commonest]), ...likeliest].map(({ read }) => read);
  const damaged = usable.filter((step) => mistakeOf(step).mayBeDamaged && readers.includes(step.read));
  // A reader that could have given all of the text is likely too, though it would spoil the probe's correct words.
  const ofAll = usable.find(
    (step) => step.written === guessed[0]?.[0].written && mistakeOf(step).keeps?.(text, step),
  );
  return [...new Set([...confirmed.flat(), ...damaged, ...guessed.flat(), ...(ofAll ? [ofAll] : [])])];
}
