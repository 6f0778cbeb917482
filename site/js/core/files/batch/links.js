// Makes links follow the files that are renamed in a batch, and finds the names whose links cannot safely follow.
// The content of a symbolic link is treated like any other text.

import { createBacklog, stageOf } from "../../encoding/backlog.js";
import { NO_BYTES, utf8Of } from "../../encoding/bytes.js";
import { encodingNamed } from "../../encoding/encodings.js";
import { edited } from "../../formats/declarations.js";
import { charactersOf } from "../../formats/head.js";
import { groupBy } from "../../lists/group-by.js";
import { UNDECIDED } from "../../repair/choices.js";
import { openFile } from "../examining.js";
import { drain, through } from "../pipeline.js";
import { renamer, renamesFor } from "../renames.js";
import { toUtf8 } from "../to-utf8.js";
import { mapConcurrently } from "./concurrency.js";
import { asBytes, speltLike, withoutEscapes } from "./link-escapes.js";

/**
 * @import { Source } from "./sources.js"
 *
 * @typedef {object} OldName
 * @property {string} old It has one character for each byte, as does the text that is searched for it.
 * @property {string} name The new name.
 * @property {string[]} folders The outline of each folder that holds a file or folder of this name.
 * @property {boolean} needsSlash Whether it is a link only if a slash follows it.
 *
 * @typedef {Map<string, (OldName & { word: RegExpExecArray })[]>} Renamed Listed under their first word beyond ASCII.
 * @typedef {{ name: string, hasHost: boolean, follows: boolean, at: number, end: number, fresh: string }} Link
 * @typedef {{ index: number, encoding: string, isKept: boolean }} Text A source with text, which may be saved unchanged.
 */

