// Reads and writes the records of a zip file. Their layouts, from PKWARE's APPNOTE.TXT, are in data/zip-records.json.

import RECORDS from "../../../../../data/zip-records.json" with { type: "json" };

/** Each field's name and width, in order. Numbers are little-endian. @typedef {Record<string, number>} Layout */

export const STORED = 0;
export const DEFLATED = 8;
export const UTF8_FLAG = 1 << 11;
export const UNIX = 3;
/** A name or a comment has at most this many bytes. */
export const LONGEST_TEXT = 0xffff;

export const MAGIC = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator: 0x07064b50,
};
export const EXTRA_IDS = {
  zip64: 0x0001,
  ntfsTimes: 0x000a,
  unixTimes: 0x5455,
  unicodeComment: 0x6375,
  unicodePath: 0x7075,
};

/** @param {Layout} layout */
export const lengthOf = (layout) => Object.values(layout).reduce((sum, width) => sum + width, 0);

/**
 * A field that lies past the end of the bytes is NaN, which passes no check.
 * @template {Layout} L @param {L} layout @param {Uint8Array} bytes @param {number} [at]
 */
export function unpack(layout, bytes, at = 0) {
  /** @type {Record<string, number>} */
  const fields = {};
  for (const name in layout) {
    let value = 0;
    for (let place = layout[name] - 1; place >= 0; place--) value = 256 * value + bytes[at + place];
    fields[name] = value;
    at += layout[name];
  }
  return /** @type {Record<keyof L, number>} */ (fields);
}

/** A field that is not given is zero. @template {Layout} L @param {L} layout @param {Partial<Record<keyof L, number>>} fields */
export function pack(layout, fields) {
  const bytes = new Uint8Array(lengthOf(layout));
  let at = 0;
  for (const [name, width] of Object.entries(layout)) {
    for (let place = 0; place < width; place++) bytes[at++] = (fields[name] ?? 0) / 256 ** place;
  }
  return bytes;
}

/** The extra fields of a record, by their ids. @param {Uint8Array} bytes */
export function extrasIn(bytes) {
  /** @type {Map<number, Uint8Array>} */
  const extras = new Map();
  for (let at = 0; at < bytes.length; ) {
    const { id, length } = unpack(RECORDS.extra, bytes, at);
    at += lengthOf(RECORDS.extra) + length;
    if (at <= bytes.length) extras.set(id, bytes.subarray(at - length, at));
  }
  return extras;
}

/** @param {number} id @param {ArrayLike<number>} data */
export const extraField = (id, data) => [
  ...pack(RECORDS.extra, { id, length: data.length }),
  ...Array.from(data),
];
