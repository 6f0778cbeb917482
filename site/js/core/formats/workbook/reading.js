// Reads the text of an .xlsx, and the names and formulas that may depend on how that text is spelt.
// The format is ECMA-376 part 1, sections 18.2 to 18.5.

import { Refusal } from "../refusal.js";
import { cellPacker } from "./cells.js";
import { textOfRuns } from "./runs.js";
import { attributeNamed, copyOf, damaged, unescapeXml, walk, windowsOf } from "./xml.js";

/**
 * @import { Element } from "./xml.js"
 * @typedef {{ path: string, size: number, chunks: () => import("../../files/pipeline.js").Chunks }} Part A file of the zip.
 * @typedef {{ start: number, end: number, text: string }} Span Some text, and where it is written in its part.
 * @typedef {number[]} Spans Three numbers for each: its start, its end and its kind. Its text is read again to edit it.
 * @typedef {{ place: string, text: string, sheet?: string, range?: string }} Formula `range` is the cells that share it.
 *
 * @typedef {object} Workbook
 * @property {import("./cells.js").Cells} cells The cells that hold text.
 * @property {Map<string, Spans>} spans Every string that changes with a cell of the same text, by the path of its part.
 * @property {string[]} sheets Their names.
 * @property {string[]} names The names of ranges and tables.
 * @property {string[][]} headings The column names of each table.
 * @property {string[]} pivotFields
 * @property {Formula[]} formulas
 * @property {{ path: string, edit: Span }} [recalculation] The markup that asks for recalculation on loading.
 */

/** All the text of a workbook's cells is held in memory, so its size is limited. */
const MAX_XML_BYTES = 2 ** 28;
/** A string with several styles is written as several runs. */
export const SPAN_KINDS = { earlierRun: 0, lastRun: 1, attribute: 2 };
const FORMULAS = /^(?:f|formula[12]?|definedName|calculatedColumnFormula|totalsRowFormula)$/;
/** The settings for calculation, and the elements that the schema puts just before them. */
const CALCULATION_OR_BEFORE = /^(?:sheets|functionGroups|externalReferences|definedNames|calcPr)$/;
const [NAME, TYPE, REFERENCE, RANGE] = ["name", "t", "r", "ref"].map(attributeNamed);
const [TOTALS_LABEL, VALUE, FULL_CALCULATION] = ["totalsRowLabel", "val", "fullCalcOnLoad"].map(
  attributeNamed,
);
const [OWN_ID, KIND, TARGET, LINK] = ["Id", "Type", "Target", "[\\w.-]+:id"].map(attributeNamed);

/** @param {ReturnType<typeof NAME>} attribute */
const valueIn = (attribute) => unescapeXml(attribute?.written ?? "");

/** A table spells a heading's line break as an escape, where the cell has the character. @param {string} name */
export const withLineBreaks = (name) => name.replace(/_x000a_/gi, "\n");

/** @param {Element} element @param {{ start: number, end: number }} [place] An attribute's. @returns {Span} */
function spanOf(element, { start, end } = element) {
  const { xml, offset } = element;
  return { start: offset + start, end: offset + end, text: unescapeXml(xml.slice(start, end)) };
}

/** Records where the runs of one string are, and returns its text. @param {Spans} spans @param {Span[]} runs */
function recordString(spans, runs) {
  for (let at = 0; at < runs.length; at++)
    spans.push(
      runs[at].start,
      runs[at].end,
      at === runs.length - 1 ? SPAN_KINDS.lastRun : SPAN_KINDS.earlierRun,
    );
  return textOfRuns(runs);
}

/** A `t` inside `rPh` is a reading aid for Japanese, and not part of the text. @param {Element} element */
const isRun = ({ name, parent }) => name === "t" && parent?.name !== "rPh";

/** Returns the column after this one, such as AA after Z. @param {string} letters @returns {string} */
function nextColumn(letters) {
  if (!letters) return "A";
  const [rest, last] = [letters.slice(0, -1), letters.charCodeAt(letters.length - 1)];
  return letters.endsWith("Z") ? `${nextColumn(rest)}A` : rest + String.fromCharCode(last + 1);
}

