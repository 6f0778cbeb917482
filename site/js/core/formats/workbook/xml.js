// A small XML reader for workbooks. It reports where each element lies, so that the rest can be copied unchanged.

import { toHex, utf8Of } from "../../encoding/bytes.js";
import { Refusal } from "../refusal.js";

/**
 * @typedef {{ xml: string, offset: number }} Window A piece of a part, and how many characters come before it.
 *
 * @typedef {object} Element
 * @property {string} name Its name without the namespace prefix.
 * @property {string} xml The window in which it opens. Its positions are within this.
 * @property {number} offset The window's offset.
 * @property {number} start Where its content begins.
 * @property {number} end Where its content ends.
 * @property {number} attributesAt
 * @property {Element | null} parent
 */

const IS_IN_NAME = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w.:-]/.test(String.fromCharCode(code))),
);
const UP_TO_LAST_RECORD = /^.*<\/(?:\w+:)?(?:row|si)>/s;
const REST_OF_TAG = /(?:\s+[^\s<>="']+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*\/?>/y;
const NOT_AN_ELEMENT = /<(?:!--.*?-->|\?.*?\?>|!\[CDATA\[.*?\]\]>)/sy;
const [SLASH, COLON, END_OF_TAG, EXCLAMATION, QUESTION] = utf8Of("/:>!?");
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
/** Excel escapes a control as `_x0081_`. Escapes of ASCII are left as they are, because garbling never involves them. */
const ESCAPES =
  /<!\[CDATA\[([\s\S]*?)\]\]>|<!--[\s\S]*?-->|&(?:#x([\da-fA-F]+)|#(\d+)|(\w+));|_x005F_x|_x(?!00[0-7]|[dD][89a-fA-F])([\da-fA-F]{4})_|\r\n?/g;

export const damaged = () => new Refusal("workbook-damaged");

/** A slice keeps the whole of its string in memory. Adding to it makes the browser copy it. @param {string} slice */
export const copyOf = (slice) => ` ${slice}`.slice(1);

/**
 * Decodes a part in windows that end after a row or a shared string, so that a large sheet is never held whole.
 * @param {import("../../files/pipeline.js").Chunks} chunks @returns {AsyncGenerator<Window>}
 */
export async function* windowsOf(chunks) {
  const decoder = new TextDecoder("UTF-8", { fatal: true, ignoreBOM: true });
  /** @param {Uint8Array} [chunk] */
  function decode(chunk) {
    try {
      return decoder.decode(chunk, { stream: Boolean(chunk) });
    } catch {
      throw damaged();
    }
  }
  let [rest, offset] = ["", 0];
  for await (const chunk of chunks) {
    const text = decode(chunk);
    const cut = UP_TO_LAST_RECORD.exec(text)?.[0].length ?? 0;
    if (cut) {
      yield { xml: rest + text.slice(0, cut), offset };
      [rest, offset] = ["", offset + rest.length + cut];
    }
    rest += text.slice(cut);
  }
  yield { xml: rest + decode(), offset };
}

/** Returns where a pattern ends. `test` is used because a match object for each tag would be slow. @param {RegExp} pattern @param {string} xml @param {number} at */
function endOf(pattern, xml, at) {
  pattern.lastIndex = at;
  if (!pattern.test(xml)) throw damaged();
  return pattern.lastIndex;
}

/**
 * @param {Window} window @param {Element | null} open The innermost element that earlier windows left open.
 * @param {(element: Element) => void} visit @returns {Element | null} The one that this window leaves open.
 */
function walkWindow({ xml, offset }, open, visit) {
  for (let at = xml.indexOf("<"), next = 0; at >= 0; at = xml.indexOf("<", next)) {
    const first = xml.charCodeAt(at + 1);
    if (first === EXCLAMATION || first === QUESTION) {
      next = endOf(NOT_AN_ELEMENT, xml, at);
      continue;
    }
    let nameAt = at + (first === SLASH ? 2 : 1);
    let attributesAt = nameAt;
    for (; IS_IN_NAME[xml.charCodeAt(attributesAt)]; attributesAt++)
      if (xml.charCodeAt(attributesAt) === COLON) nameAt = attributesAt + 1;
    const name = xml.slice(nameAt, attributesAt);
    next =
      xml.charCodeAt(attributesAt) === END_OF_TAG ? attributesAt + 1 : endOf(REST_OF_TAG, xml, attributesAt);
    if (first !== SLASH) {
      open = { name, xml, offset, start: next, end: next, attributesAt, parent: open };
      if (xml.charCodeAt(next - 2) !== SLASH) continue;
    }
    if (open?.name !== name) throw damaged();
    if (first === SLASH) open.end = at;
    visit(open);
    open = open.parent;
  }
  return open;
}

/** Calls `visit` with each element of a part as it closes. @param {AsyncIterable<Window>} windows @param {(element: Element) => void} visit */
export async function walk(windows, visit) {
  let [open, hasElements] = [/** @type {Element | null} */ (null), false];
  for await (const window of windows) {
    open = walkWindow(window, open, visit);
    hasElements ||= /<\w/.test(window.xml);
  }
  if (open || !hasElements) throw damaged();
}

/** Turns the content of an element or attribute into the text that it stands for. @param {string} written */
export const unescapeXml = (written) =>
  !/[<&_\r]/.test(written)
    ? written
    : written.replace(ESCAPES, (all, data, hex, decimal, entity, excel) => {
        const point = decimal ? Number(decimal) : Number.parseInt(hex ?? excel, 16);
        if (point > 0x10ffff || (entity && !Object.hasOwn(ENTITIES, entity))) throw damaged();
        if (point >= 0) return String.fromCodePoint(point);
        return data ?? ENTITIES[entity] ?? (all[0] === "_" ? all : all[0] === "<" ? "" : "\n");
      });

/** @param {string} text @param {boolean} [isAttribute] */
export const escapeXml = (text, isAttribute) =>
  text
    .replace(isAttribute ? /[&<>"'\t\r\n]/g : /[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\0-\b\v\f\x0e-\x1f\ufffe\uffff]/g, (each) => `_x${toHex(each.charCodeAt(0), 4)}_`);

/** Makes a function that finds one attribute of an element. @param {string} name A pattern. */
export function attributeNamed(name) {
  const pattern = new RegExp(
    String.raw`(?:\s+[^\s=>]+\s*=\s*(?:"[^"]*"|'[^']*'))*?\s+${name}\s*=\s*["']`,
    "y",
  );
  /** @param {Element} element */
  return ({ xml, attributesAt }) => {
    pattern.lastIndex = attributesAt;
    if (!pattern.test(xml)) return null;
    const start = pattern.lastIndex;
    const end = xml.indexOf(xml[start - 1], start);
    return { written: xml.slice(start, end), start, end };
  };
}
