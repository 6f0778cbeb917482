// What each distinct word of a text becomes, as a hash table from bytes to bytes. Examining fills it, and Save only
// looks words up in it. Nearly all the time of a long repair is spent here, so it moves four bytes at a time.

import { withRoom } from "../../encoding/bytes.js";

/**
 * @typedef {object} StoredList Plain data, which is quick to pass between a page and its workers.
 * @property {Int32Array} slots For each hash, the place of an entry, or 0.
 * @property {Int32Array} entries Each is a header, then the word, then what it becomes.
 */

/** The fields of a header. */
const [HASH, KEY_LENGTH, OUTPUT_LENGTH, FLAGS, USES, ROW, HEADER] = [0, 1, 2, 3, 4, 5, 6];
const GOLDEN_RATIO = 0x9e3779b1;

/** How many elements hold so many bytes. @param {number} length */
const elementsFor = (length) => (length + 3) >> 2;

/**
 * An entry is known by its place. Whatever is read or written must have four bytes to spare at its end.
 * @param {StoredList} [stored] It is copied, and not changed.
 */
export function createWordList(stored = { slots: new Int32Array(16), entries: new Int32Array(1) }) {
  let [slots, entries] = [stored.slots.slice(), stored.entries.slice()];
  let bytes = new Uint8Array(entries.buffer);
  let [free, count] = [entries.length, slots.reduce((sum, entry) => sum + Math.sign(entry), 0)];
  /** Of the word that was last looked for. */
  let [hash, slot] = [0, 0];

  function doubleSlots() {
    const earlier = slots;
    slots = new Int32Array(2 * earlier.length);
    for (const entry of earlier) {
      let at = entries[entry + HASH] & (slots.length - 1);
      while (slots[at] > 0) at = (at + 1) & (slots.length - 1);
      slots[at] = entry;
    }
  }

  return {
    /** Gives a word's entry, or 0. @param {DataView} input @param {number} start @param {number} end */
    find(input, start, end) {
      const last = end - ((end - start) & 3);
      const tail = input.getInt32(last, true) & ((1 << (8 * (end - last))) - 1);
      let mixed = Math.imul(tail, GOLDEN_RATIO);
      for (let at = start; at < last; at += 4)
        mixed = Math.imul(mixed ^ (mixed >>> 15) ^ input.getInt32(at, true), GOLDEN_RATIO);
      hash = mixed ^ (mixed >>> 15);
      for (slot = hash & (slots.length - 1); slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
        const entry = slots[slot];
        if (entries[entry + HASH] !== hash || entries[entry + KEY_LENGTH] !== end - start) continue;
        let at = start;
        let place = entry + HEADER;
        for (; at < last && input.getInt32(at, true) === entries[place]; place++) at += 4;
        if (at === last && (last === end || tail === entries[place])) return entry;
      }
      return 0;
    },

    /** Gives the word that was last looked for a new entry. @param {Uint8Array} word @param {Uint8Array} output @param {number} flags */
    put(word, output, flags) {
      const entry = free;
      free += HEADER + elementsFor(word.length) + elementsFor(output.length);
      if (free > entries.length) {
        entries = withRoom(entries, free);
        bytes = new Uint8Array(entries.buffer);
      }
      entries[entry + HASH] = hash;
      entries[entry + KEY_LENGTH] = word.length;
      entries[entry + OUTPUT_LENGTH] = output.length;
      entries[entry + FLAGS] = flags;
      bytes.set(word, 4 * (entry + HEADER));
      bytes.set(output, 4 * (entry + HEADER + elementsFor(word.length)));
      slots[slot] = entry;
      if (++count > slots.length / 2) doubleSlots();
      return entry;
    },

    /** Writes what a word becomes, counts the use, and gives the place after it. @param {number} entry @param {DataView} output @param {number} start */
    write(entry, output, start) {
      const end = start + entries[entry + OUTPUT_LENGTH];
      let place = entry + HEADER + elementsFor(entries[entry + KEY_LENGTH]);
      for (let at = start; at < end; at += 4) output.setInt32(at, entries[place++], true);
      entries[entry + USES]++;
      return end;
    },

    /** @param {number} entry @param {number} row Its row in the report. */
    setRow(entry, row) {
      entries[entry + ROW] = row;
    },

    rowOf: (/** @type {number} */ entry) => entries[entry + ROW],
    flagsOf: (/** @type {number} */ entry) => entries[entry + FLAGS],
    usesOf: (/** @type {number} */ entry) => entries[entry + USES],
    outputLengthOf: (/** @type {number} */ entry) => entries[entry + OUTPUT_LENGTH],
    wordOf: (/** @type {number} */ entry) =>
      bytes.subarray(4 * (entry + HEADER), 4 * (entry + HEADER) + entries[entry + KEY_LENGTH]),
    outputOf(/** @type {number} */ entry) {
      const start = 4 * (entry + HEADER + elementsFor(entries[entry + KEY_LENGTH]));
      return bytes.subarray(start, start + entries[entry + OUTPUT_LENGTH]);
    },
    /** @returns {StoredList} */
    stored: () => ({ slots, entries: entries.slice(0, free) }),
  };
}

/** @typedef {ReturnType<typeof createWordList>} WordList */
