// What the table is waiting on this player for. It comes to the front by itself, and can be put off.

import { damage } from "./attack.js";
import { blow } from "./blow.js";
import { death, split } from "./death.js";
import * as Dice from "./dice.js";
import { downtime } from "./downtime.js";
import * as Rolling from "./rolling.js";

/** @typedef {{name: string, send: (me: Me, command: object) => void}} Answer */
/**
 * One kind of ask. `begin` is called when one arrives, and returns what draws the parts of its drawer.
 * @template T
 * @typedef {object} Asker
 * @property {(asked: T) => string} title
 * @property {(me: Me, answer: Answer, asked: T) => (me: Me, asked: T, table: Public) => DrawerParts} begin
 */

/** @type {Answer} */
const ANSWER = { name: "Answer", send: (me, command) => Seat.act(me, ANSWER.name, { ask: me.ask, ...command }) };

/** @type {Asker<AskedReaction>} */
const reaction = {
  title: ({ by }) => (by ? `React to ${by}` : "Make a reaction roll"),
  begin(me, answer, { traits }) {
    const call = Rolling.fresh(me, traits.length === 1 ? traits[0] : null);
    return me => {
      const body = Rolling.traitChoices(me, call, traits.length ? traits : undefined),
        subject = { body, reaction: true, lacks: traits.length > 0 && Rolling.lacksTrait(call) };
      return {
        under: "A reaction gains neither Hope nor Fear.",
        ...Rolling.parts(answer.name, me, call, subject, args => answer.send(me, { do: "react", ...args }))
      };
    };
  }
};

/** @type {Asker<AskedRoll>} */
const roll = {
  title: ({ what }) => `Roll ${what || "the dice"}`,
  begin(me, answer) {
    const held = Dice.hand(me);
    return (me, { edge, modifier }) => {
      const adds = modifier ? `The table adds ${Words.signed(modifier)} to your dice` : "It is your dice alone",
        dice = Rolling.diceOf(edge);
      return {
        under: "The GM has called for it.",
        body: [
          h("p", `${adds}${edge ? `, with ${edge > 0 ? "advantage" : "disadvantage"}` : ""}.`),
          Dice.faces(held, dice)
        ],
        foot: Dice.finish(answer.name, held, dice, {
          words: Rolling.wordsFor(edge, modifier),
          send: dice => answer.send(me, { do: "said", dice })
        })
      };
    };
  }
};

/** @type {Record<string, Asker<any>>} By the ask's kind. */
const ASKERS = { blow, reaction, roll, hit: damage, downtime, death, split };

/** @type {{key: string, title: string, folded: boolean, parts: (table: Public) => DrawerParts} | null} */
let front = null;
/** @type {ReturnType<Asker<any>["begin"]>} */
let drawParts;

/**
 * Something new comes to the front, unless that would take the keyboard from somebody who is typing.
 * @param {Me | null} me
 */
export function follow(me) {
  const asked = me && me.waiting;
  if (!me || !asked) {
    front = null;
    return;
  }
  // A downtime is one ask, answered twice.
  const key = `${me.id} ${me.ask} ${asked.moves}`,
    asker = ASKERS[asked.kind];
  let folded = Boolean(document.activeElement && document.activeElement.matches("input, select"));
  if (front && front.key === key) folded = front.folded;
  else {
    drawParts = asker.begin(me, ANSWER, asked);
    buzz(150);
  }
  front = { key, folded, title: asker.title(asked), parts: table => drawParts(me, asked, table) };
}

const fold = (/** @type {boolean} */ folded) => () => {
  if (front) front.folded = folded;
};

/** @param {Seated} view */
export function draw({ table }) {
  if (!front || front.folded) return null;
  return Controls.drawer({
    key: front.key,
    title: front.title,
    close: fold(true),
    unasked: true,
    ...front.parts(table)
  });
}

/** The way back to what was put off. */
export function reminder() {
  return (
    front &&
    front.folded &&
    h(
      "button.reminder",
      { disabled: !Seat.live, onclick: Seat.change(fold(false)) },
      Signs.sign("bell"),
      h("span", front.title),
      h("b", "Answer")
    )
  );
}
