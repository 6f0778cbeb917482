// The first pass over a text. The sample includes every new pair of characters, so one garbled word among millions is
// enough, and one correct word too. It also includes phrases from evenly apart.

import { createBacklog } from "../../encoding/backlog.js";
import { hasAt, NO_BYTES } from "../../encoding/bytes.js";
import { REPLACEMENT_CHARACTER } from "../../encoding/decoders.js";
import { contextOf } from "../../encoding/locator.js";
import { TRUE_LATIN_1 } from "../../encoding/outside.js";
import { startOfUtf8 } from "../../encoding/sequences.js";
import { UTF_8 } from "../../encoding/unicode.js";
import { hasOddPair } from "../../scoring/broken.js";
import { endOfWord, kindsFor, startOfWord } from "../apply/boundaries.js";
import { ESCAPE, unescaped } from "../escapes.js";
import { decodeUtf7, JAPANESE_STRETCH, UTF7_STRETCH } from "../mistakes/as-ascii.js";
import { BARE_ESCAPE, PLAIN_ESCAPES_STEP, plainEscapes } from "../mistakes/plain-escapes.js";
import { bytesUnder, lastLayerOf, USUAL_READER } from "../mistakes/sequences.js";
import { showsUsualMistake } from "../mistakes/utf8-as-single-byte.js";
import { signOfLoss } from "../report/loss.js";
import { pairWatcher } from "./new-pairs.js";

/**
 * @typedef {object} Sample
 * @property {string} start All of a short text.
 * @property {string[]} cells The words and phrases that stand for a long one.
 * @property {boolean} mayBeLost Whether some word shows a loss.
 * @property {boolean} hasPlainEscapes Whether some word is written with entities or escapes, outside any markup.
 */

/** In bytes. A text of up to this size is its own sample, and a longer one is scanned in parts of this size. */
const SHORT_TEXT = 2048;
/** Phrases keep their ASCII words, which show the language. So many are kept, of at least so many bytes. */
const [MOST_PHRASES, PHRASE_BYTES] = [128, 32];
/** In bytes on each side. Text without spaces is cut there, and so many stretches are kept of each kind. */
const [REACH, MOST_STRETCHES] = [192, 12];
/** One character is at most this many when it is garbled twice. */
const LONGEST_CHARACTER = 12;
const SPELT = new RegExp(`(${JAPANESE_STRETCH})|(${UTF7_STRETCH})|(?:${ESCAPE}){1,8}|(${BARE_ESCAPE})`, "g");
const MARKUP = /<\/\w+>|<(?:!doctype|\?xml|br|p)\b/i;
const [KINDS, QUESTION_MARK] = [kindsFor([]), 0x3f];
const decoder = new TextDecoder("UTF-8", { ignoreBOM: true });

/** The words that cover some bytes, and the sign after them. @param {Uint8Array} bytes @param {number} first @param {number} last */
function wordsAround(bytes, first, last) {
  const [earliest, latest] = [first - REACH, last + REACH];
  const start = startOfUtf8(bytes, startOfWord(bytes, KINDS, first, Math.max(0, earliest)));
  const end = endOfWord(bytes, KINDS, Math.min(bytes.length, last), Math.min(bytes.length, latest));
  const text = decoder.decode(bytes.subarray(start, startOfUtf8(bytes, Math.min(bytes.length, end + 1))));
  return { start, end, text, isCut: start <= earliest || end === latest };
}

/** A cut through a garbled character would pass for damage, so each end moves in to where it is sound. @param {string} text */
function withSoundEnds(text) {
  /** @param {string} part @param {0 | -1} side */
  function isSound(part, side) {
    const undone = lastLayerOf(part, USUAL_READER);
    if (!showsUsualMistake(part)) return !hasOddPair(side ? undone.slice(-2) : undone.slice(0, 2));
    return !/[\x80-\xff]/.test(bytesUnder(undone.at(side) ?? "", USUAL_READER));
  }
  const steps = [...Array(LONGEST_CHARACTER).keys()];
  const start = steps.find((step) => isSound(text.slice(step), 0)) ?? 0;
  const end = steps.find((step) => isSound(text.slice(start, text.length - step), -1)) ?? 0;
  return text.slice(start, text.length - end);
}

/** Whether a word with a question mark shows a loss. @param {Uint8Array} bytes @param {number} from @param {number} to */
function hasLostLetter(bytes, from, to) {
  const part = bytes.subarray(0, to);
  for (let at = part.indexOf(QUESTION_MARK, from); at >= 0; at = part.indexOf(QUESTION_MARK, at + 1)) {
    const { start, end } = wordsAround(bytes, at, at);
    const sign = signOfLoss(decoder.decode(bytes.subarray(start, end)), contextOf(bytes, start, end));
    if (sign === "sure" || sign === "likely") return true;
    at = Math.max(at, end);
  }
  return false;
}

