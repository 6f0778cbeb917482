// The site's own code, run in Node for the fit. A contest is a sample's right answer and then its nearest rivals.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import weights from "../../data/weights.json" with { type: "json" };

const RIVALS = 3;
/** A sample whose rivals are all further behind than this teaches nothing. */
const HOPELESS_BITS = 10;

/** The scorer reads its weights as it loads, so each set of them needs a process of its own. */
export async function loaded(values) {
  globalThis.TextDecoder = TextDecoder;
  Object.assign(weights, values);
  const paths = `encoding/encodings readings/weighing repair/evidence repair/steps repair/search/plan
    repair/search/excerpt repair/apply/odds`;
  const modules = await Promise.all(
    paths.split(/\s+/).map((path) => import(`../../site/js/core/${path}.js`)),
  );
  return Object.assign({}, ...modules);
}

/** Null unless the truth is among the candidates, and in some doubt. */
function contestOf(candidates, isRight) {
  const truth = candidates.find(isRight);
  const rivals = candidates.filter((each) => !isRight(each)).slice(0, RIVALS);
  if (!truth || rivals.length === 0 || rivals[0].bits > truth.bits + HOPELESS_BITS) return null;
  return [truth, ...rivals];
}

export function readingContest({ ENCODINGS, weighReadings }, [hex, right]) {
  const bytes = Uint8Array.from(Buffer.from(hex, "hex"));
  const all = ENCODINGS.filter(({ family }) => family !== "replacement").map(({ name, decode }) => ({
    name,
    ...decode(bytes),
  }));
  const groups = [...Map.groupBy(all, ({ text }) => text).values()];
  const { readings } = weighReadings(
    groups.map((same) => ({ ...same[0], encodings: same.map(({ name }) => name) })),
  );
  const contest = contestOf(readings, ({ text }) => text === right);
  return contest?.map(({ encodings, text, errors }, place) => ({ encodings, text, errors, place })) ?? null;
}

/** Where `right` has a gap, a gap or any letters will do. */
export function repairContest(site, [shown, right, isLater]) {
  const { trialsFor, excerptsOf, knownSteps, scoreOf, withLikelyUndone } = site;
  // Ordinary correct text is never in doubt, and is most of the samples.
  if (shown === right && scoreOf(shown).excessBits < -HOPELESS_BITS / 2) return null;
  const trials = trialsFor(
    excerptsOf([shown]),
    knownSteps().usual,
    isLater ? [{ read: "windows-1252" }] : [],
    true,
  );
  const candidates = [{ text: shown, features: {}, gain: 0 }, ...trials].map((each) => ({
    ...each,
    bits: -each.gain,
  }));
  const pattern = new RegExp(`^${RegExp.escape(right).replace(/\ufffd+/g, String.raw`[^\0-\x7f]+`)}$`);
  const isRight = ({ text, step }) =>
    pattern.test(text) || (step && right !== shown && pattern.test(withLikelyUndone(shown, [step])));
  return (
    contestOf(
      candidates.sort((a, b) => a.bits - b.bits),
      isRight,
    )?.map(({ text, features }) => ({ text, features })) ?? null
  );
}

/** What each candidate of a contest costs, apart from the features of a cause. */
export const textBits = ({ weighReadings, scoreOf }, contest) =>
  "features" in contest[0]
    ? contest.map(({ text }) => scoreOf(text).bits)
    : weighReadings(contest)
        .readings.sort((a, b) => a.place - b.place)
        .map(({ bits }) => bits);

/** What a text costs, and what its likeliest causes gain. They change when the scoring or the features do. */
export function costsOf({ trialsFor, excerptsOf, knownSteps, scoreOf }, text) {
  const gains = trialsFor(excerptsOf([text]), knownSteps().usual, [], true).map(({ gain }) => gain);
  return [scoreOf(text).bits, ...gains.slice(0, RIVALS)].map((bits) => Math.round(bits * 10) / 10);
}
