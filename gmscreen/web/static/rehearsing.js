// What the builder and the level-up ask of the table: the book, and how a Save would turn out. The rules stay there.

import { ask } from "./asking.js";

/** @typedef {Record<string, string>} Command */
/** @typedef {{growth?: Growth, why?: string, stamp: string}} Outcome */

/** @type {Book | null} */
let book = null;
/** @type {Map<string, Outcome>} By the commands that lead to it. */
const outcomes = new Map();

/** Null until it has come. */
export function theBook() {
  if (!book) ask({ say: "read", page: "book" }, answer => (book = answer.page));
  return book;
}

/** The GM's homebrew may have changed since. */
export function forget() {
  book = null;
  outcomes.clear();
}

/** All that an outcome depends on. @param {Seated} view */
const stampOf = ({ me, table }) => JSON.stringify([me, Boolean(table.roll && table.roll.open)]);
const keyOf = (/** @type {Me} */ me, /** @type {Command[]} */ commands) => JSON.stringify([me.id, commands]);

/**
 * The last that is known. It may be out of date, so that the page stays as it is while the table is asked again.
 * @param {Seated} view @param {Command[]} commands
 * @returns {{growth?: Growth, why?: string, fresh: boolean}}
 */
export function after(view, commands) {
  const known = outcomes.get(keyOf(view.me, commands));
  return { ...known, fresh: Boolean(known && known.stamp === stampOf(view)) };
}

/**
 * One message brings the outcome of every beginning of the list.
 * @param {Seated} view @param {Command[]} commands
 */
export function rehearse(view, commands) {
  if (after(view, commands).fresh) return;
  const stamp = stampOf(view),
    action = [...commands];
  ask({ say: "rehearse", action }, ({ steps, why }) => {
    for (let n = 0; n <= action.length; n++)
      outcomes.set(keyOf(view.me, action.slice(0, n)), { stamp, ...(steps[n] ? { growth: steps[n] } : { why }) });
  });
}

/**
 * As the table takes it: all text, and nothing empty.
 * @param {Record<string, unknown>} command
 * @returns {Command}
 */
export function spelt(command) {
  const texts = Object.entries(command).map(([key, value]) => [key, value === undefined ? "" : String(value).trim()]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}
