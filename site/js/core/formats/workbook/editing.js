// Writes repaired text into the XML of a workbook's parts. Everything between the repaired strings is copied.

import { utf8Of } from "../../encoding/bytes.js";
import { SPAN_KINDS, withLineBreaks } from "./reading.js";
import { splitLikeRuns, textOfRuns } from "./runs.js";
import { escapeXml, unescapeXml, windowsOf } from "./xml.js";

/** @import { Part, Span, Workbook } from "./reading.js" */

/**
 * Yields each window of a part with its edits, in order. The `text` of an edit is the markup to write.
 * @param {Workbook} workbook @param {Part} part @param {Map<string, string>} repairs
 */
async function* windowsWithEdits({ spans: all, recalculation }, part, repairs) {
  const spans = all.get(part.path) ?? [];
  const waiting = recalculation?.path === part.path ? [recalculation.edit] : [];
  if (!spans.length && !waiting.length) return;
  let next = 0;
  for await (const { xml, offset } of windowsOf(part.chunks())) {
    const edits = waiting[0]?.start < offset + xml.length ? waiting.splice(0) : [];
    /** @type {Span[]} */
    let runs = [];
    for (; next < spans.length && spans[next] < offset + xml.length; next += 3) {
      const start = spans[next];
      const end = spans[next + 1];
      const isAttribute = spans[next + 2] === SPAN_KINDS.attribute;
      const text = unescapeXml(xml.slice(start - offset, end - offset));
      runs.push({ start, end, text: isAttribute ? withLineBreaks(text) : text });
      if (spans[next + 2] === SPAN_KINDS.earlierRun) continue;
      const repaired = repairs.get(textOfRuns(runs));
      if (repaired !== undefined)
        splitLikeRuns(runs, repaired).forEach((piece, index) => {
          const { start, end, text } = runs[index];
          if (piece !== text) edits.push({ start, end, text: escapeXml(piece, isAttribute) });
        });
      runs = [];
    }
    yield { xml, offset, edits: edits.sort((a, b) => a.start - b.start) };
  }
}

/** @param {Parameters<typeof windowsWithEdits>} job */
export async function hasEdits(...job) {
  for await (const { edits } of windowsWithEdits(...job)) if (edits.length) return true;
  return false;
}

/** @param {Parameters<typeof windowsWithEdits>} job */
export async function* editedPart(...job) {
  for await (const { xml, offset, edits } of windowsWithEdits(...job)) {
    let [output, done] = ["", 0];
    for (const { start, end, text } of edits) {
      // A line break in a table's heading keeps the escape that its writer chose.
      const lineBreak = text.includes("&#10;") && /_x000a_/i.exec(xml.slice(start - offset, end - offset));
      output += xml.slice(done, start - offset) + (lineBreak ? text.replaceAll("&#10;", lineBreak[0]) : text);
      done = end - offset;
    }
    yield utf8Of(output + xml.slice(done));
  }
}
