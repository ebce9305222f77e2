// A roll with a card, a spell or a feature.

import { foes } from "./attack.js";
import * as Rolling from "./rolling.js";
import * as Targets from "./targets.js";

/** @param {Me} me @param {string} id */
function atHand({ kit }, id) {
  const rows = [kit.loadout, kit.vault, kit.features, kit.gear, kit.items, kit.beastform || []].flat();
  return rows.flatMap(row => row.uses || []).find(use => use.id === id);
}

/** @param {Me} me @param {KitUse} use */
export function begin(me, { id, cast: first = {} }) {
  const call = Rolling.fresh(me, first.trait || null);
  if (first.attack && foes(me).length === 1) call.on = [foes(me)[0].id];
  Rolling.begin(call, ({ me }) => {
    const use = atHand(me, id);
    if (!use || !use.cast) return null;
    const { trait, bonus, attack, hope, cost, optional } = use.cast,
      open = optional || !trait;
    if (!open) call.trait = trait;
    return {
      title: use.name,
      args: { card: id },
      hope,
      cost,
      bonus,
      barred: use.why,
      body: [
        open
          ? Controls.labelled("Trait", Rolling.traitChoices(me, call))
          : Table.clause("Trait", `${Words.titled(trait)} ${Words.signed(Rolling.modifierOf(me, trait))}`),
        attack && foes(me).length > 0 ? Targets.choices(me, call, "On", foes(me)) : Targets.optional(me, call)
      ]
    };
  });
}