const WORD = /(?<![\w\x80-\uffff])\w*[\x80-\uffff][\w\x80-\uffff]*/g;
/** Beside one of these, a name is only a part of a longer name. A full stop may also end a sentence. */
const [CONTINUES_LEFT, CONTINUES_RIGHT] = [/[\w.\x80-\uffff-]$/, /^\.?[\w\x80-\uffff-]/];
/** Captures the text before a place, back to the last space, quote or angle bracket. */
const TEXT_BEFORE = /(?<=([^\0- "<>]{0,2048}))/y;
/** Matches a host at the end of a text, and captures the path after it. */
const HOST_AND_PATH = /(?:(?<![\w./])\/\/|\bwww\.)[^/'(),;|]+(\/[^'(),;|]*)$/i;
/** No link goes on past one of these, so a chunk may end after it. */
const NEVER_IN_LINK = utf8Of('"<>\t\r\n');
/** No more bytes than this are held back while the end of a link is awaited. */
const LONGEST_LINK = 2 ** 16;

/** Keeps only the ASCII of a path, so that its garbled and repaired spellings are equal. @param {string} path */
const outlineOf = (path) => path.replace(/[^!-~]+/g, "%");

/**
 * Lists every spelling that a link may have for a name that changes.
 * @param {Source[]} sources @param {(path: string) => string} savedPath
 * @param {Map<string, string>} [repairs] For a text that is repaired, the repair of each garbled name. It may have
 *   been made in a link although the file gets another name or keeps its own.
 * @returns {Renamed}
 */
export function renamedIn(sources, savedPath, repairs) {
  /** @type {Map<string, OldName>} */
  const names = new Map();
  const savedNames = new Set(sources.flatMap(({ path }) => savedPath(path).split("/")));
  for (const { path, nameBytes = NO_BYTES } of sources) {
    const [saved, stored] = [savedPath(path).split("/"), charactersOf(nameBytes).split("/")];
    for (const [depth, part] of path.split("/").entries()) {
      const [name, bytes, repair] = [saved[depth], stored.at(depth - saved.length), repairs?.get(part)];
      /** @param {string} old */
      function add(old, needsSlash = false) {
        const folders = names.get(old)?.folders ?? [];
        folders.push(outlineOf(["", ...saved.slice(0, depth), ""].join("/")));
        names.set(old, { old, name, folders, needsSlash });
      }
      // macOS stores a letter and its accent apart, while links have them together.
      if (part !== name) for (const form of [part, part.normalize()]) add(asBytes(form));
      if (bytes && bytes !== asBytes(name)) add(bytes);
      // A repaired name without an extension may be an ordinary word, so only a slash shows that it is a link.
      if (repair && !savedNames.has(repair)) add(asBytes(repair), !repair.includes("."));
    }
  }
  const found = [...names.values()].flatMap((entry) =>
    [...entry.old.matchAll(WORD)].slice(0, 1).map((word) => ({ ...entry, word })),
  );
  found.sort((a, b) => b.old.length - a.old.length);
  return groupBy(found, ({ word }) => word[0]);
}

/** If the name at this place is in a URL with a host, returns the path before the name. @param {string} text @param {number} at */
function pathAfterHost(text, at) {
  TEXT_BEFORE.lastIndex = at;
  const { plain } = withoutEscapes(TEXT_BEFORE.exec(text)?.[1] ?? "");
  // JSON may write a slash as `\/`.
  return HOST_AND_PATH.exec(plain.replace(/\\+\//g, "/"))?.[1];
}

/** @param {string} text @param {Renamed} renamed @returns {Generator<Link>} */
function* linksIn(text, renamed) {
  const { plain, placeOf } = withoutEscapes(text);
  let done = 0;
  for (const { 0: found, index } of plain.matchAll(WORD)) {
    for (const { old, name, folders, needsSlash, word } of renamed.get(found) ?? []) {
      const [start, stop] = [index - word.index, index - word.index + old.length];
      if (start < done || !plain.startsWith(needsSlash ? `${old}/` : old, start)) continue;
      if (CONTINUES_LEFT.test(plain[start - 1] ?? "") || CONTINUES_RIGHT.test(plain.slice(stop, stop + 2)))
        continue;
      const [at, end] = [placeOf(start), placeOf(stop)];
      const path = pathAfterHost(text, at);
      // A host is taken for the batch's own site only if the path fits. Any folder may be that site's root.
      const follows = !path || folders.some((folder) => folder.endsWith(outlineOf(path)));
      yield { name, hasHost: Boolean(path), follows, at, end, fresh: speltLike(name, text.slice(at, end)) };
      done = stop;
    }
  }
}

/** Makes a stage that rewrites the links in UTF-8 text. @param {Renamed} renamed @param {(link: Link) => void} onLink */
export function followingNames(renamed, onLink) {
  const backlog = createBacklog();
  return stageOf((chunk, isLast) => {
    const bytes = backlog.joinedWith(chunk);
    const cut = bytes.findLastIndex((byte) => NEVER_IN_LINK.includes(byte)) + 1;
    const ready = isLast || bytes.length - cut > LONGEST_LINK ? bytes : bytes.subarray(0, cut);
    backlog.keep(bytes.subarray(ready.length));
    const links = [...linksIn(charactersOf(ready), renamed)];
    links.forEach(onLink);
    const edits = links.filter(({ follows }) => follows);
    return edited(ready, edits);
  });
}

/**
 * Turns the repair of a name into an offer if a rename might break a link to it. A link in a file that is kept cannot
 * change, and a link with a host may lead to this site or to another.
 * @param {import("../../repair/report/rows.js").Row[]} rows One for each garbled name.
 * @param {Source[]} sources @param {Text[]} texts @param {import("./concurrency.js").Progress} progress
 */
export async function sparingLinkedNames(rows, sources, texts, progress) {
  const paths = sources.map(({ path }) => path);
  const renames = renamesFor(paths, rows, UNDECIDED);
  const [renamed, spared] = [renamedIn(sources, renamer(renames)), new Set()];
  /** @param {Text} text */
  async function search({ index, encoding, isKept }) {
    const { text } = await openFile(sources[index]);
    const finding = followingNames(renamed, ({ name, hasHost }) => (isKept || hasHost) && spared.add(name));
    await drain(through(text?.() ?? [], [toUtf8(encodingNamed(encoding)), finding]));
  }
  if (renames.length > 0) await mapConcurrently(texts, search, progress);
  const offer = /** @type {const} */ ({ kind: "doubtful", changed: 0, isLinked: true });
  return rows.map((row) => (row.changed && spared.has(row.after) ? { ...row, ...offer } : row));
}
