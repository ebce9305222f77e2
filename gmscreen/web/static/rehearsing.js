// What the builder and the level-up ask of the table: the book, and how a Save would turn out. The rules stay there.

/** @typedef {Record<string, string>} Command */
/** @typedef {{growth?: Growth, why?: string, stamp: string}} Outcome */

const REST = 1500;
/** @type {Book | null} */
let book = null;
/** @type {Map<string, Outcome>} By the commands that lead to it. */
const outcomes = new Map();
/** @type {Set<string>} */
const asking = new Set();

/**
 * One of a kind is on its way at a time. One that fails is asked for again when the page is next drawn.
 * @param {{say: string} & Record<string, unknown>} message @param {(answer: any) => void} heard
 */
function ask(message, heard) {
  if (asking.has(message.say) || !Seat.live) return;
  asking.add(message.say);
  const again = () => {
    asking.delete(message.say);
    Seat.draw();
  };
  Seat.line.send(message, answer => {
    if (answer.say === "done") heard(answer);
    setTimeout(again, answer.say === "done" ? 0 : REST);
  });
}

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
