// Writes repaired text into the XML of a workbook's parts. Everything between the repaired strings is copied.

import { utf8Of } from "../../encoding/bytes.js";
import { SPAN_KINDS, withLineBreaks } from "./reading.js";
import { splitLikeRuns, textOfRuns } from "./runs.js";
import { escapeXml, unescapeXml, windowsOf } from "./xml.js";

/** @import { Part, Span, Workbook } from "./reading.js" */

/**
 * Lists the edits of one window. The `text` of each is the markup to write.
 * @param {import("./xml.js").Window} window @param {number[]} spans Those within it. @param {Map<string, string>} repairs
 */
function editsIn({ xml, offset }, spans, repairs) {
  let [edits, runs] = [/** @type {Span[]} */ ([]), /** @type {Span[]} */ ([])];
  for (let at = 0; at < spans.length; at += 3) {
    const isAttribute = spans[at + 2] === SPAN_KINDS.attribute;
    const text = unescapeXml(xml.slice(spans[at] - offset, spans[at + 1] - offset));
    runs.push({ start: spans[at], end: spans[at + 1], text: isAttribute ? withLineBreaks(text) : text });
    if (spans[at + 2] === SPAN_KINDS.earlierRun) continue;
    const repaired = repairs.get(textOfRuns(runs));
    if (repaired !== undefined)
      splitLikeRuns(runs, repaired).forEach((piece, index) => {
        const { start, end, text } = runs[index];
        if (piece !== text) edits.push({ start, end, text: escapeXml(piece, isAttribute) });
      });
    runs = [];
  }
  return edits;
}

/**
 * Yields each window of a part with its edits, in order.
 * @param {Workbook} workbook @param {Part} part @param {Map<string, string>} repairs
 */
async function* windowsWithEdits({ spans: all, recalculation }, part, repairs) {
  const spans = all.get(part.path) ?? [];
  const waiting = recalculation?.path === part.path ? [recalculation.edit] : [];
  if (!spans.length && !waiting.length) return;
  let next = 0;
  for await (const window of windowsOf(part.chunks())) {
    const [first, limit] = [next, window.offset + window.xml.length];
    while (next < spans.length && spans[next] < limit) next += 3;
    const edits = editsIn(window, spans.slice(first, next), repairs);
    if (waiting[0]?.start < limit) edits.push(...waiting.splice(0));
    yield { ...window, edits: edits.sort((a, b) => a.start - b.start) };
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
