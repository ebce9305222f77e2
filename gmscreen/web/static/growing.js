// The ways into the builder and the level-up, and the keeping of what has been chosen in them.

import * as Builder from "./builder.js";
import { shelf } from "./draft.js";
import * as Levelling from "./levelling.js";
import { forget, theBook } from "./rehearsing.js";
import * as Steps from "./steps.js";

/**
 * A plan outlasts its Save, so that nothing is lost if that move is taken back.
 * @typedef {object} Kept
 * @property {"build" | number | false} [open] The builder, or a level. It is missing until they have had the offer.
 * @property {Builder.Plan} [build]
 * @property {Record<number, Levelling.Plan>} levels
 */

const ON_PAPER = "It is on my sheet";
/** @type {Map<string, {kept: Kept, shelved: string}>} */
const records = new Map();

/**
 * It is stored whenever it is looked at, which every tap and key leads to. Another tab's is taken in.
 * @param {Me} me
 */
function keptOf(me) {
  const name = shelf.nameFor("growing", me),
    record = records.get(name) || { kept: { levels: {} }, shelved: "" },
    shelved = shelf.read(name);
  records.set(name, record);
  if (shelved && shelved !== record.shelved) record.kept = JSON.parse(shelved);
  else if ("open" in record.kept && JSON.stringify(record.kept) !== shelved)
    shelf.write(name, JSON.stringify(record.kept));
  record.shelved = shelf.read(name);
  return record.kept;
}

/** @param {Me} me @param {"build" | number} what */
function open(me, what) {
  const kept = keptOf(me);
  forget();
  Seat.notice = null;
  kept.open = what;
  if (what === "build") kept.build = kept.build || Builder.blank(me);
  else kept.levels[what] = { ...(kept.levels[what] || Levelling.blank()), asked: what > me.numbers.level };
}

/** @param {Me} me @param {() => void} close @returns {Steps.Shown} */
function welcome(me, close) {
  const body = () =>
    h(
      "div.welcome",
      h("div.crest.accent", Signs.sign("hope", "filled")),
      h("h2", `Who is ${me.hero.name}?`),
      h(
        "p",
        "Choose a class, a heritage, your gear and your first cards. It takes about five minutes, and the numbers are worked out for you."
      ),
      h("p.hint", "You can stop and come back. If you have a sheet already, the Sheet page takes its numbers instead.")
    );
  const foot = [Controls.plain("Not now", close), Steps.onward("Build my character", () => open(me, "build"))];
  return { of: me.hero.name, step: { title: "Welcome", body }, foot };
}

/**
 * The whole page while one of them is open, and otherwise nothing.
 * @param {Seated} view @param {unknown} reminder Of what the table is waiting for. @param {boolean} inert
 */
export function draw(view, reminder, inert) {
  const { me } = view,
    kept = keptOf(me),
    first = kept.open === undefined && me.numbers.blank && me.hero.sheet;
  if (!kept.open && !first) return null;
  const close = () => {
    keptOf(me).open = false;
  };
  const book = kept.open && theBook();
  let shown = first
    ? welcome(me, close)
    : { of: me.hero.name, step: Steps.LOADING, foot: Controls.plain("Back", close) };
  if (book && kept.open === "build" && kept.build) shown = Builder.show(view, kept.build, book, close);
  else if (book && typeof kept.open === "number")
    shown = Levelling.show(view, kept.levels[kept.open], kept.open, book, close);
  return Steps.page(shown, close, reminder, inert);
}

/** Above the bar, while there is something to choose. @param {Me} me */
export function reminder(me) {
  const { blank, due } = me.numbers;
  /** @type {(words: string, what: "build" | number) => Drawn} */
  const bar = (words, what) =>
    h(
      "button.reminder.gentle",
      { onclick: Seat.change(() => open(me, what)) },
      Signs.sign("hope", "filled"),
      h("span", words)
    );
  if (blank) return keptOf(me).build && bar("Go on building your character", "build");
  return due.length > 0 && bar(`Level ${due[0].level}: choose what you gain`, due[0].level);
}

/** For the head of the sheet. @param {Me} me */
export function panel(me) {
  const { blank, built, may_build, due, level } = me.numbers,
    next = due.length ? due[0].level : level + 1;
  const onPaper = () => Seat.act(me, ON_PAPER, { do: "pc advance", what: "done" });
  const buttons = [
    may_build && Controls.plain(built ? "Build again" : "Build your character", () => open(me, "build")),
    !blank &&
      next <= 10 &&
      Controls.plain(due.length ? `Choose for level ${next}` : `Go up to level ${next}`, () => open(me, next))
  ].filter(Boolean);
  return (
    buttons.length > 0 &&
    Table.panel("form", "Step by step", [
      h("div.pair", buttons),
      !blank && due.length > 0 && Controls.send(ON_PAPER, "I have typed in what I gained", onPaper, { quiet: true })
    ])
  );
}
