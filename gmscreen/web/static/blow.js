// A blow that waits for the player: whether it hits, and what they mark.

/** @param {number} number @param {string} words */
const figure = (number, words) => h("p.figure", h("b", number), " ", h("span", words));

/** @type {import("./asked.js").Asker<AskedBlow>} */
export const blow = {
  title({ by, to_hit }) {
    if (to_hit === null) return by ? `${by} hits you` : "You are hit";
    return by ? `${by} attacks you` : "You are attacked";
  },
  begin(_, answer) {
    /** @type {number | null} The player's own count, if it is not the table's. */
    let own = null;
    return (me, asked) => {
      const { evasion, thresholds } = me.numbers,
        hp = own === null ? asked.hp : own;
      /** @param {string} key @param {string} words @param {object} [more] */
      const take = (key, words, more) =>
        Controls.send(answer.name, words, () => answer.send(me, { do: "take", hp: own, ...more }), {
          key,
          quiet: key !== "whole",
          disabled: hp === null && key !== "missed"
        });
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
                  own = n === asked.hp ? null : n;
                }
              )
            )
        ],
        foot: [
          asked.to_hit !== null && take("missed", "It misses", { do: "skip", hp: null }),
          asked.armor && hp ? take("armor", `Mark an Armor Slot and ${hp - 1 || "no"} HP`, { armor: true }) : null,
          take(
            "whole",
            hp === null ? "Choose how many HP" : asked.damage === null ? "Take the hit" : `Mark ${hp || "no"} HP`
          )
        ]
      };
    };
  }
};
