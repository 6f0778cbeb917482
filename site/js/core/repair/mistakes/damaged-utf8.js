// UTF-8 that was read one byte at a time and then lost some bytes. What is left of a broken sequence is also an
// ordinary accented letter, so each one is weighed in its place: as it stands, as a gap, and as each way to complete it.

import { REPLACEMENT_CHARACTER } from "../../encoding/decoders.js";
import { countOddPairs } from "../../scoring/broken.js";
import { applyEdits } from "../edits.js";
import { bitsOf, scoreOf } from "../evidence.js";
import { decodeSequences, SEQUENCE, TRAIL } from "./patterns.js";
import { lastLayerOf } from "./sequences.js";

/** @import { Edit } from "../edits.js" */

/** Stands for the bytes of intact sequences while the broken ones are looked for. */
const TAKEN = "\u0100";
/** A trail byte, or what programs make of one: a space for A0, a substitute, a straight quote for a curly one. */
const REMNANT = String.raw`[\x80-\xbf ?_'"\x1a\ufffd]`;
/** Correct text begins with these: „ ‘ “ ¡ « ¿. */
const OPENING = String.raw`[\x84\x91\x93\xa1\xab\xbf]${TAKEN}`;
const BROKEN = new RegExp(
  String.raw`[\xc2-\xdf]${REMNANT}?|[\xe0-\xef]${REMNANT}{0,2}|[\xf0-\xf4]${REMNANT}{0,3}|^(?!${OPENING})${TRAIL}{1,3}(?=${TAKEN})`,
  "g",
);
/** Remnants that prove a loss: a lead with a trail or two substitutes. One substitute, as in café_noir, does so only after C2 to C5. */
const PROVES_LOSS = new RegExp(String.raw`.${TRAIL}|...|[\xc2-\xc5].`, "s");
const WHOLE_SEQUENCE = new RegExp(`^(?:${SEQUENCE})$`);
/** The bytes that show as controls, as a no-break space and as a soft hyphen. Programs drop what cannot be seen. */
const INVISIBLE_BYTES = [
  ...Array.from({ length: 0x21 }, (_, step) => String.fromCharCode(0x80 + step)),
  "\xad",
];
/** A character is put back only at odds of 256 to 1 over any other: a gap is honest, and a wrong letter is not. */
const PLAIN_BITS = 8;
/** In characters on each side: the rest of a word, and the next. */
const CONTEXT_LENGTH = 16;

/** @param {string} bytes */
const characterOf = (bytes) => (WHOLE_SEQUENCE.test(bytes) ? decodeSequences(bytes) : "");

/** The edits that take each space for the byte A0, with or without a real space that was merged with it. @param {string} piece @param {number} start @returns {Edit[]} */
function withSpacesRestored(piece, start) {
  const bytes = piece.replaceAll(" ", "\xa0");
  const text = characterOf(bytes);
  /** @type {Edit} */
  const edit = {
    start,
    end: start + piece.length,
    text,
    bytes,
    note: "spaces",
    features: { supposedByte: 1 },
  };
  const merged = { ...edit, text: `${text} `, features: { supposedByte: 1, mergedSpace: 1 } };
  return !text ? [] : piece.endsWith(" ") ? [edit, merged] : [edit];
}

/** The edits that put back one invisible byte, which was dropped or was replaced by a substitute. @param {string} bytes @param {number} start @returns {Edit[]} */
function withByteRestored(bytes, start) {
  if (bytes.includes(" ")) return [];
  const substitute = bytes.search(/[^\x80-\xf4]/);
  const features = { supposedByte: 1, [substitute < 0 ? "droppedByte" : "replacedByte"]: 1 };
  const sides =
    substitute < 0
      ? [...bytes].map((_, at) => [bytes.slice(0, at + 1), bytes.slice(at + 1)])
      : [[bytes.slice(0, substitute), bytes.slice(substitute + 1)]];
  return [
    ...new Set(sides.flatMap(([left, right]) => INVISIBLE_BYTES.map((byte) => left + byte + right))),
  ].flatMap((whole) => {
    const text = characterOf(whole);
    return text ? { start, end: start + bytes.length, text, bytes: whole, note: "dropped", features } : [];
  });
}

/** @param {string} bytes @param {number} start @returns {Edit} */
const gapFor = (bytes, start) => ({
  start,
  end: start + bytes.length,
  text: REPLACEMENT_CHARACTER,
  bytes,
  gaps: 1,
  features: { discardedByte: bytes.replace(/[^\x80-\xf4]/g, "").length },
});

/**
 * The edits for the broken sequences of a text: a restored letter where one is plainly the likeliest, and else a gap.
 * @param {string} text @param {string} bytes @param {Edit[]} intact The sequences that survived.
 * @param {string} read
 * @returns {Edit[]}
 */
