// Salt and Thorn's tab: the Wishes that stand, and the PC's own charms.
"use strict";

const Charms = (() => {
  /** Each Wish that fits a charm of theirs has a line, and the rest share one. */
  function standing(me, types) {
    const fitting = type => me.charms.filter(charm => charm.type === type).map(charm => charm.name);
    const seal = type => Signs.seal(type, `${Words.titled(type)} Wish`),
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
            h("summary", `What a Wish buys, for ${Rolling.WISH_COST} Hope`),
            h("p.hint", "A claim uses the Wish up, and needs a charm of its type."),
            Table.clause(
              "Unleash",
              "The charm's great working, with no roll. You still owe its observance, and it marks two boxes. Tell the GM."
            ),
            Table.clause(
              "Waive",
              "Work the charm without its observance, and with advantage. Choose Waived when you roll it."
            ),
            Table.clause(
              "Sweeten",
              "A charm that you have just rolled with Fear is with Hope instead. Tell the GM before it is settled."
            )
          ),
        usable &&
          held !== null &&
          held < Rolling.WISH_COST &&
          h("p.hint.ill", `You have ${held} Hope, which is too little to claim one.`)
      )
    );
  }

  function charm({ me, table }, each) {
    const wished = Seat.live && table.wishes.includes(each.type);
    return h(
      "li.entry",
      { key: each.id, class: each.type },
      Table.titleOf(each),
      h("p.belief", each.belief),
      Table.clause("Observance", Words.capital(each.observance)),
      each.faces.map(face => Table.clause(`${Words.titled(face.face)} face`, face.text, face.face)),
      Table.clause("Great working", [
        each.great,
        wished && [" ", h("i", { class: each.type }, "A Wish stands that can unleash it.")]
      ]),
      h(
        "button.action.work",
        {
          "aria-label": `Work ${each.name}`,
          disabled: !Seat.live || Boolean(me.sent),
          onclick: Seat.change(() => Rolling.ofCharm(me, each))
        },
        me.sent ? "Your last roll still waits" : "Work this charm"
      )
    );
  }

  function draw(view) {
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

  return { draw };
})();
