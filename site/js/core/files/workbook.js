// Opens a workbook's zip, passes its cells through the repair as lines of text, and packs a zip that is otherwise the same.

import { listed } from "../formats/notes.js";
import { Refusal } from "../formats/refusal.js";
import { placesOf, repairsIn } from "../formats/workbook/cells.js";
import { duplicateHeadings, findRepairable } from "../formats/workbook/dependencies.js";
import { editedPart, hasEdits } from "../formats/workbook/editing.js";
import { readWorkbook } from "../formats/workbook/reading.js";
import { damaged } from "../formats/workbook/xml.js";
import { collect, drain, through } from "./pipeline.js";
import { slicesOf } from "./slices.js";
import { crc32 } from "./zip/crc.js";
import { openZip } from "./zip/reader.js";
import { DEFLATED } from "./zip/records.js";
import { bodyOf, zipWriter } from "./zip/writer.js";

/**
 * @import { Line, Note, Report } from "../formats/notes.js"
 * @import { Chunks } from "./pipeline.js"
 */

/** @param {Blob} content */
async function read(content) {
  try {
    const folder = await openZip(content);
    const entries = folder.sources();
    const workbook = await readWorkbook(entries);
    // The other entries are copied without being unpacked, so damage in them would go unseen.
    for (const entry of entries) if (!workbook.spans.has(entry.path)) await entry.check();
    const { cells, ...notes } = findRepairable(workbook);
    const lines = cells.map((block) => block.lines);
    return { content, folder, entries, workbook: { ...workbook, cells }, lines, ...notes };
  } catch (error) {
    // The advice for a zip, to unpack it, would not help.
    throw error instanceof Refusal && error.kind.startsWith("zip-") ? damaged() : error;
  }
}

/**
 * The last workbook is remembered, because examining, the dry run and saving each open the file anew.
 * @type {{ key: string, kept: WeakRef<Awaited<ReturnType<typeof read>>> } | undefined}
 */
let last;

/** @param {() => Chunks} chunks */
async function open(chunks) {
  let [size, crc] = [0, 0];
  for await (const chunk of chunks()) [size, crc] = [size + chunk.length, crc32(chunk, crc)];
  const key = `${size} ${crc}`;
  const opened = (last?.key === key && last.kept.deref()) || (await read(await collect(chunks())));
  last = { key, kept: new WeakRef(opened) };
  return opened;
}

/** The workbook is read once, when it is first needed. @param {() => Chunks} chunks */
export function workbookOf(chunks) {
  /** @type {Awaited<ReturnType<typeof open>> | undefined} */
  let opened;
  /** @type {ReturnType<typeof placesOf> | undefined} */
  let places;
  return {
    async *text() {
      opened ??= await open(chunks);
      yield* opened.lines;
    },

    /** @param {number} line */
    placeOf(line) {
      places ??= opened && placesOf(opened.workbook.cells);
      return places?.(line) || null;
    },

    /** @param {import("../formats/format.js").Job} job @param {Report} report */
    async *rewritten({ repairer, earlierReport }, report) {
      opened ??= await open(chunks);
      const { content, folder, entries, workbook, lines, stillGarbled, untraced } = opened;
      /** Adds the note if it has any lines to list. @param {Note} note @param {Line[]} found */
      const tell = (note, found) => found.length && report.notes.push({ ...note, ...listed(found) });
      tell({ key: "workbook-kept", needsLook: true }, stillGarbled);
      if (!repairer) return yield* slicesOf(content);
      tell({ key: "fixed-cuts", needsLook: true }, untraced);
      report.notes.push({ key: "workbook-repaired" });
      // The visitor's own spelling of a heading can make it a duplicate, and Excel does not open such a table.
      report.dependsOnText = workbook.headings.length > 0;
      const repaired = through(lines, [repairer]);
      if (!earlierReport && !report.dependsOnText) return await drain(repaired);
      const repairs = await repairsIn(workbook.cells, repaired);
      const duplicates = duplicateHeadings(workbook.headings, repairs).map((text) => ({ place: "", text }));
      tell({ key: "duplicate-headings", holdsSave: true }, duplicates);
      // A dry run needs only the report.
      if (!earlierReport) return;
      if (!repairs.size) return yield* slicesOf(content);
      const zip = zipWriter();
      for (const entry of entries) {
        const isEdited = await hasEdits(workbook, entry, repairs);
        const body = isEdited ? bodyOf(editedPart(workbook, entry, repairs), DEFLATED) : entry.untouched();
        zip.add(entry.path, entry.details, await body);
      }
      yield* slicesOf(new Blob(/** @type {BlobPart[]} */ (zip.end(folder.comment))));
    },
  };
}
