// The kit's drawers: a row's text, and all that can be done with it.

import * as Casting from "./kit-casting.js";
import { goldWords, rows, textOf } from "./kit-rows.js";
import * as Opened from "./opened.js";
import { passage, textField } from "./parts.js";
import { TRAITS } from "./traits.js";

/**
 * @typedef {import("./kit-rows.js").Place} Place
 * @typedef {object} Chosen The drawer that is open, and what has been chosen in it.
 * @property {Place | "shapes" | "new" | "gold"} place
 * @property {string} id
 * @property {string} choice The card to swap out, the ally who drinks, the trait to raise, or a new item's name.
 * @property {string} face
 * @property {number} step How many more, or fewer.
 * @typedef {{ body?: unknown, foot?: unknown }} Parts
 */

const NAME = "Change your kit",
  TIME_TO_READ = 5000,
  GOLD_ON_A_SHEET = 199,
  MOST_OF_A_THING = 999;

/** @param {Chosen["place"]} place */
export function open(place, id = "") {
  const now = { place, id, choice: "", face: "", step: 0 };
  Opened.open(view => {
    const parts = contents(view, now);
    // Its row may have gone, by their own move or by the GM's.
    return parts ? Controls.drawer({ key: `kit ${place}`, close: Opened.close, foot: null, ...parts }) : null;
  });
  Seat.notice = null;
}

/**
 * The counts that are no longer as they were, since this page does not show them.
 * @param {Me} before
 */
function moved({ hero: { sheet: was } }) {
  const { view } = Seat.line,
    now = view && view.me && view.me.hero.sheet;
  if (!was || !now) return [];
  return /** @type {const} */ (["hope", "stress", "hp", "armor"])
    .filter(track => was[track].filled !== now[track].filled)
    .map(track => {
      const name = track === "hp" ? "HP" : Words.capital(track);
      return `${track === "hope" ? name : `Marked ${name}`} goes from ${was[track].filled} to ${now[track].filled}.`;
    });
}

/**
 * A button that makes a move and shuts the drawer.
 * @param {Me} me @param {unknown} words @param {object} command @param {string} told
 * @param {{ quiet?: boolean, disabled?: unknown, why?: string }} [look]
 */
function move(me, words, command, told, { quiet, disabled, why } = {}) {
  const send = () => {
    const close = Opened.closer();
    Seat.act(me, NAME, command, () => {
      close();
      Seat.tell([told, ...moved(me)].join(" "), true, TIME_TO_READ);
    });
  };
  return [hindrance(why), Controls.send(NAME, words, send, { quiet, disabled: Boolean(disabled || why) })];
}

/** @param {string | false | undefined} why */
const hindrance = why => why && h("p.hint.ill", why);

/**
 * @param {Chosen} now @param {"choice" | "face"} field @param {string} label @param {string[][]} options
 */
function pick(now, field, label, options, look = "loose") {
  const choose = (/** @type {string} */ value) => (now[field] = value === now[field] ? "" : value);
  return Controls.labelled(label, Controls.choices(label, options, now[field], choose, look));
}

/** @param {Me} me @param {KitUse} use @param {unknown} words @param {string} look */
const rollButton = (me, use, words, look) =>
  h(
    "button.action",
    { class: look, disabled: !Seat.live || Boolean(use.why || me.sent), onclick: () => Casting.begin(me, use) },
    words
  );

