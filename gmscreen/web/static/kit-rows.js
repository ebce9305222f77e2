// The kit's rows. Their texts are not in the view, and are asked for when they have changed.

import { ask } from "./asking.js";

/**
 * @typedef {"loadout" | "vault" | "features" | "gear" | "items" | "beastform" | "forms"} Place
 * @typedef {{ numbers: string, passages: { heading: string, text: string }[] }} Text
 */

/** @type {{ edition?: number, texts: Partial<Record<Place, Record<string, Text>>> }} */
let book = { texts: {} };

/**
 * Nothing for what was only typed, or has not come yet.
 * @param {Me} me @param {Place} place @param {KitRow} row
 */
export function textOf(me, place, row) {
  if (book.edition !== me.kit.edition) ask({ say: "read", page: "kit" }, answer => (book = answer.page));
  return new Map(Object.entries(book.texts[place] || {})).get(row.id);
}

/**
 * What a row says under its name: how it may be used, or else how its text begins.
 * @param {Me} me @param {Place} place @param {KitRow} row
 */
function gist(me, place, row) {
  const { uses = [], cost = 0, fixed } = row,
    text = textOf(me, place, row);
  if (place === "vault")
    return h("p.terms", fixed ? "Here for good" : cost ? `Recall for ${cost} Stress` : "Free to recall");
  const label = (/** @type {KitUse} */ use) => use.name !== row.name && `${use.name}: `;
  const terms = uses
    .filter(use => use.terms && (place !== "items" || use.why || !row.most))
    .map(use => h("p.terms", { class: use.why && "spent" }, label(use), Words.capital(use.terms || "")));
  if (text && text.numbers) return [h("p.begins", text.numbers), terms];
  if (terms.length || !text) return terms;
  const named = text.passages.map(each => each.heading).filter(Boolean);
  return h("p.begins", named.length ? named.join(", ") : text.passages.map(each => each.text)[0]);
}

/** @param {Me} me @param {Place} place @param {KitRow[]} all @param {(place: Place, id: string) => void} open */
export function rows(me, place, all, open) {
  return all.map(row =>
    h(
      "button.held",
      { key: row.id, class: `in-${place}`, "aria-label": row.name, onclick: () => open(place, row.id) },
      h("div.title", h("b", row.name, (row.count || 0) > 1 && h("span.dim", ` ×${row.count}`)), h("small", row.note)),
      h("div.live", gist(me, place, row))
    )
  );
}

/** @param {number} handfuls */
export function goldWords(handfuls) {
  const parts = { chest: Math.floor(handfuls / 100), bag: Math.floor(handfuls / 10) % 10, handful: handfuls % 10 };
  const words = Object.entries(parts).flatMap(([noun, count]) => (count ? [Words.counted(count, noun)] : []));
  return Words.listed(words, "and") || "no gold";
}