/** It takes UTF-8, and passes it on unchanged. @returns {import("../../files/pipeline.js").Stage & { sample: () => Sample }} */
export function sampler() {
  const backlog = createBacklog();
  /** A short text needs none. @type {ReturnType<typeof pairWatcher>} */
  let pairs;
  /** @type {Set<string>} */
  const cells = new Set();
  /** The sound ones, the odd ones, and those that show the commonest mistake. @type {Set<string>[]} */
  const stretches = [new Set(), new Set(), new Set()];
  /** @type {string[]} */
  let phrases = [];
  let [start, from, stride, untilNext] = ["", 0, PHRASE_BYTES, 0];
  let hasLoss = false;

  /** @param {Uint8Array} bytes @param {number} first @param {number} last @returns The end of what was kept. */
  function keep(bytes, first, last) {
    const { end, text, isCut } = wordsAround(bytes, first, last);
    const kind = isCut ? stretches[hasOddPair(text) ? 1 + Number(showsUsualMistake(text)) : 0] : cells;
    if (!isCut || kind.size < MOST_STRETCHES) kind.add(text);
    hasLoss ||= text.includes(REPLACEMENT_CHARACTER);
    return end;
  }

  /** @param {Uint8Array} bytes @param {number} to */
  function keepPhrases(bytes, to) {
    let next = from + untilNext;
    for (; next < to; next += stride) {
      const limit = Math.min(next + stride, to);
      let at = next;
      while (at < limit && bytes[at] < 0x80) at++;
      const phrase = at < limit ? wordsAround(bytes, at, at + PHRASE_BYTES) : null;
      if (phrase && !phrase.isCut && phrases.push(phrase.text) > MOST_PHRASES)
        [phrases, stride] = [phrases.filter((_, place) => place % 2 === 0), stride * 2];
    }
    untilNext = next - to;
  }

  /** Escapes and the like spell their pairs in ASCII. @param {Uint8Array} bytes @param {number} to */
  function keepEscaped(bytes, to) {
    const offset = Math.max(0, from - PHRASE_BYTES);
    const { text } = TRUE_LATIN_1.decode(bytes.subarray(offset, to + SHORT_TEXT / 4));
    for (const { 0: spelt, 1: japanese, 2: utf7, 3: bare, index } of text.matchAll(SPELT)) {
      const meant = japanese
        ? japanese.slice(0, 4)
        : utf7
          ? (decodeUtf7(utf7) ?? "")
          : unescaped(bare ? `\\${bare}` : spelt);
      if (offset + index < to && pairs.isNewWhenEscaped(meant))
        keep(bytes, offset + index, offset + index + spelt.length);
    }
  }

  /** @param {Uint8Array} more @param {boolean} isLast */
  function take(more, isLast) {
    let bytes = backlog.joinedWith(more);
    if (from === 0) {
      if (bytes.length <= 2 * SHORT_TEXT && !isLast) return backlog.keep(bytes);
      if (hasAt(bytes, UTF_8.bom)) bytes = bytes.subarray(UTF_8.bom.length);
      start = decoder.decode(bytes.subarray(0, startOfUtf8(bytes, Math.min(bytes.length, SHORT_TEXT))));
      if (bytes.length <= SHORT_TEXT) {
        hasLoss = hasLostLetter(bytes, 0, bytes.length);
        return;
      }
      pairs = pairWatcher();
    }
    // Only whole parts are taken until the end, so the sample does not depend on how the text was sliced.
    while (isLast ? from < bytes.length : from + 2 * SHORT_TEXT <= bytes.length) {
      const { end, places, mayHaveEscape } = pairs.scan(
        bytes,
        from,
        Math.min(from + SHORT_TEXT, bytes.length),
      );
      places.reduce((kept, at) => (at < kept ? kept : keep(bytes, at, at)), 0);
      keepPhrases(bytes, end);
      if (mayHaveEscape) keepEscaped(bytes, end);
      hasLoss ||= hasLostLetter(bytes, from, end);
      from = end;
    }
    backlog.keep(bytes.subarray(Math.max(0, from - SHORT_TEXT)));
    from = Math.min(from, SHORT_TEXT);
  }

  return {
    write(bytes) {
      take(bytes, false);
      return bytes;
    },
    end() {
      take(NO_BYTES, true);
      return NO_BYTES;
    },
    sample() {
      const all = [
        ...new Set([...phrases, ...cells, ...stretches.flatMap((kind) => [...kind].map(withSoundEnds))]),
      ];
      const text = [start, ...all].join("\n");
      return {
        start,
        cells: all,
        mayBeLost: hasLoss || start.includes(REPLACEMENT_CHARACTER),
        hasPlainEscapes: !MARKUP.test(start) && plainEscapes.edits(text, PLAIN_ESCAPES_STEP).length > 0,
      };
    },
  };
}
