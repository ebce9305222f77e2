// Calling a roll: what goes into it, and then the table's dice or the player's own.
"use strict";

const Rolling = (() => {
  const TRAITS = ["agility", "strength", "finesse", "instinct", "presence", "knowledge"];
  const EDGES = [
    [-1, "Disadvantage"],
    [0, "Neither"],
    [1, "Advantage"]
  ];
  const WISH_COST = 3;
  const NAME = "Roll";
  /** The roll of the player's own that is being called, if any. */
  let calling = null;

  const fresh = (me, more) =>
    Object.assign({ trait: null, bonus: 0, edge: 0, experiences: [], real: me.own_dice, faces: [] }, more);
  const modifierOf = (me, trait) => me.numbers.traits[trait] || 0;
  /** The sheet may change while a roll is being called. */
  const experiencesOf = (me, call) =>
    Object.keys(me.numbers.experiences).filter(name => call.experiences.includes(name));
  const hopeCost = (me, call) => experiencesOf(me, call).length + (call.waive ? WISH_COST : 0);
  const canPay = (me, call, more) => !me.hero.sheet || hopeCost(me, call) + more <= me.hero.sheet.hope.filled;
  const added = (me, call) =>
    experiencesOf(me, call).reduce(
      (sum, name) => sum + me.numbers.experiences[name],
      call.bonus + modifierOf(me, call.trait)
    );
  const diceOf = edge =>
    [
      ["Hope die", 12, "hope"],
      ["Fear die", 12, "fear"],
      ["d6", 6, "dim"]
    ].slice(0, edge ? 3 : 2);

  function traitChoices(me, call, traits) {
    const options = traits.map(trait => [
      trait,
      [Words.titled(trait), " ", h("b", Words.signed(modifierOf(me, trait)))]
    ]);
    return Controls.choices(
      "Trait",
      options,
      call.trait,
      trait => {
        call.trait = trait;
      },
      "threes"
    );
  }

  function experiences(me, call) {
    const all = Object.entries(me.numbers.experiences);
    return (
      all.length > 0 &&
      Controls.labelled(
        "Experiences, at 1 Hope each",
        h(
          "div.choices.loose",
          all.map(([name, bonus]) => {
            const on = call.experiences.includes(name);
            const flip = () => {
              call.experiences = on ? call.experiences.filter(each => each !== name) : [...call.experiences, name];
            };
            return Controls.toggle([name, " ", h("b", Words.signed(bonus))], on, flip, !on && !canPay(me, call, 1));
          })
        )
      )
    );
  }

  function terms(me, call, beside) {
    return [
      experiences(me, call),
      Controls.choices(
        "Advantage or disadvantage",
        EDGES,
        call.edge,
        edge => {
          call.edge = edge;
        },
        "edges"
      ),
      h(
        "div.pair",
        Controls.stepper(
          "Modifier",
          call.bonus,
          -9,
          20,
          bonus => {
            call.bonus = bonus;
          },
          Words.signed
        ),
        beside
      )
    ];
  }

  function faces(call, edge) {
    return (
      call.real &&
      diceOf(edge).map(([name, sides, colour], n) =>
        h(
          "div.faces",
          { class: colour, "data-die": n },
          h("p.label", `Your ${name}`),
          Controls.choices(
            name,
            Words.upTo(sides).map(face => [face, face]),
            call.faces[n],
            face => {
              call.faces[n] = face;
              if (!call.faces[n + 1]) showDie(n + 1);
            },
            "sixes"
          )
        )
      )
    );
  }

  function show(selector) {
    const part = document.querySelector(selector);
    if (part) part.scrollIntoView({ block: "nearest" });
  }

  const showDie = n => show(`[data-die="${n}"]`);

  function called(faces, edge, modifier, reaction) {
    const [hope, fear, d6 = 0] = faces;
    return `${hope + fear + edge * d6 + modifier}${hope === fear ? ", a critical" : reaction ? "" : hope > fear ? " with Hope" : " with Fear"}`;
  }

  /** The buttons that finish any roll. `send` is given the real dice, or none for the table to roll. */
  function finish(name, call, { edge, modifier, cost, send, barred, reaction, needsTrait }) {
    const dice = diceOf(edge),
      given = dice.map((_, n) => call.faces[n]),
      missing = given.indexOf(undefined);
    const price = cost > 0 && h("small", `Costs ${cost} Hope`);
    const swap = h(
      "button.action.quiet.swap",
      {
        onclick: () => {
          call.real = !call.real;
          Seat.draw();
          showDie(dice.length - 1);
        }
      },
      call.real ? "Roll for me" : "Real dice"
    );
    const go = (words, faces) =>
      Controls.send(name, [barred || words, !barred && price], () => send(faces), { disabled: Boolean(barred) });
    const wanting = (words, onclick) => h("div.pair", swap, h("button.action.wanting", { onclick }, words));
    if (needsTrait && !call.trait) return wanting("Choose a trait", () => show('.drawer [aria-label="Trait"]'));
    if (!call.real) return h("div.pair", swap, go(modifier ? `Roll ${Words.signed(modifier)}` : "Roll", []));
    if (missing < 0) return h("div.pair", swap, go(`Send ${called(given, edge, modifier, reaction)}`, given));
    return wanting(`Tap your ${dice[missing][0]}`, () => showDie(missing));
  }

  /** What a roll and a reaction both send. */
  const declared = (me, call, dice) => ({
    trait: call.trait,
    bonus: call.bonus > 0 ? `+${call.bonus}` : call.bonus || null,
    adv: call.edge > 0,
    dis: call.edge < 0,
    exp: experiencesOf(me, call)
      .map(name => me.ids[name])
      .join(),
    dice: dice.join("/")
  });

  function charmTerms(me, table, call, charm) {
    const face = charm.faces.find(each => each.face === call.face) || charm.faces[0];
    const wish = table.wishes.includes(charm.type);
    return [
      charm.faces.length > 1 &&
        Controls.choices(
          "Face",
          charm.faces.map(each => [each.face, `${Words.titled(each.face)} face`]),
          call.face,
          chosen => {
            call.face = chosen;
          }
        ),
      Table.clause(Words.titled(face.face), face.text, face.face),
      Controls.labelled("Trait", traitChoices(me, call, TRAITS)),
      Controls.labelled(
        `It needs ${charm.observance}`,
        h(
          "div.choices.observance",
          { role: "group", "aria-label": "Observance" },
          Controls.toggle(["Observed", h("small", "as usual")], !call.forced && !call.waive, () => {
            call.forced = call.waive = false;
          }),
          Controls.toggle(["Forced", h("small", "disadvantage")], call.forced, () =>
            Object.assign(call, { forced: true, waive: false })
          ),
          (wish || call.waive) &&
            Controls.toggle(
              ["Waived", h("small", `Wish, ${WISH_COST} Hope`)],
              call.waive,
              () => Object.assign(call, { forced: false, waive: true }),
              !call.waive && !canPay(me, call, WISH_COST)
            )
        )
      ),
      call.waive && h("p.hint", "You claim the Wish, need no observance, and roll with advantage."),
      call.forced && h("p.hint", "You work it without its observance, and roll with disadvantage.")
    ];
  }

  function draw({ me, table }) {
    const call = calling,
      charm = call && call.charm && me.charms.find(each => each.id === call.charm);
    if (!call || (call.charm && !charm)) return null;
    const send = dice => {
      const own = charm
        ? { charm: charm.id, face: call.face, forced: call.forced, waive: call.waive }
        : { reaction: call.reaction };
      Seat.act(me, NAME, Object.assign({ do: "send" }, declared(me, call, dice), own), () => {
        if (calling === call) close();
      });
    };
    const reaction =
      !charm &&
      Controls.toggle("Reaction", call.reaction, () => {
        call.reaction = !call.reaction;
      });
    // The observance counts beside the player's own call, and they cancel one for one.
    const edge = Math.sign(call.edge + (call.waive ? 1 : call.forced ? -1 : 0));
    return Controls.drawer({
      key: "roll",
      colour: charm ? charm.type : "accent",
      title: charm ? charm.name : `${Words.titled(call.trait)} ${call.reaction ? "reaction" : "roll"}`,
      body: [charm && charmTerms(me, table, call, charm), terms(me, call, reaction), faces(call, edge)],
      foot: finish(NAME, call, {
        edge,
        modifier: added(me, call),
        cost: hopeCost(me, call),
        send,
        reaction: call.reaction,
        needsTrait: true,
        barred: me.sent && "Your last roll still waits"
      }),
      close
    });
  }

  function close() {
    calling = null;
  }

  return {
    TRAITS,
    WISH_COST,
    fresh,
    modifierOf,
    traitChoices,
    terms,
    faces,
    finish,
    declared,
    added,
    hopeCost,
    draw,
    close,
    ofTrait(me, trait) {
      calling = fresh(me, { trait, reaction: false });
    },
    ofCharm(me, charm) {
      calling = fresh(me, {
        charm: charm.id,
        trait: charm.trait,
        face: charm.faces[0].face,
        forced: false,
        waive: false
      });
    }
  };
})();