/** Reads parts by name, and remembers the strings of each. @param {Part[]} parts */
function packageOf(parts) {
  // The names of parts are compared without case.
  const byName = new Map(parts.map((part) => [part.path.replaceAll("\\", "/").toLowerCase(), part]));
  /** @type {Workbook["spans"]} */
  const spans = new Map();
  let total = 0;

  /** Walks through one part, and returns its path. @param {string} name @param {(spans: Spans) => (element: Element) => void} newVisitor */
  async function read(name, newVisitor) {
    const part = byName.get(name.toLowerCase());
    if (!part) throw damaged();
    total += part.size;
    if (total > MAX_XML_BYTES) throw new Refusal("workbook-too-large", { size: MAX_XML_BYTES / 2 ** 20 });
    /** @type {Spans} */
    const own = [];
    spans.set(part.path, own);
    await walk(windowsOf(part.chunks()), newVisitor(own));
    return part.path;
  }

  /** Lists the parts that a part refers to. @param {string} path Empty for the package itself. */
  async function linksOf(path) {
    const list = path.replace(/[^/]*$/, "_rels/$&.rels");
    /** @type {{ id: string, kind: string, path: string }[]} */
    const links = [];
    if (!byName.has(list.toLowerCase())) return links;
    await read(list, () => (element) => {
      const kind = valueIn(KIND(element)).replace(/.*\//, "");
      const folders = path.split("/").slice(0, -1);
      const target = valueIn(TARGET(element));
      if (target.startsWith("/")) folders.length = 0;
      for (const step of target.split("/")) {
        if (step === "..") folders.pop();
        else if (step && step !== ".") folders.push(step);
      }
      links.push({ id: valueIn(OWN_ID(element)), kind, path: folders.join("/") });
    });
    return links;
  }

  return { read, linksOf, spans };
}

/** @param {Spans} spans @param {string[]} shared Receives their texts. */
function sharedStringsVisitor(spans, shared) {
  /** @type {Span[]} */
  const runs = [];
  return (/** @type {Element} */ element) => {
    if (isRun(element)) runs.push(spanOf(element));
    else if (element.name === "si") shared.push(recordString(spans, runs.splice(0)));
  };
}

/** Reads an element that is not a cell: a formula, a table, a column or a filter. @param {Workbook} workbook @param {Spans} spans @param {string} sheet @param {Element} element */
function visitOther(workbook, spans, sheet, element) {
  const { name } = element;
  if (FORMULAS.test(name))
    workbook.formulas.push({ place: sheet, sheet, text: copyOf(spanOf(element).text) });
  else if (name === "table") workbook.names.push(valueIn(NAME(element)));
  // Column names, the labels of totals and the values of filters all repeat the text of a cell.
  const copies =
    name === "tableColumn" ? [NAME, TOTALS_LABEL] : /^(?:customF|f)ilter$/.test(name) ? [VALUE] : [];
  for (const attribute of copies.flatMap((find) => find(element) ?? [])) {
    const { start, end } = spanOf(element, attribute);
    spans.push(start, end, SPAN_KINDS.attribute);
  }
  if (name === "tableColumn") workbook.headings.at(-1)?.push(withLineBreaks(valueIn(NAME(element))));
}

/** @param {Workbook} workbook @param {Spans} spans @param {string} sheet @param {string[]} shared @param {ReturnType<typeof cellPacker>} cells */
function sheetVisitor(workbook, spans, sheet, shared, cells) {
  /** @type {Span[]} */
  const runs = [];
  /** @type {Element | null} */
  let value = null;
  let [isResult, row, previous] = [false, 0, ""];

  /** A cell or a row need not give its position if it follows the previous one. @param {Element} cell */
  const referenceOf = (cell) =>
    REFERENCE(cell)?.written ??
    nextColumn(previous.replace(/\d+/, "")) + ((cell.parent && REFERENCE(cell.parent)?.written) ?? row + 1);

  /** @param {Element} cell */
  function textIn(cell) {
    const type = TYPE(cell)?.written;
    if (value && type === "s") {
      const text = shared[Number(value.xml.slice(value.start, value.end))];
      if (text === undefined) throw damaged();
      return text;
    }
    const own = type === "inlineStr" ? runs : value && type === "str" ? [spanOf(value)] : null;
    return own && recordString(spans, own);
  }

  return (/** @type {Element} */ element) => {
    const { name, parent } = element;
    if (name === "v") value = element;
    else if (name === "c") {
      const text = textIn(element);
      previous = referenceOf(element);
      if (text) cells.add({ sheet, reference: previous, text, isResult });
      if (runs.length) runs.length = 0;
      value = null;
      isResult = false;
    } else if (isRun(element)) runs.push(spanOf(element));
    else if (name === "row") [row, previous] = [Number(REFERENCE(element)?.written ?? row + 1), ""];
    else if (name === "f" && parent?.name === "c") {
      const [reference, text] = [referenceOf(parent), copyOf(spanOf(element).text)];
      const range = RANGE(element)?.written ?? reference;
      if (text) workbook.formulas.push({ place: `${sheet}!${reference}`, sheet, range, text });
      isResult = true;
    } else if (name !== "is") visitOther(workbook, spans, sheet, element);
  };
}

/** Returns the edit that sets `fullCalcOnLoad`. @param {Element} element `calcPr`, or the element that it would follow. @returns {Span} */
function recalculationAt(element) {
  const { name, xml, offset, attributesAt, start, end } = element;
  const existing = FULL_CALCULATION(element);
  if (existing) return { ...spanOf(element, existing), text: "1" };
  const opening = xml.slice(xml.lastIndexOf("<", attributesAt), attributesAt - name.length);
  const after = xml[start - 2] === "/" ? start : xml.indexOf(">", end) + 1;
  const at = offset + (name === "calcPr" ? attributesAt : after);
  const attribute = ' fullCalcOnLoad="1"';
  return { start: at, end: at, text: name === "calcPr" ? attribute : `${opening}calcPr${attribute}/>` };
}

/** @param {Part[]} parts @returns {Promise<Workbook>} */
export async function readWorkbook(parts) {
  const { read, linksOf, spans } = packageOf(parts);
  const main = (await linksOf("")).find(({ kind }) => kind === "officeDocument")?.path ?? "";
  const links = await linksOf(main);
  /** @type {Workbook} */
  const workbook = { cells: [], spans, sheets: [], names: [], headings: [], pivotFields: [], formulas: [] };
  const strings = links.find(({ kind }) => kind === "sharedStrings");
  const [shared, cells] = [/** @type {string[]} */ ([]), cellPacker()];
  if (strings) await read(strings.path, (own) => sharedStringsVisitor(own, shared));

  const [sheets, edits] = [/** @type {Element[]} */ ([]), /** @type {Span[]} */ ([])];
  const mainPath = await read(main, () => (element) => {
    const name = valueIn(NAME(element));
    if (element.name === "sheet") sheets.push(element);
    if (element.parent?.name === "workbook" && CALCULATION_OR_BEFORE.test(element.name))
      edits.push(recalculationAt(element));
    if (element.name !== "definedName") return;
    workbook.names.push(name);
    workbook.formulas.push({ place: name, text: spanOf(element).text });
  });
  for (const element of sheets) {
    const [sheet, link] = [valueIn(NAME(element)), links.find(({ id }) => id === valueIn(LINK(element)))];
    workbook.sheets.push(sheet);
    if (link?.kind !== "worksheet") continue;
    await read(link.path, (own) => sheetVisitor(workbook, own, sheet, shared, cells));
    for (const { path } of (await linksOf(link.path)).filter(({ kind }) => kind === "table")) {
      workbook.headings.push([]);
      await read(path, (own) => (element) => visitOther(workbook, own, sheet, element));
    }
  }
  for (const { path } of links.filter(({ kind }) => kind === "pivotCacheDefinition")) {
    await read(path, () => (element) => {
      if (element.name === "cacheField") workbook.pivotFields.push(valueIn(NAME(element)));
    });
  }
  workbook.cells = cells.end();
  const edit = edits.at(-1);
  return edit && workbook.formulas.length
    ? { ...workbook, recalculation: { path: mainPath, edit } }
    : workbook;
}
