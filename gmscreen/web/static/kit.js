// The page of a PC's cards, features, gear, items and gold. Each row opens a drawer, which has its text and buttons.

import * as Drawers from "./kit-drawers.js";
import * as Rows from "./kit-rows.js";

const MOST_IN_A_LOADOUT = 5;

/** @param {Me} me @param {Rows.Place} place @param {KitRow[]} all */
const rows = (me, place, all) => Rows.rows(me, place, all, Drawers.open);

/** @param {Me} me */
function cards(me) {
  const { loadout, vault, resting } = me.kit;
  const taken = loadout.filter(card => !card.fixed).length;
  const none = vault.length ? "Recall a card from your vault." : "You have no domain cards yet.";
  return [
    Table.panel(
      "kit-cards",
      "Loadout",
      loadout.length ? rows(me, "loadout", loadout) : h("p.hint", none),
      `${taken} of ${MOST_IN_A_LOADOUT}`
    ),
    vault.length > 0 && Table.panel("kit-vault", "Vault", rows(me, "vault", vault), resting ? "free in a rest" : "")
  ];
}

/** @param {Me} me */
function shape(me) {
  const { beastform, forms } = me.kit;
  const words = beastform ? "Take another form" : "Take a Beastform";
  return (
    (beastform || forms.length > 0) &&
    Table.panel("kit-shape", "Beastform", [
      beastform && rows(me, "beastform", [beastform]),
      forms.length > 0 && Controls.plain(words, () => Drawers.open("shapes"))
    ])
  );
}

/** @param {Me} me */
function jumps(me) {
  /** @param {string} to @param {unknown} words */
  const jump = (to, words) =>
    h("button.choice", { onclick: () => document.querySelectorAll(`.kit-${to}`)[0].scrollIntoView() }, words);
  return h("div.choices.jumps", [
    jump("cards", "Cards"),
    me.kit.features.length > 0 && jump("features", "Features"),
    me.kit.gear.length > 0 && jump("gear", "Gear"),
    jump("items", "Items"),
    h("button.choice", { onclick: () => Drawers.open("gold") }, "Gold")
  ]);
}

/** @param {Seated} view */
export function draw({ me }) {
  const { features, gear, items, gold } = me.kit;
  const purse = h("div.title.live", h("b", Words.capital(Rows.goldWords(gold))));
  return [
    jumps(me),
    cards(me),
    shape(me),
    features.length > 0 && Table.panel("kit-features", "Features", rows(me, "features", features)),
    gear.length > 0 && Table.panel("kit-gear", "Gear", rows(me, "gear", gear)),
    Table.panel("kit-items", "Items", [
      rows(me, "items", items),
      Controls.plain("Add an item", () => Drawers.open("new"))
    ]),
    Table.panel("kit-gold", "Gold", h("button.held", { onclick: () => Drawers.open("gold") }, purse))
  ];
}
