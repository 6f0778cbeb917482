// A browser takes seconds to lay out a long text in a box. Such a box is folded away: it still holds all of the text,
// and its start is shown in its place until the visitor asks to edit it.

import { find } from "../drawing/dom.js";

/** A text of either size takes about a tenth of a second to lay out. */
const [MOST_CHARACTERS, MOST_LINES] = [50_000, 2000];
const START_LENGTH = 400;

/** @param {string} text */
const isLong = (text) =>
  text.length > MOST_CHARACTERS || text.split("\n", MOST_LINES + 1).length > MOST_LINES;

/** Call it as soon as a script has filled the box, before anything is laid out. @param {HTMLTextAreaElement} field */
export function foldIfLong(field, folds = isLong(field.value)) {
  const hadFocus = document.activeElement === field;
  find("#folded").hidden = !folds;
  find("#folded .sheet").textContent = folds ? field.value.slice(0, START_LENGTH) : "";
  field.tabIndex = folds ? -1 : 0;
  if (!folds || !hadFocus) return;
  // Chromium lays out a box that has the caret, even a folded one.
  field.blur();
  getSelection()?.removeAllRanges();
  focusBox(field);
}

/** Gives the focus to the box, or to what stands in its place. @param {HTMLTextAreaElement} field */
export const focusBox = (field) => (find("#folded").hidden ? field : find("#folded")).focus();

/** @param {HTMLTextAreaElement} field */
export function connectFolding(field) {
  // The browser's own paste would lay the text out before any script heard of it.
  field.addEventListener("beforeinput", (event) => {
    const text = event.data ?? "";
    if (!/^insert(?:FromPaste|Text)$/.test(event.inputType) || !isLong(text)) return;
    event.preventDefault();
    foldIfLong(field, true);
    // The box drops each CR of a CRLF, but Chromium would count them when it places the caret.
    field.setRangeText(text.replaceAll("\r\n", "\n"), field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  // The box never folds while the visitor is typing in it.
  field.addEventListener("input", ({ isTrusted }) => isTrusted || foldIfLong(field));
  field.addEventListener("focus", () => foldIfLong(field, false));
  find("#unfold").addEventListener("click", () => {
    foldIfLong(field, false);
    field.focus();
  });
}
