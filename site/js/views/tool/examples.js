// An example never mixes with the visitor's own input, and never costs them that input.

import { chip, find, onClickOf } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { focusBox } from "./long-text.js";

/** @import { LinkState } from "../../core/links/fragment.js" */

/** What each field held when its example was put there, until the visitor edits it. @type {Map<Element, string>} */
const untouched = new Map();

/**
 * The first paste or keystroke replaces the example that a field starts with. Deleting edits it as usual.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function replaceExampleOnInput(field) {
  untouched.set(field, field.defaultValue);
  const selectExample = () => field.value === untouched.get(field) && field.select();
  // WebKit has chosen where typed text goes by "beforeinput", but not yet by "textInput".
  for (const type of ["paste", "compositionstart", "textInput"]) field.addEventListener(type, selectExample);
  field.addEventListener("beforeinput", (event) => {
    if (/** @type {InputEvent} */ (event).inputType.startsWith("insert")) selectExample();
  });
  field.addEventListener("input", () => untouched.delete(field));
}

/**
 * Makes the [data-example] buttons and "Clear" work. Undo appears in the row of the one that was used.
 * @param {object} page
 * @param {HTMLTextAreaElement} page.field
 * @param {() => LinkState} page.current All that is entered.
 * @param {(state: LinkState) => void} page.show Enters it, and redraws.
 */
export function connectExamples({ field, current, show }) {
  const undo = chip({ id: "undo-example", hidden: "" }, say("undo"));
  /** What the first of a run of examples replaced. @type {{ state: LinkState, wasExample: boolean }} */
  let replaced;
  replaceExampleOnInput(field);

  onClickOf(find("#tool"), "[data-example], #clear, #discard", (button) => {
    const { example = "", exampleLabel } = button.dataset;
    const wasExample = field.value === untouched.get(field);
    if (undo.hidden || !wasExample) replaced = { state: current(), wasExample };
    show({ input: example, ...(exampleLabel && { label: exampleLabel }) });
    untouched.set(field, field.value);
    undo.hidden = false;
    // The row of a folded text goes with that text.
    if (button.closest("#folded")) field.after(undo);
    else button.parentElement?.append(undo);
    if (!example) field.focus();
  });
  undo.addEventListener("click", () => {
    show(replaced.state);
    if (replaced.wasExample) untouched.set(field, field.value);
    else untouched.delete(field);
    undo.hidden = true;
    focusBox(field);
  });
  // To undo now would cost the visitor what they have typed since.
  field.addEventListener("input", () => (undo.hidden = true));
}
