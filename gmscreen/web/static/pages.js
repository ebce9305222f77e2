// The pages of the bottom bar, in its order. A new one is a module, and a row here.

import * as Charms from "./charms.js";
import * as Kit from "./kit.js";
import * as Self from "./self.js";
import * as Sheet from "./sheet.js";

/**
 * @typedef {object} Page
 * @property {string} label
 * @property {(view: Seated, turnTo: (id: string) => void) => unknown} draw
 * @property {(view: Seated) => boolean} [offered] Whether the bar has it. It does by default.
 * @property {(view: Seated) => unknown} [foot] What stands above the bar, in place of the player's roll.
 * @property {(me: Me) => boolean} [unsaved] Whether its button bears a dot.
 * @property {() => void} [opened]
 */

/** @param {Public} table */
function wholeTable(table) {
  return [
    Table.framed(table) && Table.reckoning(table),
    Table.panel(
      "dread",
      "Fear",
      h("div.live", Signs.pips("fear", "Fear", table.fear)),
      `${table.fear.filled} of ${table.fear.slots}`
    ),
    Table.lastRoll(table),
    Table.countdowns(table),
    Table.adversaries(table),
    Table.framed(table) && Table.year(table),
    Table.party(table)
  ];
}

const nothing = () => null;

/**
 * By id, which is also the name of its sign in signs.js.
 * @type {Record<string, Page>}
 */
export const PAGES = {
  self: { label: "You", draw: (view, turnTo) => Self.draw(view, () => turnTo("sheet")) },
  kit: { label: "Kit", draw: Kit.draw },
  charms: { label: "Charms", draw: Charms.draw, offered: ({ table }) => Table.framed(table) },
  table: { label: "Table", draw: ({ table }) => wholeTable(table), foot: nothing },
  story: { label: "Story", draw: Story.draw, opened: Story.opened, foot: nothing },
  sheet: { label: "Sheet", draw: Sheet.draw, foot: Sheet.saveBar, unsaved: Sheet.unsaved }
};
