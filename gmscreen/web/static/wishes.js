// Salt and Thorn's temptations: the Bargain and Sweeten on an open roll, and unleashing a great working.

import * as Opened from "./opened.js";
import { textField } from "./parts.js";
import { hasHope } from "./rolling.js";
import * as Targets from "./targets.js";

export const WISH_COST = 3;
const MOST_LETTERS = 200;
/** It outlasts the drawer, until it has been sent. */
let price = "";

/** @type {Opened.Drawer} */
function bargain({ me }) {
  const { temptation } = me;
  if (!temptation || temptation.bargain === null) return null;
  const send = () => {
    const close = Opened.closer();
    Seat.act(me, "Bargain", { do: "send bargain", price: price.trim() }, () => {
      price = "";
      close();
    });
  };
  return Controls.drawer({
    key: "bargain",
    colour: "ill",
    title: "A Bargain",
    under: `Your Fear die turns to 12, and the roll comes to ${temptation.bargain}.`,
    body: [
      textField("price", "What do you give him?", price, typed => (price = typed), {
        maxlength: MOST_LETTERS,
        autocapitalize: "none"
      }),
      h("p.hint", "The roll is then with Fear, and may still fail. The GM may refuse your price, or name another.")
    ],
    foot: Controls.send("Bargain", price.trim() ? "Offer this price" : "Name your price", send, {
      disabled: !price.trim()
    }),
    close: Opened.close
  });
}

/**
 * What can still turn the player's open roll.
 * @param {Me} me
 */
export function bar(me) {
  if (!me.temptation) return null;
  const { bargain: total, offered, sweeten, hope, may_stand } = me.temptation;
  if (offered) return h("p.offered", `You have offered “${offered}”. The GM will answer.`);
  const affords = hasHope(me, WISH_COST + hope);
  return h(
    "div.pair.saving.tempting",
    total !== null && Controls.plain(["Bargain", h("small", `to ${total}, at a price`)], () => Opened.open(bargain)),
    sweeten &&
      Controls.send(
        "Sweeten",
        ["Sweeten", h("small", affords ? `Wish, ${WISH_COST} Hope` : "too little Hope")],
        () => Seat.act(me, "Sweeten", { do: "sweeten" }),
        { quiet: true, disabled: !affords }
      ),
    may_stand &&
      Controls.send("Let it stand", "Let it stand", () => Seat.act(me, "Let it stand", { do: "settle" }), {
        quiet: true
      })
  );
}

/** @param {Charm} charm */
export function unleash(charm) {
  const aim = { on: [] };
  Opened.open(({ me, table }) => {
    const barred = !table.wishes.includes(charm.type)
      ? "The Wish has gone"
      : !hasHope(me, WISH_COST) && "You have too little Hope";
    const send = () =>
      Seat.act(
        me,
        "Unleash",
        { do: "send unleash", charm: charm.id, on: Targets.chosen(me, aim).join() },
        Opened.closer()
      );
    return Controls.drawer({
      key: "unleash",
      colour: charm.type,
      title: charm.name,
      under: "There is no roll, and it marks two boxes.",
      body: [
        Table.clause("Great working", charm.great),
        Table.clause("Observance", Words.capital(charm.observance)),
        Targets.optional(me, aim)
      ],
      foot: Controls.send(
        "Unleash",
        barred || ["Unleash it", h("small", `Costs the Wish and ${WISH_COST} Hope`)],
        send,
        {
          disabled: Boolean(barred)
        }
      ),
      close: Opened.close
    });
  });
}
