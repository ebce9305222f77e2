// The table that everyone may see, in pieces that the phone and the TV each lay out in their own way.
// Whatever has the class "live" is hidden while the page is out of touch.
"use strict";

var Table = (function () {
  var TRACKS = [
    ["hope", "Hope"],
    ["stress", "Stress"],
    ["hp", "HP"],
    ["armor", "Armor"]
  ];

  /** Whether the game is Salt and Thorn. */
  function framed(table) {
    return Boolean(table.reckoning);
  }

  function panel(name, heading, body, aside) {
    return h(
      "section.panel." + name,
      { "aria-label": heading },
      h("h2", h("span", heading), aside && h("span.aside.live", h("span", aside))),
      body
    );
  }

  /** A panel of entries, or nothing if there are none. The TV turns its pages. */
  function list(name, heading, entries, live) {
    return entries.length > 0 && panel(name, heading, h("div.pages", { "class": live && "live" }, h("ul", entries)));
  }

  function boxes(track) {
    var marks = track.marks.map(Words.titled).join(", ");
    var label = "Reckoning " + track.marks.length + " of " + track.size + (marks && ": " + marks);
    return h(
      "span.boxes",
      { role: "img", "aria-label": label },
      Words.upTo(track.size).map(function (box) {
        var type = track.marks[box - 1],
          last = box === track.size && track.marks.length === box - 1;
        return h(
          "span.box",
          { "class": type ? "marked " + type : last && "last" },
          type && [Signs.sign(type), h("small", Words.titled(type))]
        );
      })
    );
  }

  function seals(heading, each) {
    return h("div.standing", h("h3", heading), h("p", each.length ? each : h("i.faint", "None stands")));
  }

  function reckoning(table) {
    var track = table.reckoning;
    return panel(
      "reckoning",
      "The Reckoning",
      h(
        "div.live",
        boxes(track),
        track.marks.length === track.size - 1 && h("p.warning.ill", "The next mark brings it due."),
        seals(
          "Wishes",
          table.wishes.map(function (type) {
            return Signs.seal(type);
          })
        ),
        seals(
          "Woes",
          table.woes.map(function (woe) {
            return Signs.seal(woe[0], Words.titled(woe[0]) + (woe[1] > 1 ? " ×" + woe[1] : ""));
          })
        )
      ),
      track.marks.length + " of " + track.size
    );
  }

  function year(table) {
    return panel(
      "year",
      "The Wheel of the Year",
      h(
        "div.live",
        Wheel.draw(table),
        Wheel.caption(table),
        h("p.gate", { "class": table.gate_open ? "good" : "dim" }, table.gate)
      )
    );
  }

  function throwOf(roll, who, outcome, more) {
    var total = roll.total;
    return h(
      "div.throw",
      roll.dice && Signs.dice(roll.dice, roll.added),
      total !== null && h("b.total", { "class": roll.mood || "text" }, total),
      h(
        "div.told",
        h("p.who", who),
        h("p.outcome", { "class": roll.mood || "text" }, Words.capital(outcome)),
        more && h("p.state", more)
      )
    );
  }

  function lastThrow(roll) {
    return throwOf(roll, roll.who, roll.outcome, roll.open && roll.total !== null && "Not settled yet");
  }

  function lastRoll(table) {
    return (
      table.roll &&
      panel("last-roll", table.roll.open ? "The roll" : "The last roll", h("div.live", lastThrow(table.roll)))
    );
  }

  function conditions(names) {
    return names.map(function (name) {
      return h("span.condition", name);
    });
  }

  /** A PC's four counts, unless the players keep them on paper. */
  function counts(hero) {
    return (
      hero.sheet &&
      h(
        "div.counts",
        TRACKS.map(function (track) {
          var count = hero.sheet[track[0]];
          return h(
            "span.count",
            { "class": track[0] },
            h("small", track[1]),
            h(
              "span",
              Signs.sign(track[0], count.filled ? "filled" : "empty"),
              h("b", count.filled),
              h("span.faint", "/" + count.slots)
            )
          );
        })
      )
    );
  }

  function party(table) {
    return list(
      "party",
      "The party",
      table.party.map(function (hero) {
        return h(
          "li.hero",
          h("p", h("b", hero.name), " ", h("i.dim", hero.calling), " ", conditions(hero.conditions)),
          counts(hero)
        );
      }),
      true
    );
  }

  function countdowns(table) {
    return list(
      "countdowns",
      "Countdowns",
      table.clocks.map(function (clock) {
        return h(
          "li.row",
          h("span.name", clock.name),
          h("b.left", { "class": clock.left > 1 ? "accent" : "ill" }, clock.left)
        );
      }),
      true
    );
  }

  function adversaries(table) {
    return list(
      "adversaries",
      "Adversaries",
      table.foes.map(function (foe) {
        var state = foe.defeated ? "defeated" : foe.hp_marked ? foe.hp_marked + " HP marked" : "unhurt";
        return h(
          "li.row",
          { "class": foe.defeated && "defeated" },
          h("span.name", h("span", foe.name), " ", conditions(foe.conditions)),
          h("i", { "class": foe.hp_marked && !foe.defeated ? "ill" : "faint" }, state)
        );
      }),
      true
    );
  }

  /** A paragraph with a word or two before it. */
  function clause(lead, text, more) {
    return text && h("p.clause", { "class": more }, h("b", lead), " ", text);
  }

  function titleOf(thing, kind) {
    return h("div.title", h("h3", thing.name), Signs.seal(thing.type, kind && Words.titled(thing.type) + " " + kind));
  }

  function taboo(each) {
    return h(
      "li.entry",
      { key: each.name, "class": each.type },
      titleOf(each, "taboo"),
      h("p.belief", each.story),
      clause("Broken by", each.trigger),
      clause("To avert it", each.aversion)
    );
  }

  function knownCharm(each) {
    return h(
      "li.entry",
      { key: each.name, "class": each.type },
      titleOf(each, "charm"),
      clause("Observance", Words.capital(each.observance) + "."),
      each.faces.map(function (face) {
        return clause(
          Words.titled(face.face),
          [face.text, " ", h("i.faint", "Known to " + Words.listed(face.by, "and") + ".")],
          face.face
        );
      })
    );
  }

  /** What stands in the page's place before its first view, and over it while the view is not current. */
  function trouble(state) {
    var words = Line.TROUBLE[state];
    return words && h("div.trouble", { role: "alert", "class": state }, h("b", words[0]), h("p", words[1]));
  }

  return {
    TRACKS: TRACKS,
    framed: framed,
    panel: panel,
    list: list,
    boxes: boxes,
    reckoning: reckoning,
    year: year,
    throwOf: throwOf,
    lastThrow: lastThrow,
    lastRoll: lastRoll,
    conditions: conditions,
    counts: counts,
    party: party,
    countdowns: countdowns,
    adversaries: adversaries,
    clause: clause,
    titleOf: titleOf,
    taboo: taboo,
    knownCharm: knownCharm,
    trouble: trouble
  };
})();
