// The text to repair: from the box or a link, or files that were chosen or dropped.

import { find, findAll } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { directionOf } from "../drawing/text.js";
import { connectFilePicker, readChoice, setChoice } from "../files/file-picker.js";
import { fileName } from "../files/sentence.js";
import { focusBox, foldIfLong } from "../tool/long-text.js";

/**
 * @import { LinkState } from "../../core/links/fragment.js"
 * @import { Choice } from "../files/file-picker.js"
 */

/** However it is escaped, this much fits in a link. */
const LONGEST_FILE_CARRIED = 100_000;
const [FEWEST_ROWS, MOST_ROWS] = [3, 10];
/** Enough of a long text to find its direction and fill the box. */
const START_LENGTH = 1000;

export const inputField = find("#input", HTMLTextAreaElement);
const backButton = find("#back");
const limit = Number(inputField.dataset.limit);

/** The box turns CR into LF, but a CR can be half of a UTF-16 character. So a link's text is kept until edited. */
let given = { text: "", shown: "" };
/** The visitor's own text, while a file has taken its place. */
let setAside = "";
/** The files that are open, with the text that a link can hold; or the name of one that a link could not. */
let opened = /** @type {{ choice?: Choice, name?: string, text?: string }} */ ({});

const typedText = () => (inputField.value === given.shown ? given.text : inputField.value);

/** The browser's own `dir="auto"` reads the whole box again for each line that it lays out. */
function fitBox() {
  const start = inputField.value.slice(0, START_LENGTH);
  inputField.dir = directionOf(start);
  inputField.rows = Math.max(FEWEST_ROWS, start.split("\n", MOST_ROWS).length);
  backButton.hidden = !setAside;
  const isExample = findAll("[data-example]").some(({ dataset }) => dataset.example === start);
  find("#drop-zone").classList.toggle("is-in-use", Boolean(opened.choice || start) && !isExample);
}

/** @param {string} text */
function putInBox(text) {
  inputField.value = text;
  given = { text, shown: inputField.value };
  foldIfLong(inputField);
  fitBox();
}

function closeFile() {
  setChoice("");
  opened = {};
}

export function returnToOwnText() {
  const text = setAside;
  closeFile();
  setAside = "";
  putInBox(text);
}

/** @returns {{ input: Choice | string, failure?: Node }} */
export function currentSource() {
  const choice = readChoice();
  if (typeof choice !== "string" && choice !== opened.choice) {
    opened = { choice };
    const state = opened;
    choice.then(({ files }) => (state.name = files[0]?.name)).catch(() => null);
    setAside = typedText() || setAside;
    putInBox("");
  }
  if (choice) return { input: choice };
  if (opened.name) return { input: "", failure: say("file-not-carried", { name: fileName(opened.name) }) };
  const text = typedText();
  return text.length > limit ? { input: "", failure: say("text-too-long", { limit }) } : { input: text };
}

/** Lets a short file of plain UTF-8 travel to another language. @param {File} file @param {boolean} isText */
export async function remember(file, isText) {
  const state = opened;
  if (isText && file.size <= LONGEST_FILE_CARRIED)
    state.text = new TextDecoder("UTF-8", { ignoreBOM: true }).decode(await file.arrayBuffer());
}

/** @returns {LinkState} */
export function sourceState() {
  const { choice, name = "", text } = opened;
  return text ? { input: text } : { input: choice ? setAside : typedText(), file: name };
}

/** @param {LinkState} state */
export function restoreSource({ input = typedText(), file }) {
  closeFile();
  [opened, setAside] = [{ name: file }, ""];
  putInBox(input);
}

/** @param {() => void} refresh */
export function connectSource(refresh) {
  connectFilePicker();
  inputField.addEventListener("input", () => {
    closeFile();
    setAside = "";
    fitBox();
  });
  backButton.addEventListener("click", () => {
    returnToOwnText();
    focusBox(inputField);
    refresh();
  });
}