/** @param {Me} me @param {Chosen} now @param {KitRow} row @param {KitUse} use */
function useButtons(me, now, row, use) {
  const { allies } = me.kit,
    { cast, why, terms } = use,
    ally = use.shared && Object.keys(allies).includes(now.choice) ? now.choice : "";
  const name = use.name === row.name ? "it" : use.name,
    small = terms && h("small", Words.capital(terms));
  const command = { do: "pc use", thing: use.id, on: ally, dice: use.die && now.face, rolled: Boolean(cast) },
    told = `You have used ${use.name}.`;
  if (cast && !cast.optional)
    return [
      hindrance(why || (Boolean(me.sent) && "Your last roll still waits for the GM.")),
      h(
        "div.pair",
        terms && move(me, "Use with no roll", command, told, { quiet: true, disabled: why }),
        rollButton(me, use, [name === "it" ? "Roll for it" : `Roll ${name}`, small], "main")
      )
    ];
  const lends = cast && rollButton(me, use, "Roll with it", "quiet"),
    words = [`Use ${name}${ally && ` on ${allies[ally]}`}`, small];
  return [hindrance(why), h("div.pair", lends, (terms || !cast) && move(me, words, command, told, { disabled: why }))];
}

/** @param {Me} me @param {Chosen} now @param {KitRow} row @returns {Parts} */
function inTheVault(me, now, { id, name, fixed, cost, why }) {
  if (fixed) return { body: h("p.hint", "It stays in the vault for good, and works from there.") };
  const others = me.kit.loadout.filter(card => !card.fixed).map(card => [card.id, card.name]);
  const instead = me.kit.full && others.some(([other]) => other === now.choice) && now.choice;
  const price = cost ? `Mark ${cost} Stress` : me.kit.resting ? "Free while you rest" : "Free";
  const wanted = me.kit.full && !instead,
    command = { do: "pc recall", card: id, instead };
  return {
    foot: [
      me.kit.full && !why && pick(now, "choice", "Your loadout is full. Which card goes to the vault?", others),
      move(me, ["Recall it", h("small", price)], command, `${name} is in your loadout.`, { why, disabled: wanted })
    ]
  };
}

/** @param {Me} me @param {Chosen} now @param {KitRow} row @returns {Parts} */
function carried(me, now, { id, name, count = 0, most, gear, why, replaces = [], uses = [] }) {
  const left = Math.max(0, count + now.step),
    step = left - count;
  const counter = Controls.stepper("You carry", left, 0, most || MOST_OF_A_THING, to => (now.step = to - count));
  const instead = replaces.length > 0 && h("small", `In place of ${Words.listed(replaces, "and")}`);
  const allies = Object.entries(me.kit.allies),
    die = (me.own_dice && uses.map(use => use.die).find(Boolean)) || 0;
  const faces = Words.upTo(die).map(face => [`${face}`, `${face}`]);
  const counting = { do: "pc item", item: id, count: step > 0 ? `+${step}` : step };
  const [words, told] = left ? [`Carry ${left}`, `You carry ${left}.`] : ["Take it off your sheet", `${name} is gone.`];
  return {
    body: [
      counter,
      !step && allies.length > 0 && uses.some(use => use.shared) && pick(now, "choice", "For you, or else for", allies),
      !step && die > 0 && pick(now, "face", `Your d${die}, or leave it for the table to roll`, faces, "")
    ],
    foot: step
      ? move(me, words, counting, told)
      : gear && move(me, ["Equip it", instead], { do: "pc equip", gear: id }, `${name} is equipped.`, { why })
  };
}

/** @param {Me} me @param {Chosen} now @param {KitRow} row @returns {Parts} */
function untakenForm(me, now, { id, name, cost, why }) {
  const { evolving } = me.kit,
    evolve = evolving && !evolving.why && now.choice;
  const terms = h("small", evolve ? `${evolving.name}: ${evolving.terms}` : `Mark ${cost} Stress`);
  const traits = TRAITS.map(trait => [trait, Words.titled(trait)]);
  return {
    body:
      evolving &&
      !evolving.why &&
      pick(now, "choice", `To use ${evolving.name} for ${evolving.terms}, choose a trait to raise`, traits, "threes"),
    foot: move(me, ["Take this form", terms], { do: "pc beastform", form: id, evolve }, `Your form is ${name}.`, {
      why: evolve ? evolving.why : why
    })
  };
}

