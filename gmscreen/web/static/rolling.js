// Calling a duality roll: what goes into it, and what it is for.

import * as Dice from "./dice.js";
import * as Opened from "./opened.js";
import { toggled } from "./parts.js";
import * as Targets from "./targets.js";
import { TRAITS } from "./traits.js";

/**
 * What the player has chosen so far.
 * @typedef {Dice.Hand & {trait: string | null, bonus: number, edge: number, experiences: string[], on: string[]}} Call
 */
/**
 * What a roll is for: a trait, a weapon, a charm or a card. It is worked out afresh at each drawing.
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} [colour]
 * @property {unknown} [body] Its own text and choices, which come first.
 * @property {Record<string, unknown>} [args] What it adds to `send`.
 * @property {number} [hope] What it costs, beside any Experiences.
 * @property {string} [cost] Any other cost, such as "1 Stress".
 * @property {number} [bonus] What the table will add for it.
 * @property {number} [edge] Its own advantage, or below zero its disadvantage.
 * @property {boolean} [reaction]
 * @property {unknown} [beside] A choice that stands beside the modifier.
 * @property {Drawn | false} [lacks] As `Dice.wanting`.
 * @property {string | false} [barred] Why it cannot be rolled.
 */

/** @type {[number, string][]} */
const EDGES = [
  [-1, "Disadvantage"],
  [0, "Neither"],
  [1, "Advantage"]
];
const NAME = "Roll";

/** @param {Me} me @param {string | null} trait @returns {Call} */
export const fresh = (me, trait) => ({ ...Dice.hand(me), trait, bonus: 0, edge: 0, experiences: [], on: [] });

/** @param {Me} me @param {string | null} trait */
export const modifierOf = (me, trait) => (trait && me.numbers.traits[trait]) || 0;

/** The sheet may change while a roll is being called. @param {Me} me @param {Call} call */
const experiencesOf = (me, call) => Object.keys(me.numbers.experiences).filter(name => call.experiences.includes(name));

/** @param {Me} me @param {number} hope */
export const hasHope = (me, hope) => !me.hero.sheet || hope <= me.hero.sheet.hope.filled;

/** Whether they can pay this much beside their Experiences. @param {Me} me @param {Call} call @param {number} hope */
export const canPay = (me, call, hope) => hasHope(me, experiencesOf(me, call).length + hope);

/** @param {number} edge */
export const diceOf = edge => [Dice.HOPE, Dice.FEAR, ...(edge ? [Dice.plain(6)] : [])];

/** @param {Me} me @param {Call} call @param {string[]} traits */
export function traitChoices(me, call, traits = TRAITS) {
  return Controls.choices(
    "Trait",
    traits.map(trait => [trait, [Words.titled(trait), " ", h("b", Words.signed(modifierOf(me, trait)))]]),
    call.trait,
    trait => {
      call.trait = trait;
    },
    traits.length > 2 ? "threes" : ""
  );
}

/** @param {Me} me @param {Call} call @param {number} hope What the roll costs already. */
function experiences(me, call, hope) {
  const all = Object.entries(me.numbers.experiences).map(([name, bonus]) => {
    const on = call.experiences.includes(name);
    const flip = () => (call.experiences = toggled(call.experiences, name));
    return Controls.toggle([name, " ", h("b", Words.signed(bonus))], on, flip, !on && !canPay(me, call, hope + 1));
  });
  return all.length > 0 && Controls.labelled("Experiences, at 1 Hope each", h("div.choices.loose", all));
}

/** @param {number} edge @param {number} modifier @param {boolean} [reaction] */
export const wordsFor = (edge, modifier, reaction) => (/** @type {number[] | null} */ faces) => {
  if (!faces) return modifier ? `Roll ${Words.signed(modifier)}` : "Roll";
  const [hope, fear, d6 = 0] = faces,
    call = hope === fear ? ", a critical" : reaction ? "" : hope > fear ? " with Hope" : " with Fear";
  return `Send ${hope + fear + edge * d6 + modifier}${call}`;
};

/**
 * The body and the foot of a drawer that calls a roll.
 * @param {string} name @param {Me} me @param {Call} call @param {Omit<Subject, "title">} subject
 * @param {(args: Record<string, unknown>) => void} send
 */
export function parts(name, me, call, subject, send) {
  const used = experiencesOf(me, call),
    hope = used.length + (subject.hope || 0),
    costs = [hope ? `${hope} Hope` : "", subject.cost || ""].filter(Boolean),
    // The subject's edge counts beside the player's own call, and they cancel one for one.
    edge = Math.sign(call.edge + (subject.edge || 0)),
    own = call.bonus + modifierOf(me, call.trait) + (subject.bonus || 0),
    modifier = used.reduce((sum, each) => sum + me.numbers.experiences[each], own);
  const declared = {
    trait: call.trait,
    bonus: bonusText(call.bonus),
    adv: call.edge > 0,
    dis: call.edge < 0,
    exp: used.map(each => me.ids[each]).join(),
    on: Targets.chosen(me, call).join(),
    ...subject.args
  };
  const set = (/** @type {"edge" | "bonus"} */ term) => (/** @type {number} */ value) => {
    call[term] = value;
  };
  const { helpers } = me.turn;
  return {
    body: [
      subject.body,
      experiences(me, call, subject.hope || 0),
      Controls.choices("Advantage or disadvantage", EDGES, call.edge, set("edge"), "edges"),
      h("div.pair", Controls.stepper("Modifier", call.bonus, -9, 20, set("bonus"), Words.signed), subject.beside),
      helpers.length > 0 &&
        !subject.reaction &&
        h("p.hint.good", `You have Help from ${Words.listed(helpers, "and")}. The table adds it.`),
      Dice.faces(call, diceOf(edge))
    ],
    foot: Dice.finish(name, call, diceOf(edge), {
      words: wordsFor(edge, modifier, subject.reaction),
      send: dice => send({ ...declared, dice }),
      under: costs.length > 0 && `Costs ${Words.listed(costs, "and")}`,
      barred: subject.barred,
      lacks: subject.lacks
    })
  };
}

/** As a command has it. @param {number} bonus */
export const bonusText = bonus => (bonus > 0 ? `+${bonus}` : bonus || null);

/** @param {Call} call */
export const lacksTrait = call => !call.trait && Dice.wanting("Choose a trait", "Trait");

/**
 * Open the drawer for a roll of the player's own.
 * @param {Call} call
 * @param {(view: Seated) => Subject | null} subjectOf It gives nothing if the subject has gone.
 */
export function begin(call, subjectOf) {
  Opened.open(view => {
    const { me } = view,
      subject = subjectOf(view);
    if (!subject) return null;
    const barred = me.sent ? "Your last roll still waits" : subject.barred,
      terms = { ...subject, barred, lacks: subject.lacks || lacksTrait(call) };
    return Controls.drawer({
      key: "roll",
      colour: subject.colour,
      title: subject.title,
      under: me.turn.blazing && !subject.reaction && "Your last action is a critical, whatever the dice say.",
      close: Opened.close,
      ...parts(NAME, me, call, terms, args => Seat.act(me, NAME, { do: "send", ...args }, Opened.closer()))
    });
  });
}

/** @param {Me} me @param {string} trait */
export function ofTrait(me, trait) {
  let reaction = false;
  begin(fresh(me, trait), () => ({
    title: `${Words.titled(trait)} ${reaction ? "reaction" : "roll"}`,
    reaction,
    args: { reaction },
    beside: Controls.toggle("Reaction", reaction, () => {
      reaction = !reaction;
    })
  }));
}
