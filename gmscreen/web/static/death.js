// The three death moves, and the sharing out of Risk It All's Hope die.

import * as Dice from "./dice.js";

/** @type {Record<string, {name: string, text: string, dice: Dice.Die[], go: string}>} */
const MOVES = {
  blaze: {
    name: "Blaze of Glory",
    text: "One last action, which is a critical success. Then you die.",
    dice: [],
    go: "Go out in a Blaze of Glory"
  },
  avoid: {
    name: "Avoid Death",
    text: "You fall unconscious, and things get worse. A Hope die of your level or less leaves a scar.",
    dice: [Dice.HOPE],
    go: "Avoid Death"
  },
  risk: {
    name: "Risk It All",
    text: "Hope higher: you stay up, and clear that much. Fear higher: you die. A pair: you clear everything.",
    dice: [Dice.HOPE, Dice.FEAR],
    go: "Risk It All"
  }
};

/** @type {import("./asked.js").Asker<Asked>} */
export const death = {
  title: () => "Make a death move",
  begin(me, answer) {
    const held = Dice.hand(me);
    let choice = "";
    const choose = (/** @type {string} */ id) => {
      choice = id;
    };
    return me => {
      const { dice, go } = MOVES[choice] || { dice: [], go: "" };
      return {
        colour: "ill",
        under: "Your last HP is marked.",
        body: [
          Controls.choices(
            "Death move",
            Object.entries(MOVES).map(([id, { name, text }]) => [id, [h("b", name), h("small", text)]]),
            choice,
            choose,
            "rows"
          ),
          Dice.faces(held, dice)
        ],
        foot: Dice.finish(answer.name, held, dice, {
          words: () => go,
          lacks: !choice && Dice.wanting("Choose one", "Death move"),
          send: dice => answer.send(me, { do: "death", choice, split: choice === "risk", dice })
        })
      };
    };
  }
};

/** @type {import("./asked.js").Asker<AskedSplit>} */
export const split = {
  title: () => "You stay up",
  begin(_, answer) {
    let wanted = 0;
    const want = (/** @type {number} */ value) => {
      wanted = value;
    };
    return (me, { points }) => {
      // What HP cannot use goes to Stress, and neither clears more than is marked.
      const { sheet } = me.hero,
        most = Math.min(points - 1, sheet ? sheet.stress.filled : points),
        least = Math.min(most, Math.max(0, points - me.numbers.hp)),
        stress = Math.max(least, Math.min(most, wanted)),
        words = `Clear ${Math.min(points - stress, me.numbers.hp)} HP and ${stress || "no"} Stress`;
      return {
        colour: "hope",
        under: `Share your Hope die's ${points} between HP and Stress.`,
        body: Controls.stepper("For Stress", stress, least, most, want),
        foot: Controls.send(answer.name, words, () => answer.send(me, { do: "split", stress }))
      };
    };
  }
};
