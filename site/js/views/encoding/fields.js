// A tool whose whole state is a few fields, each with its link key for an id.

import { find } from "../drawing/dom.js";
import { runTool } from "../tool/run-tool.js";

/** @import { LinkState } from "../../core/links/fragment.js" */

/** A menu takes what it offers, in any letter case. @param {HTMLElement} field @param {string} wanted */
const accepted = (field, wanted) =>
  field instanceof HTMLSelectElement
    ? [...field.options].find(({ value }) => value.toLowerCase() === wanted.toLowerCase())?.value
    : wanted;

/**
 * Keeps the tool current, and its fields in links, over a reload and across languages.
 * @param {(keyof LinkState)[]} keys
 * @param {(signal: AbortSignal, restored: LinkState) => void | Promise<void>} update
 *   `restored` holds the values that have just come back, and is otherwise empty. It sets or clears #error.
 */
export function keepFields(keys, update) {
  const tool = find("#tool");
  const fields = keys.map((key) => ({ key, field: find(`#${key}`, HTMLInputElement) }));
  const defaults = Object.fromEntries(fields.map(({ key, field }) => [key, field.value]));
  /** Without the fields that are still empty. @returns {LinkState} */
  const current = () =>
    Object.fromEntries(
      fields.flatMap(({ key, field }) => (field.value || defaults[key] ? [[key, field.value]] : [])),
    );
  /** @type {LinkState} */
  let restored = {};

  /** @param {LinkState} state */
  function restore(state) {
    // Only a link arrives without an entry, and on a phone the tool is far down the page.
    if (!history.state && tool.getBoundingClientRect().top > innerHeight / 2) tool.scrollIntoView();
    restored = {};
    for (const { key, field } of fields) {
      const wanted = state[key];
      restored[key] = wanted === undefined ? undefined : accepted(field, wanted);
      field.value = restored[key] ?? defaults[key];
    }
    return keys.every((key) => key in state === (restored[key] !== undefined));
  }

  /** @param {AbortSignal} signal */
  function redraw(signal) {
    const arrived = restored;
    restored = {};
    return update(signal, arrived);
  }
  runTool({ current, restore, update: redraw, field: tool.querySelector("textarea") ?? undefined });
}
