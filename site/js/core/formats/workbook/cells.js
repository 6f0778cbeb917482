// Keeps a workbook's cells as lines of text for the repair, and turns the repaired lines back into cells.

import { utf8Of } from "../../encoding/bytes.js";
import { Refusal } from "../refusal.js";
import { copyOf } from "./xml.js";

/**
 * @typedef {{ sheet: string, reference: string, text: string, isResult: boolean }} Cell `isResult` marks a formula's.
 * @typedef {ReturnType<typeof packed>[]} Cells An object for each cell would take several times the room of its text.
 */

const CELLS_IN_BLOCK = 2 ** 13;
const LINE_END = /\r\n?|\n/g;

/** @param {Cell[]} cells */
function packed(cells) {
  const [lengths, referenceStarts] = [new Uint32Array(cells.length), new Uint32Array(cells.length + 1)];
  const areResults = new Uint8Array(cells.length);
  cells.forEach(({ text, reference, isResult }, at) => {
    lengths[at] = text.length;
    referenceStarts[at + 1] = referenceStarts[at] + reference.length;
    areResults[at] = Number(isResult);
  });
  const lines = utf8Of(`${cells.map(({ text }) => text).join("\n")}\n`);
  const references = cells.map(({ reference }) => reference).join("");
  return { lines, lengths, references, referenceStarts, areResults, sheets: cells.map(({ sheet }) => sheet) };
}

/** @param {Cells[number]} block @param {number} at */
const referenceIn = ({ references, referenceStarts }, at) =>
  references.slice(referenceStarts[at], referenceStarts[at + 1]);

export function cellPacker() {
  const [blocks, pending] = [/** @type {Cells} */ ([]), /** @type {Cell[]} */ ([])];
  return {
    /** @param {Cell} cell */
    add(cell) {
      if (pending.push(cell) === CELLS_IN_BLOCK) blocks.push(packed(pending.splice(0)));
    },
    end: () => (pending.length ? [...blocks, packed(pending)] : blocks),
  };
}

/** @param {Cells} cells @returns {Generator<Cell, undefined>} */
export function* eachCell(cells) {
  for (const block of cells) {
    const { lengths, sheets, areResults } = block;
    const lines = new TextDecoder("UTF-8", { ignoreBOM: true }).decode(block.lines);
    for (let at = 0, start = 0; at < lengths.length; start += lengths[at++] + 1) {
      const text = lines.slice(start, start + lengths[at]);
      yield { sheet: sheets[at], reference: referenceIn(block, at), text, isResult: areResults[at] > 0 };
    }
  }
}

/** Makes a function that gives the sheet and the cell of a line. @param {Cells} cells @returns {(line: number) => string} */
export function placesOf(cells) {
  /** The index of each line's cell, as far as lines have been asked for. @type {number[]} */
  const owners = [];
  const waiting = eachCell(cells);
  return (line) => {
    while (owners.length < line) {
      const [cell, index] = [waiting.next().value, (owners.at(-1) ?? -1) + 1];
      if (!cell) break;
      for (const _ of `${cell.text}\n`.match(LINE_END) ?? []) owners.push(index);
    }
    const [block, at] = [
      cells[Math.floor(owners[line - 1] / CELLS_IN_BLOCK)],
      owners[line - 1] % CELLS_IN_BLOCK,
    ];
    return block ? `${block.sheets[at]}!${referenceIn(block, at)}` : "";
  };
}

/**
 * @param {Cells} cells @param {import("../../files/pipeline.js").Chunks} repaired Their lines, after the repair.
 * @returns {Promise<Map<string, string>>} The new text of each text that has changed.
 */
export async function repairsIn(cells, repaired) {
  const decoder = new TextDecoder("UTF-8", { ignoreBOM: true });
  const [repairs, waiting] = [new Map(), eachCell(cells)];
  let [rest, cell] = ["", waiting.next().value];
  for await (const chunk of repaired) {
    rest += decoder.decode(chunk, { stream: true });
    let start = 0;
    for (; cell; cell = waiting.next().value) {
      const { text } = cell;
      // A cell with line breaks takes several lines.
      let end = rest.indexOf("\n", start);
      for (let own = text.indexOf("\n"); own >= 0 && end >= 0; own = text.indexOf("\n", own + 1))
        end = rest.indexOf("\n", end + 1);
      if (end < 0) break;
      const line = rest.slice(start, end);
      if (line !== text) repairs.set(copyOf(text), copyOf(line));
      start = end + 1;
    }
    rest = rest.slice(start);
  }
  if (rest || cell) throw new Refusal("format-would-break");
  return repairs;
}