/** @param {Me} me @param {Chosen} now @param {KitRow} row @returns {Parts} */
function partsOf(me, now, row) {
  const { id, name } = row,
    quiet = { quiet: true };
  switch (now.place) {
    case "loadout": {
      const words = ["Move it to the vault", h("small", `Its Recall Cost is ${row.cost || 0}`)];
      return { foot: !row.fixed && move(me, words, { do: "pc vault", card: id }, `${name} is in your vault.`, quiet) };
    }
    case "vault":
      return inTheVault(me, now, row);
    case "gear":
      return { foot: move(me, "Put it away", { do: "pc unequip", gear: id }, `${name} is with your items.`, quiet) };
    case "items":
      return carried(me, now, row);
    case "forms":
      return untakenForm(me, now, row);
    case "beastform":
      return { foot: move(me, "Change back", { do: "pc beastform" }, "You are in your own shape.", quiet) };
  }
  return {};
}

/** @param {Seated} view @param {Chosen} now @param {Place} place @param {KitRow} row */
function ofRow(view, now, place, row) {
  const text = textOf(view.me, place, row),
    { body, foot } = partsOf(view.me, now, row);
  const uses = now.step ? [] : row.uses || [];
  const buttons = (/** @type {KitUse[]} */ some) => some.map(use => useButtons(view.me, now, row, use));
  /** A row that holds several things has each one's button under its text. */
  const under = (/** @type {string} */ heading) => uses.filter(use => use.name === heading && heading !== row.name);
  const passages = (text ? text.passages : []).map(each =>
    h("div.passage", passage(each.heading, each.text), buttons(under(each.heading)))
  );
  return {
    title: row.name,
    under: Words.capital(row.note || ""),
    body: [text && text.numbers && h("p.numbers", text.numbers), passages, body],
    foot: [buttons(uses.filter(use => use.name === row.name)), foot]
  };
}

/** @param {Me} me @param {Chosen} now */
function newItem(me, now) {
  const item = now.choice.trim(),
    count = now.step + 1;
  return {
    title: "Add an item",
    body: [
      textField("item", "What is it?", now.choice, typed => (now.choice = typed), { maxlength: 60 }),
      h("p.hint", "The whole name of something in the book brings its text too."),
      Controls.stepper("How many", count, 1, 99, to => (now.step = to - 1))
    ],
    foot: move(me, "Add it", { do: "pc item", item, count: `+${count}` }, `You carry ${item}.`, { disabled: !item })
  };
}

/** @param {Me} me @param {Chosen} now */
function purse(me, now) {
  const { gold } = me.kit,
    amount = goldWords(now.step);
  const handfuls = now.step % 10,
    bags = (now.step - handfuls) / 10;
  const unpaid = !now.step || now.step > gold,
    full = gold + now.step > Math.max(gold, GOLD_ON_A_SHEET);
  return {
    title: "Gold",
    under: `You have ${goldWords(gold)}. Ten handfuls make a bag, and ten bags a chest.`,
    body: [
      Controls.stepper("Handfuls", handfuls, 0, 9, to => (now.step = 10 * bags + to)),
      Controls.stepper("Bags", bags, 0, 19, to => (now.step = 10 * to + handfuls)),
      hindrance(full && `A sheet holds at most ${goldWords(GOLD_ON_A_SHEET)}.`)
    ],
    foot: h(
      "div.pair.even",
      move(me, "Spend", { do: "pc gold", count: -now.step }, `You spend ${amount}.`, { disabled: unpaid }),
      move(me, "Gain", { do: "pc gold", count: `+${now.step}` }, `You gain ${amount}.`, { disabled: !now.step || full })
    )
  };
}

/** @param {Seated} view @param {Chosen} now */
function contents(view, now) {
  const { me } = view,
    { place } = now;
  if (place === "shapes") return { title: "Beastforms", body: h("div", rows(me, "forms", me.kit.forms, open)) };
  if (place === "new") return newItem(me, now);
  if (place === "gold") return purse(me, now);
  const row = [me.kit[place] || []].flat().find(each => each.id === now.id);
  return row && ofRow(view, now, place, row);
}
