// What the table is waiting on this player for: a blow, a reaction, the dice of the GM's roll, or a death move.
"use strict";

const Asked = (() => {
  const NAME = "Answer";
  /** The answer so far to what is asked now. */
  let answer = null;

  function titleOf({ kind, by, to_hit, what }) {
    if (kind === "death") return "Make a death move";
    if (kind === "roll") return `Roll ${what || "the dice"}`;
    if (kind === "reaction") return by ? `React to ${by}` : "Make a reaction roll";
    if (to_hit === null) return by ? `${by} hits you` : "You are hit";
    return by ? `${by} attacks you` : "You are attacked";
  }

  /** Something new comes to the front, unless that would take the keyboard from somebody who is typing. */
  function follow(me) {
    const asked = me && me.waiting,
      key = asked && `${me.id} ${me.ask}`;
    if (!asked) answer = null;
    else if (!answer || answer.key !== key) {
      const trait = asked.traits && asked.traits.length === 1 ? asked.traits[0] : null;
      answer = Rolling.fresh(me, { key, trait, hp: null, folded: document.activeElement.matches("input, select") });
      buzz(150);
    }
  }

  function send(me, action) {
    Seat.act(me, NAME, Object.assign({ ask: me.ask }, action));
  }

  function blow(me, asked) {
    const { evasion, thresholds } = me.numbers;
    const hp = answer.hp === null ? asked.hp : answer.hp;
    const take = (key, words, more) =>
      Controls.send(NAME, words, () => send(me, Object.assign({ do: "take", hp: answer.hp }, more)), {
        key,
        quiet: key !== "whole",
        disabled: hp === null && key !== "missed"
      });
    const figure = (number, words) => h("p.figure", h("b", number), " ", h("span", words));
    return {
      colour: "ill",
      body: [
        h(
          "div.figures.live",
          asked.to_hit !== null &&
            figure(asked.to_hit, evasion === null ? "against your Evasion" : `against Evasion ${evasion}`),
          asked.damage !== null && figure(asked.damage, `${asked.direct ? "direct " : ""}${asked.type} damage`)
        ),
        asked.to_hit !== null && h("p.hint", "It hits if it meets your Evasion."),
        asked.damage === null && h("p.hint", "It deals no damage. The GM will say what it does."),
        asked.damage !== null &&
          thresholds &&
          h("p.hint", `Your thresholds are ${thresholds[0]} and ${thresholds[1]}.`),
        asked.direct && h("p.hint", "Armor cannot lessen direct damage."),
        asked.damage !== null &&
          Controls.labelled(
            asked.hp === null
              ? "How many HP do you mark, after any armor?"
              : `HP to mark${asked.armor ? ", before armor" : ""}`,
            Controls.choices(
              "HP to mark",
              [0, 1, 2, 3, 4].map(n => [n, n]),
              hp,
              n => {
                answer.hp = n === asked.hp ? null : n;
              }
            )
          )
      ],
      foot: [
        asked.to_hit !== null && take("missed", "It misses", { do: "skip", hp: null }),
        asked.armor && hp > 0 && take("armor", `Mark an Armor Slot and ${hp - 1 || "no"} HP`, { armor: true }),
        take(
          "whole",
          hp === null ? "Choose how many HP" : asked.damage === null ? "Take the hit" : `Mark ${hp || "no"} HP`
        )
      ]
    };
  }

  function reaction(me, asked) {
    const traits = asked.traits.length ? asked.traits : Rolling.TRAITS;
    return {
      under: "A reaction gains neither Hope nor Fear.",
      body: [Rolling.traitChoices(me, answer, traits), Rolling.terms(me, answer), Rolling.faces(answer, answer.edge)],
      foot: Rolling.finish(NAME, answer, {
        edge: answer.edge,
        modifier: Rolling.added(me, answer),
        cost: Rolling.hopeCost(me, answer),
        reaction: true,
        needsTrait: asked.traits.length > 0,
        send: dice => send(me, Object.assign({ do: "react" }, Rolling.declared(me, answer, dice)))
      })
    };
  }

  function roll(me, { edge, modifier }) {
    const edgeWords = edge ? `, with ${edge > 0 ? "advantage" : "disadvantage"}` : "";
    return {
      under: "The GM has called for it.",
      body: [
        h(
          "p",
          `${modifier ? `The table adds ${Words.signed(modifier)} to your dice` : "It is your dice alone"}${edgeWords}.`
        ),
        Rolling.faces(answer, edge)
      ],
      foot: Rolling.finish(NAME, answer, { edge, modifier, send: dice => send(me, { do: "said", dice: dice.join("/") }) })
    };
  }

  function death() {
    return {
      colour: "ill",
      under: "Your last HP is marked. Tell the GM which you choose.",
      body: [
        Table.clause("Blaze of Glory", "One last action, which is a critical success. Then you die."),
        Table.clause("Avoid Death", "You fall unconscious and things get worse. You may be left with a scar."),
        Table.clause(
          "Risk It All",
          "Roll both dice. With Hope higher you stay up and recover some; with Fear higher you die; on a match you recover fully."
        )
      ],
      foot: Controls.plain("I will tell the GM", fold)
    };
  }

  function fold() {
    answer.folded = true;
  }

  function draw({ me }) {
    if (!answer || answer.folded) return null;
    const parts = { blow, reaction, roll, death }[me.waiting.kind](me, me.waiting);
    return Controls.drawer(
      Object.assign({ key: answer.key, title: titleOf(me.waiting), close: fold, unasked: true }, parts)
    );
  }

  /** The way back to what was put off. */
  function reminder({ me }) {
    return (
      answer &&
      answer.folded &&
      h(
        "button.reminder",
        {
          disabled: !Seat.live,
          onclick: Seat.change(() => {
            answer.folded = false;
          })
        },
        Signs.sign("bell"),
        h("span", titleOf(me.waiting)),
        h("b", "Answer")
      )
    );
  }

  return { follow, draw, reminder };
})();
