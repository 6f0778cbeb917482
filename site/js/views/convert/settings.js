// The label and the boxes. A label that was typed or linked lasts; a reading that was picked goes with its file.

import { namesBlocked } from "../../core/encoding/names.js";
import { find, onClickOf } from "../dom.js";
import {
  chooseReading,
  chosenReading,
  connectLabelPicker,
  labelField,
  readLabel,
  showEncoding,
} from "../label-picker.js";
import { say } from "../messages.js";

/**
 * @import { LinkState } from "../../core/links/fragment.js"
 * @typedef {ReturnType<typeof readSettings>} Settings
 */

const [bomBox, nameBox, declarationsBox] = ["#bom", "#keep-name", "#keep-declarations"].map((id) =>
  find(id, HTMLInputElement),
);

let isPicked = false;

export function forgetPick() {
  if (isPicked) restoreLabel({});
}

/** `encoding` is null when the choice is left to the page, or the label fails. */
export function readSettings() {
  const { label, encoding, failure } = readLabel();
  const isBlocked = namesBlocked(encoding);
  showEncoding(label, encoding);
  // With no label to resolve, the sentence beside Save says it all.
  find("#encoding").hidden = !label;
  return {
    encoding: isBlocked ? null : encoding,
    failure: isBlocked ? say("blocked-label") : label ? failure : null,
    addsBom: bomBox.checked,
    keepsName: nameBox.checked,
    rewrites: !declarationsBox.checked,
  };
}

/** @returns {LinkState} */
export function settingsState() {
  const state = {
    label: !isPicked && labelField.value,
    reading: !isPicked && chosenReading(),
    bom: bomBox.checked && "1",
    name: nameBox.checked && "keep",
    declarations: declarationsBox.checked && "keep",
  };
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value));
}

/** @param {LinkState} state */
function restoreLabel({ label = "", reading }) {
  [labelField.value, isPicked] = [label, false];
  chooseReading(reading ?? null);
}

/** @param {LinkState} state */
export function restoreSettings(state) {
  restoreLabel(state);
  bomBox.checked = state.bom === "1";
  nameBox.checked = state.name === "keep";
  declarationsBox.checked = state.declarations === "keep";
}

export function connectSettings() {
  connectLabelPicker();
  for (const type of ["input", "change"])
    find("#label-menu").addEventListener(type, () => (isPicked = false));
  labelField.addEventListener("input", () => (isPicked = false));
  // This comes after the input event by which the label picker tells of the same click.
  onClickOf(
    find("#tool"),
    "[data-choose]",
    (button) => (isPicked = !button.closest("#hints") || Boolean(chosenReading())),
  );
  labelField.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && find("#save").click(),
  );
}
