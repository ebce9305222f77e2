// Salt and Thorn's tab: the Wishes that stand, and the PC's own charms.

import * as Rolling from "./rolling.js";
import * as Targets from "./targets.js";
import { unleash, WISH_COST } from "./wishes.js";

/**
 * Each Wish that fits a charm of theirs has a line, and the rest share one.
 * @param {Me} me @param {string[]} types
 */
function standing(me, types) {
  const fitting = (/** @type {string} */ type) =>
    me.charms.filter(charm => charm.type === type).map(charm => charm.name);
  const seal = (/** @type {string} */ type) => Signs.seal(type, `${Words.titled(type)} Wish`),
    idle = types.filter(type => !fitting(type).length);
  return h(
    "ul",
    types
      .filter(type => !idle.includes(type))
      .map(type => h("li.wish", seal(type), ` fits ${Words.listed(fitting(type), "and")}.`)),
    idle.length > 0 &&
      h(
        "li.wish",
        idle.map((type, n) => [seal(type), n === idle.length - 2 ? " and " : n < idle.length - 2 ? ", " : " "]),
        h("span.faint", `${idle.length > 1 ? "fit" : "fits"} none of your charms.`)
      )
  );
}

/** @param {Seated} view */
function wishes({ me, table }) {
  const held = me.hero.sheet && me.hero.sheet.hope.filled,
    usable = me.charms.some(charm => table.wishes.includes(charm.type));
  return Table.panel(
    "wishes",
    "Wishes",
    h(
      "div.live",
      table.wishes.length
        ? standing(me, table.wishes)
        : h("p.hint", "None stands. One is offered whenever the Reckoning comes due."),
      table.wishes.length > 0 &&
        h(
          "details",
          h("summary", `What a Wish buys, for ${WISH_COST} Hope`),
          h("p.hint", "A claim uses the Wish up, and needs a charm of its type."),
          Table.clause(
            "Unleash",
            "The charm's great working, with no roll. You still owe its observance, and it marks two boxes."
          ),
          Table.clause(
            "Waive",
            "Work the charm without its observance, and with advantage. Choose Waived when you roll it."
          ),
          Table.clause(
            "Sweeten",
            "A charm that you have just rolled with Fear is with Hope instead. It is offered until the roll is settled."
          )
        ),
      usable &&
        held !== null &&
        held < WISH_COST &&
        h("p.hint.ill", `You have ${held} Hope, which is too little to claim one.`)
    )
  );
}

/** @param {Me} me @param {Charm} begun */
function work(me, begun) {
  const call = Rolling.fresh(me, begun.trait),
    chosen = { face: begun.faces[0].face, way: "observed" };
  Rolling.begin(call, ({ me, table }) => {
    const charm = me.charms.find(each => each.id === begun.id);
    if (!charm) return null;
    const { face, text } = charm.faces.find(each => each.face === chosen.face) || charm.faces[0],
      [forced, waive] = [chosen.way === "forced", chosen.way === "waived"];
    /** @param {string} id @param {string} gives @param {boolean} [disabled] */
    const way = (id, gives, disabled) =>
      Controls.toggle([Words.titled(id), h("small", gives)], chosen.way === id, () => (chosen.way = id), disabled);
    return {
      title: charm.name,
      colour: charm.type,
      args: { charm: charm.id, face, forced, waive },
      hope: waive ? WISH_COST : 0,
      edge: Number(waive) - Number(forced),
      body: [
        charm.faces.length > 1 &&
          Controls.choices(
            "Face",
            charm.faces.map(each => [each.face, `${Words.titled(each.face)} face`]),
            face,
            turned => (chosen.face = turned)
          ),
        Table.clause(Words.titled(face), text, face),
        Controls.labelled("Trait", Rolling.traitChoices(me, call)),
        Controls.labelled(
          `It needs ${charm.observance}`,
          h(
            "div.choices.observance",
            { role: "group", "aria-label": "Observance" },
            way("observed", "as usual"),
            way("forced", "disadvantage"),
            (table.wishes.includes(charm.type) || waive) &&
              way("waived", `Wish, ${WISH_COST} Hope`, !waive && !Rolling.canPay(me, call, WISH_COST))
          )
        ),
        waive && h("p.hint", "You claim the Wish, need no observance, and roll with advantage."),
        forced && h("p.hint", "You work it without its observance, and roll with disadvantage."),
        Targets.optional(me, call)
      ]
    };
  });
}

/** @param {Seated} view @param {Charm} each */
function charm({ me, table }, each) {
  const wished = Seat.live && table.wishes.includes(each.type);
  return h(
    "li.entry",
    { key: each.id, class: each.type },
    Table.titleOf(each),
    h("p.belief", each.belief),
    Table.clause("Observance", Words.capital(each.observance)),
    each.faces.map(face => Table.clause(`${Words.titled(face.face)} face`, face.text, face.face)),
    Table.clause("Great working", each.great),
    h(
      "button.action.work",
      {
        "aria-label": `Work ${each.name}`,
        disabled: !Seat.live || Boolean(me.sent),
        onclick: Seat.change(() => work(me, each))
      },
      me.sent ? "Your last roll still waits" : "Work this charm"
    ),
    wished &&
      h(
        "button.action.work",
        {
          "aria-label": `Unleash ${each.name}`,
          disabled: Boolean(me.unleashing),
          onclick: Seat.change(() => unleash(each))
        },
        "Unleash its great working"
      )
  );
}

/** @param {Seated} view */
export function draw(view) {
  const others = view.table.charms.filter(known => !view.me.charms.some(own => own.name === known.name));
  return [
    wishes(view),
    Table.list(
      "own",
      "Your charms",
      view.me.charms.map(each => charm(view, each))
    ) || Table.panel("own", "Your charms", h("p.hint", "You know none yet. The charm-wise teach them, at a price.")),
    Table.list("others", "What the others know", others.map(Table.knownCharm))
  ];
}
