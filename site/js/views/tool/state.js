// Keeps what the visitor has entered: from a link, into another language, and over reload, Back and Forward.
// When the page is left, its state goes into the tab's history entry, as a browser does for a form.
// Input is never written to the address, and a link is taken out of it once the page shows something else.

import { fromFragment, toFragment } from "../../core/links/fragment.js";
import { findAll } from "../drawing/dom.js";
import { carryState } from "./links.js";

/**
 * @import { LinkState } from "../../core/links/fragment.js"
 * @typedef {{ visit: number, state: LinkState, opened: string }} Entry
 *   A visit begins with a load or a shared link. The entries that in-page links add belong to the same one.
 *   `opened` is what was entered when it began.
 */

const panels = () => /** @type {HTMLDetailsElement[]} */ (findAll("#tool details[id]"));

/**
 * Call it before the first drawing.
 * @param {object} page
 * @param {() => LinkState} page.current All that is entered.
 * @param {(state: LinkState, damaged: boolean) => void} page.restore
 * @param {() => void} page.refresh
 */
export function keepState({ current, restore, refresh }) {
  /** @returns {LinkState} */
  function snapshot() {
    const open = panels().flatMap((panel) => (panel.open ? panel.id : []));
    return open.length ? { ...current(), open: open.join(" ") } : current();
  }

  /** @param {LinkState} state */
  function apply(state, damaged = false) {
    for (const panel of panels()) panel.open ||= state.open?.split(" ").includes(panel.id) ?? false;
    restore(state, damaged);
  }

  const untouched = toFragment(snapshot());
  /** The latest state of the visits that were left without leaving the page. @type {Map<number, LinkState>} */
  const left = new Map();
  let visit = Math.random();
  let opened = "";
  /** A long paste is slow to escape, and cannot have come from a shorter link. @param {LinkState} state */
  const isChanged = (state) => (state.input ?? "").length > opened.length || toFragment(state) !== opened;
  const isLinkStale = () => fromFragment(location.hash) !== null && isChanged(current());
  function record() {
    const address = isLinkStale() ? location.href.split("#")[0] : null;
    history.replaceState({ visit, state: snapshot(), opened }, "", address);
  }

  /** Whether the entry that is now current brought other input. */
  function arrive() {
    /** @type {Entry | null} */
    const entry = history.state;
    const link = entry ? null : fromFragment(location.hash);
    const isOther = entry ? entry.visit !== visit : link !== null;
    if (isOther) {
      left.set(visit, snapshot());
      visit = entry?.visit ?? Math.random();
      apply(left.get(visit) ?? entry?.state ?? link?.state ?? {}, link?.damaged);
      opened = entry?.opened ?? toFragment(current());
    }
    record();
    return isOther;
  }

  arrive();
  // Two entries that have lost their links differ in no fragment, so no hashchange would tell them apart.
  addEventListener("popstate", () => arrive() && refresh());
  for (const type of ["input", "change", "click"]) addEventListener(type, () => isLinkStale() && record());
  // No one of these fires in every browser for every way of leaving.
  for (const type of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(type, record);
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && record());
  // Going back, a browser refills the fields without an event.
  const onArrival = toFragment(snapshot());
  addEventListener("pageshow", () => toFragment(snapshot()) !== onArrival && refresh());
  carryState(findAll("#languages a"), () => (toFragment(snapshot()) === untouched ? null : snapshot()));
}
