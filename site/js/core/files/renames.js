// The names that files and folders are saved under, given the repairs of garbled-names.js and the visitor's choices.

import { spellingOf } from "../repair/choices.js";

/**
 * @typedef {object} Rename Of the last part of a path.
 * @property {string} path Without a folder's closing slash.
 * @property {string} before
 * @property {string} after
 * @property {boolean} isClash The new name is taken in its folder or cannot be used, so it keeps the old one.
 */

/** A new name may not lead into another folder, nor hold a gap or a control. */
export const UNSAFE_NAME = /[/\\:*?"<>|\p{Cc}\ufffd]|^[. ]*$/u;

/** Windows and macOS take paths with the same key for one file. @param {string} path */
const keyOf = (path) => path.normalize().toLowerCase();

/** Each path, and each folder on the way to it, outside the folders of version control. @param {string[]} paths */
export function everyLevel(paths) {
  /** @type {Set<string>} */
  const levels = new Set();
  for (const path of paths)
    for (const { index } of path.matchAll(/\/|(?<!\/)$/g)) levels.add(path.slice(0, index));
  return [...levels].filter((path) => !/(?:^|\/)\.(?:git|svn|hg)\//.test(path));
}

/** @param {string} path */
export const nameIn = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {string[]} paths @param {import("../repair/report/rows.js").Row[]} rows One for each garbled name.
 * @param {import("../repair/choices.js").Decisions} decisions @returns {Rename[]}
 */
export function renamesFor(paths, rows, decisions) {
  const spellings = new Map(rows.map((row) => [row.before, spellingOf(row, decisions)]));
  const levels = rows.length > 0 ? everyLevel(paths) : [];
  const taken = new Set(levels.map(keyOf));
  return levels.flatMap((path) => {
    const before = nameIn(path);
    const after = spellings.get(before) ?? before;
    if (after === before) return [];
    const key = keyOf(path.slice(0, -before.length) + after);
    const isClash = taken.has(key) || UNSAFE_NAME.test(after);
    taken.add(key);
    return { path, before, after, isClash };
  });
}

/** Gives each path as it is saved. @param {Rename[]} renames */
export function renamer(renames) {
  const names = new Map(renames.flatMap(({ path, after, isClash }) => (isClash ? [] : [[path, after]])));
  return (/** @type {string} */ path) =>
    path
      .split("/")
      .map((name, depth, parts) => names.get(parts.slice(0, depth + 1).join("/")) ?? name)
      .join("/");
}
