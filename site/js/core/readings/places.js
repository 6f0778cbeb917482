// A few places for each thing that can tell readings apart, wherever in the input it first occurs.

import { ESC } from "../encoding/sequences.js";
import { endsLine, endsWord, spanAround, wideSpanAround } from "./spans.js";
import { isStray } from "./utf8-counter.js";

/**
 * @import { Window } from "./survey.js"
 *
 * @typedef {object} Passage Some bytes of the input.
 * @property {Uint8Array} bytes
 * @property {number} offset Of the first.
 * @property {boolean} cutBefore Whether they begin inside a line.
 * @property {boolean} cutAfter
 *
 * @typedef {object} Sighting
 * @property {number} clue What was seen: a byte, STRAY plus a byte, UTF8_RUN plus a grade, or UTF16_BOUNDARY.
 * @property {number} at Its place among the passage's bytes.
 * @property {number} turn Among the places of its clue, from 0.
 * @property {number[]} lineEnds How many line feeds and carriage returns come before.
 *
 * @typedef {Passage & Sighting} Place
 */

/** A byte outside any UTF-8 sequence, in input that has some. */
export const STRAY = 0x100;
/** A run of UTF-8. Those that arise by chance must not use up the places of the others. */
export const UTF8_RUN = 0x200;
/** Where UTF-8 meets UTF-16LE. */
export const UTF16_BOUNDARY = 0x300;

const REACH = 36;
const MOST_PLACES = 8;
/** With this many places in all, a frequent byte needs no more than one. */
const CROWD = 400;
const OCCURRENCES_TRIED = 16;

/** More for what is frequent, so that it outweighs a freak. @param {number} count */
const placesDue = (count) => Math.min(count, MOST_PLACES, 2 + (Math.log2(count) >> 1));

/** @param {number} byte */
const isTelling = (byte) => byte > 0x7f || (byte < 0x20 && byte !== 0x09 && !endsLine(byte));

/** ISO-2022-JP leaves ASCII here; terminals write other escapes. @param {Uint8Array} bytes @param {number} at */
const isShift = (bytes, at) => bytes[at + 1] === 0x24 || (bytes[at + 1] === 0x28 && bytes[at + 2] > 0x42);

/**
 * The first, and then others from the last back, spread out if there are many.
 * @param {Window} window @param {number} clue A byte, or STRAY plus a byte. @param {number} count In the window.
 */
function occurrencesOf({ bytes, from, to }, clue, count) {
  const [found, byte] = [/** @type {number[]} */ ([]), clue % STRAY];
  let [at, last] = [bytes.indexOf(byte, from), bytes.lastIndexOf(byte, to - 1)];
  const stride = count > OCCURRENCES_TRIED ? Math.ceil((last - at) / OCCURRENCES_TRIED) : 1;
  while (at >= 0 && at <= last) {
    const counts = clue === ESC ? isShift(bytes, at) : clue < STRAY || isStray(bytes, at);
    if (counts) found.push(at);
    at = bytes.indexOf(byte, at + (counts ? stride : 1));
  }
  return [...found.slice(0, 1), ...found.slice(1).reverse()];
}

/** Enough to tell words apart, mostly. @param {Uint8Array} bytes @param {number} at */
function hashOfWord(bytes, at) {
  let hash = 0;
  for (const away of [-1, 1]) {
    for (let step = 1; step < 5 && !endsWord(bytes[at + away * step]); step++) {
      hash = (hash * 31 + bytes[at + away * step]) | 0;
    }
  }
  return hash;
}

export function placeKeeper() {
  /** @type {Place[]} */
  const places = [];
  /** The words in which each clue has been kept. @type {number[][]} */
  const words = [];
  /** @type {Place[]} */
  let unnumbered = [];

  /** @param {Window} window @param {number} clue @param {number} at @param {import("./spans.js").Span} [span] */
  function keep({ bytes, offset }, clue, at, span) {
    const { start, end, cutBefore, cutAfter } =
      span ?? wideSpanAround(bytes, at, REACH) ?? spanAround(bytes, at, endsLine, REACH);
    words[clue] ??= [];
    const turn = words[clue].push(hashOfWord(bytes, at)) - 1;
    unnumbered.push({
      bytes: bytes.slice(start, end),
      offset: offset + start,
      cutBefore,
      cutAfter,
      clue,
      at: at - start,
      turn,
      lineEnds: [],
    });
  }

  return {
    /** Each clue begins its turns at another of its places, so that the first turn covers all of the input. */
    places: () =>
      places.map((place) => ({ ...place, turn: (place.turn + place.clue) % words[place.clue].length })),
    keep,
    /** @param {number} clue */
    countOf: (clue) => words[clue]?.length ?? 0,

    /** New words first. @param {Window} window @param {number} clue @param {number} count In the window. @param {number} total So far. */
    look(window, clue, count, total) {
      words[clue] ??= [];
      const kept = words[clue];
      const isCrowded = places.length + unnumbered.length > CROWD && total > MOST_PLACES ** 2;
      // A frequent byte will come again, and its places should not all lie in a file's heading.
      const canWait = count > OCCURRENCES_TRIED && window.to < window.bytes.length;
      const due = Math.min(isCrowded ? 1 : placesDue(total), canWait ? kept.length + 2 : MOST_PLACES);
      if (kept.length >= due || !isTelling(clue % STRAY)) return;
      const repeats = [];
      for (const at of occurrencesOf(window, clue, count)) {
        if (kept.includes(hashOfWord(window.bytes, at))) repeats.push(at);
        else if (kept.length < due) keep(window, clue, at);
      }
      for (const at of repeats.slice(0, due - kept.length)) keep(window, clue, at);
    },

    /** Gives the window's places their lines. @param {Window} window @param {number[]} lineEnds Before it. */
    number({ bytes, offset, from }, [feeds, returns]) {
      let done = from;
      for (const place of unnumbered.sort((a, b) => a.offset - b.offset)) {
        const start = place.offset - offset;
        // A passage may begin in the margin, before the part that the totals lead up to.
        const sign = start < done ? -1 : 1;
        for (let at = Math.min(start, done), end = Math.max(start, done); at < end; at++) {
          if (bytes[at] === 0x0a) feeds += sign;
          else if (bytes[at] === 0x0d) returns += sign;
        }
        done = start;
        place.lineEnds = [feeds, returns];
        places.push(place);
      }
      unnumbered = [];
    },
  };
}
