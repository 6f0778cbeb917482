// Starts a tool whose state travels in links: its redrawing, its history, its examples and "Copy link".

import { find, onClickOf } from "../drawing/dom.js";
import { say } from "../drawing/messages.js";
import { keepCurrent } from "./busy.js";
import { copy } from "./clipboard.js";
import { connectExamples } from "./examples.js";
import { fragmentFor } from "./links.js";
import { connectFolding, foldIfLong } from "./long-text.js";
import { keepState } from "./state.js";
import { showError } from "./status.js";

/** @import { LinkState } from "../../core/links/fragment.js" */

/**
 * @param {object} page
 * @param {() => LinkState} page.current All that is entered.
 * @param {(state: LinkState) => boolean} page.restore Enters it. False if a value cannot be used.
 * @param {(signal: AbortSignal) => void | Promise<void>} page.update Draws, and sets or clears #error.
 * @param {HTMLTextAreaElement} [page.field] The box for text, which the example buttons fill.
 */
export function runTool({ current, restore, update, field }) {
  let linkIsDamaged = false;
  /** @param {LinkState} state */
  function enter(state, damaged = false) {
    linkIsDamaged = !restore(state) || damaged;
    if (field) foldIfLong(field);
  }
  keepState({ current, restore: enter, refresh: () => refresh() });
  const refresh = keepCurrent(async (signal) => {
    await update(signal);
    if (linkIsDamaged) showError(say("link-damaged"));
  });
  find("#tool").addEventListener("input", () => (linkIsDamaged = false));
  /** @param {LinkState} state */
  function show(state) {
    enter(state);
    refresh();
  }
  if (field) {
    connectExamples({ field, current, show });
    connectFolding(field);
  }
  onClickOf(find("#tool"), "#copy-link", (button) => {
    const fragment = fragmentFor(current());
    if (fragment) copy(new URL(fragment, location.href).href, button);
  });
  return refresh;
}
