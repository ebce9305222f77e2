// An attack on an adversary that the players can see, and its damage.

import * as Dice from "./dice.js";
import * as Rolling from "./rolling.js";
import * as Targets from "./targets.js";

const UNARMED = "unarmed";
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const SIDES = [4, 6, 8, 10, 12, 20];
const sum = (/** @type {number[]} */ terms) => terms.reduce((total, term) => total + term, 0);
/** The last weapon and targets, since a fight seldom changes them. */
let last = { weapon: "", on: /** @type {string[]} */ ([]) };

/** @param {Me} me */
export const foes = me => me.turn.targets.filter(each => each.foe);

/** @param {Me} me */
export function begin(me) {
  let weapon = me.turn.arms.find(each => each.id === last.weapon) || me.turn.arms[0];
  const call = Rolling.fresh(me, weapon.trait);
  call.on = foes(me).length === 1 ? [foes(me)[0].id] : Targets.chosen(me, last);
  Rolling.begin(call, ({ me }) => {
    const { arms } = me.turn;
    const wield = (/** @type {string} */ id) => {
      weapon = arms.find(each => each.id === id) || arms[0];
      call.trait = weapon.trait;
    };
    if (!arms.some(each => each.id === weapon.id)) wield("");
    last = { weapon: weapon.id, on: call.on };
    const label = (/** @type {Arm} */ { id, name, damage }) => [id === UNARMED ? "Unarmed" : name, h("small", damage)];
    return {
      title: "Attack",
      args: { weapon: weapon.id },
      bonus: weapon.bonus,
      body: [
        Targets.choices(me, call, "On", foes(me)),
        Controls.labelled(
          "With",
          Controls.choices(
            "Weapon",
            arms.map(each => [each.id, label(each)]),
            weapon.id,
            wield,
            "loose"
          )
        ),
        weapon.id === UNARMED
          ? Rolling.traitChoices(me, call, ["strength", "finesse"])
          : !weapon.trait && Controls.labelled("Trait", Rolling.traitChoices(me, call))
      ],
      lacks: foes(me).length > 0 && !Targets.chosen(me, call).length && Dice.wanting("Choose a target", Targets.GROUP),
      barred: !foes(me).length && "Nobody is left to attack"
    };
  });
}

/** @type {import("./asked.js").Asker<AskedHit>} */
export const damage = {
  title: ({ on, critical }) => `${critical ? "A critical hit" : "You hit"}${on && `${critical ? " on" : ""} ${on}`}`,
  begin(me, answer) {
    const held = Dice.hand(me),
      more = { count: 0, sides: 6, bonus: 0 };
    let magic = false;
    const set = (/** @type {keyof more} */ term) => (/** @type {number} */ value) => {
      more[term] = value;
    };
    return (me, hit) => {
      const { result } = me.turn,
        all = [...hit.dice, ...Words.upTo(more.count).map(() => more.sides)],
        named = (/** @type {number} */ n) => (all.length > 1 ? `${ORDINALS[n] || `no. ${n + 1}`} ` : ""),
        dice = all.map((sides, n) => Dice.plain(sides, `${named(n)}d${sides}`)),
        plus = `${more.count ? `${more.count}d${more.sides}` : ""}${Rolling.bonusText(more.bonus) || ""}`;
      const words = (/** @type {number[] | null} */ faces) => {
        if (!faces) return "Roll damage";
        if (hit.added === null) return "Send these dice";
        return `Send ${Math.max(0, sum([...faces, hit.added, more.bonus, ...(hit.critical ? all : [])]))} damage`;
      };
      return {
        colour: "good",
        under: result && result.dice && `${result.total}: ${result.outcome}.`,
        body: [
          Table.clause(Words.capital(hit.weapon), hit.damage),
          hit.notes.map(note => h("p.hint", `${Words.capital(note)}.`)),
          hit.critical && h("p.hint.hope", "For the critical, the table adds the most that the dice can show."),
          hit.either_type &&
            h(
              "div.choices",
              Controls.toggle("As magic damage", magic, () => (magic = !magic))
            ),
          h(
            "details.aim",
            h("summary", plus ? `With ${plus} more` : "More damage, from a card or feature?"),
            Controls.stepper("Add", more.bonus, -20, 99, set("bonus"), Words.signed),
            Controls.stepper("More dice", more.count, 0, 9, set("count")),
            more.count > 0 &&
              Controls.choices(
                "Die",
                SIDES.map(sides => [sides, `d${sides}`]),
                more.sides,
                set("sides"),
                "sixes sides"
              )
          ),
          Dice.faces(held, dice)
        ],
        foot: Dice.finish(answer.name, held, dice, {
          words,
          send: dice => answer.send(me, { do: "send damage", plus, mag: magic, dice })
        })
      };
    };
  }
};
