// Whom a move falls on. The table lists only those that the players know of.

import { toggled } from "./parts.js";

export const GROUP = "Targets";

/**
 * Those chosen, less any that have gone meanwhile.
 * @param {Me} me @param {{on: string[]}} aim
 */
export const chosen = (me, aim) => aim.on.filter(id => me.turn.targets.some(each => each.id === id));

/**
 * Any number can be chosen.
 * @param {Me} me @param {{on: string[]}} aim @param {string} label @param {Target[]} among
 */
export function choices(me, aim, label, among = me.turn.targets) {
  const button = (/** @type {Target} */ { id, name }) =>
    Controls.toggle(id === me.id ? "Yourself" : name, aim.on.includes(id), () => (aim.on = toggled(aim.on, id)));
  return Controls.labelled(label, h("div.choices.loose", { role: "group", "aria-label": GROUP }, among.map(button)));
}

/**
 * For a move that needs no target. The list is folded away until it is asked for.
 * @param {Me} me @param {{on: string[]}} aim
 */
export function optional(me, aim) {
  const names = me.turn.targets.filter(each => aim.on.includes(each.id)).map(each => each.name);
  return h(
    "details.aim",
    h("summary", names.length ? `On ${Words.listed(names, "and")}` : "On somebody?"),
    choices(me, aim, "Choose any, or tell the GM")
  );
}
