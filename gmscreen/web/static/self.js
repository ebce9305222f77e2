// The first screen: the PC's counts, and what they can do: roll a trait, attack, or Help.

import * as Attack from "./attack.js";
import * as Help from "./help.js";
import * as Rolling from "./rolling.js";
import { TRAITS } from "./traits.js";

/** What each of its two buttons does. */
const STEPS = {
  hope: ["Spend a Hope", "Gain a Hope"],
  stress: ["Clear a Stress", "Mark a Stress"],
  hp: ["Clear an HP", "Mark an HP"],
  armor: ["Clear an Armor Slot", "Mark an Armor Slot"]
};

/** @param {Me} me @param {keyof Counts} id @param {string} name @param {Track} count */
function track(me, id, name, count) {
  const full = count.filled >= count.slots,
    [less, more] = STEPS[id];
  const spills = full && id === "stress";
  /** @param {string} words @param {number} by */
  const tap = (words, by) => () => Seat.act(me, words, { do: id, count: by > 0 ? "+1" : "-1" });
  const tally = !count.slots
    ? "no slots"
    : spills
      ? "full: one more marks an HP"
      : `${count.filled} of ${count.slots}${id === "hope" ? "" : " marked"}`;
  return h(
    "div.track",
    { key: id, class: Seat.sending.some(each => STEPS[id].includes(each)) ? `${id} sending` : id },
    h(
      "div.reading",
      h("p", h("b", name), " ", h("span.tally.live", { class: spills ? "ill" : "dim" }, h("span", tally))),
      h("div.live", Signs.pips(id, name, count))
    ),
    Controls.round("less", less, tap(less, -1), !Seat.live || !count.filled),
    Controls.round(
      "more",
      spills ? `${more}, which marks an HP instead` : more,
      tap(more, 1),
      !Seat.live || (full && !spills)
    )
  );
}

/** @param {Public} table */
function glance(table) {
  return h(
    "div.glance",
    h(
      "div.fear",
      h("p.label", "Fear ", h("b.live", h("span", table.fear.filled))),
      h("div.live", Signs.pips("fear", "Fear", table.fear))
    ),
    Table.framed(table) && h("div.accent", h("p.label", "Reckoning"), h("div.live", Table.boxes(table.reckoning)))
  );
}

/** @param {Numbers} numbers @param {() => void} toSheet */
function defences({ evasion, thresholds }, toSheet) {
  /** @param {string} name @param {number} number */
  const figure = (name, number) => h("p.live", h("span.dim", name), " ", h("b", number));
  const wanted = [evasion === null && "Evasion", !thresholds && "thresholds"].filter(Boolean);
  return h(
    "div.defences",
    evasion !== null && figure("Evasion", evasion),
    thresholds && [figure("Major", thresholds[0]), figure("Severe", thresholds[1])],
    wanted.length > 0 && h("button", { onclick: toSheet }, `Fill in your ${wanted.join(" and ")}`)
  );
}

/** @param {Me} me */
function deeds(me) {
  const { allies, helping } = me.turn,
    unable = !Seat.live || !me.awake || me.away;
  /** @param {string} sign @param {string} words @param {boolean} disabled @param {(me: Me) => void} begin @param {boolean} [lit] */
  const deed = (sign, words, disabled, begin, lit) =>
    h(
      "button.trait.deed",
      { class: lit && "lit", disabled: unable || disabled, onclick: Seat.change(() => begin(me)) },
      Signs.sign(sign),
      h("span", words)
    );
  return [
    deed("attack", "Attack", Boolean(me.sent) || !Attack.foes(me).length, Attack.begin),
    deed(
      "help",
      helping ? "Helping" : "Help",
      !allies.length,
      Help.begin,
      Boolean(helping) || allies.some(each => each.rolling)
    )
  ];
}

/** @param {Me} me */
function traits(me) {
  return h(
    "div.traits",
    TRAITS.map(trait => {
      const name = Words.titled(trait),
        modifier = Words.signed(Rolling.modifierOf(me, trait));
      return h(
        "button.trait",
        {
          "aria-label": `Roll ${name}`,
          disabled: !Seat.live || Boolean(me.sent),
          onclick: Seat.change(() => Rolling.ofTrait(me, trait))
        },
        h("b.live", h("span", modifier)),
        h("span", name)
      );
    }),
    deeds(me)
  );
}

/** @param {Seated} view @param {() => void} toSheet */
export function draw({ me, table }, toSheet) {
  const { sheet } = me.hero;
  return [
    glance(table),
    sheet
      ? h(
          "div.tracks",
          Table.TRACKS.map(([id, name]) => track(me, id, name, sheet[id]))
        )
      : h(
          "p.paper",
          Signs.sign("sheet"),
          "At this table you keep your Hope, Stress, HP and Armor on your own paper sheet."
        ),
    defences(me.numbers, toSheet),
    Table.panel("rolls", "Roll", traits(me))
  ];
}