export function damageIn(text, bytes, intact, read) {
  const rest = applyEdits(
    bytes,
    intact.map((edit) => ({ ...edit, text: TAKEN.repeat(edit.end - edit.start) })),
  );
  // A quote is taken for a byte only where one is seen between a lead and the next sequence, inside a word.
  const quotesAreBytes = /\u0100[\xc2-\xdf]{1,2}['"]\u0100/.test(rest);
  const textAfterRemnant = quotesAreBytes ? / [^\x80-\xbf]*$/ : /['"].*| [^\x80-\xbf]*$/s;
  // An alphabet's letters share two neighbouring leads.
  const leads = new Set(intact.flatMap((edit) => [...edit.bytes].map((byte) => byte.charCodeAt(0) >> 1)));

  const hasLongSequences = intact.some((edit) => /[\xe0-\xf4]/.test(edit.bytes));
  // If no-break spaces or controls survive anywhere in the text, its program did not remove them.
  const [keepsSpaces, keepsControls] = [/\xa0/, /[\x80-\x9f]/].map((pattern) => pattern.test(text));

  const pieces = [...rest.matchAll(BROKEN)].map(({ 0: piece, index: start }) => ({
    piece,
    start,
    gap: gapFor(piece.replace(textAfterRemnant, ""), start),
  }));
  // Each piece is weighed after the likeliest text of those before it, and as if those after it were not there.
  const context = text.split("");
  for (const { start, end } of [...intact, ...pieces.map(({ gap }) => gap)]) context.fill("", start, end);
  for (const { start, end, text: restored } of intact)
    for (const [at, character] of [...restored].entries())
      context[start + Math.floor((at * (end - start)) / restored.length)] = character;
  const undone = pieces.length > 0 ? context.join("") : "";
  /** Only the last layer is language. @type {(text: string, read: string) => string} */
  const innermost = lastLayerOf(undone, read) === undone ? (same) => same : lastLayerOf;
  /** @param {number} start @param {number} end */
  const contextIn = (start, end) => context.slice(Math.max(0, start), end).join("");

  return pieces.flatMap(({ piece, start, gap }) => {
    const left = contextIn(start - CONTEXT_LENGTH, start).replace(/.*[\0-@]/s, "");
    const right = contextIn(gap.end, gap.end + CONTEXT_LENGTH).replace(/(?<=[^ ])[\0-@].*/s, "");
    /** @param {Edit} edit */
    const textAround = ({ end, text: middle }) => innermost(left + middle + right.slice(end - gap.end), read);
    /** @param {Edit} edit */
    function costOf(edit) {
      const around = textAround(edit);
      return scoreOf(around).bits + bitsOf({ ...edit.features, doubledSpace: Number(around.includes("  ")) });
    }
    const spaced = keepsSpaces ? [] : withSpacesRestored(piece, start);
    // A lone letter, as in Åsa, shows no loss unless its text has sequences like it. A lower-case one must be next to one too.
    const touches = rest[start - 1] === TAKEN || rest[gap.end] === TAKEN;
    const hasSimilarSequences =
      piece < "\xe0" ? touches || leads.has(piece.charCodeAt(0) >> 1) : touches && hasLongSequences;
    const showsLoss = PROVES_LOSS.test(gap.bytes) || hasSimilarSequences;
    if (!showsLoss && spaced.length === 0) return [];
    const asItStands = costOf({ ...gap, text: text.slice(start, gap.end), features: {} });
    if (!showsLoss && spaced.every((edit) => costOf(edit) >= asItStands)) return [];

    const completions =
      keepsControls && spaced.length > 0 ? spaced : [...spaced, ...withByteRestored(gap.bytes, start)];
    // Scores are slow, so they are spent on the completions that suit their neighbours best.
    const oddPairs = completions.map((edit) => countOddPairs(textAround(edit), Infinity));
    const fewest = Math.min(...oddPairs);
    const suitable = completions.filter((_, at) => oddPairs[at] === fewest);
    const [best, ...others] = (suitable.length > 0 ? suitable : [gap])
      .map((edit) => ({ edit, bits: costOf(edit) }))
      .sort((a, b) => a.bits - b.bits);
    if (best.bits >= asItStands) return [];
    context[start] = best.edit.text;
    const rival = others.find(({ edit }) => edit.bytes !== best.edit.bytes);
    // Only a letter is fixed by the word round it. Any sign would do as well as another.
    const isLetter = /[\p{L}\p{M}\xa0] ?$/u.test(lastLayerOf(left + best.edit.text, read));
    const isPlain =
      !rival || (isLetter && (best.edit.note === "spaces" || rival.bits - best.bits > PLAIN_BITS));
    return isPlain ? best.edit : { ...gap, filling: best.edit.text, features: best.edit.features };
  });
}
