// Building a level 1 PC, a choice at a time. It is saved as one move, `pc build`.

import { paragraphs, toggled } from "./parts.js";
import { after, rehearse, spelt } from "./rehearsing.js";
import * as Steps from "./steps.js";
import { TRAITS } from "./traits.js";

/** @import {Shown, Step} from "./steps.js" */
/** @typedef {ReturnType<typeof blank>} Plan */
/** @typedef {"calling" | "subclass" | "ancestry" | "second" | "community" | "primary" | "secondary" | "wears" | "potion" | "keepsake"} Single */

const SAVE = "Save your character",
  SUMMARY = "summary";
/** @type {Record<string, string>} */
const USES = {
  agility: "running, jumping, dodging",
  strength: "hauling, breaking, wrestling",
  finesse: "stealth, aim, fine work",
  instinct: "noticing, tracking, hunches",
  presence: "charm, lies, command",
  knowledge: "lore, memory, reasoning"
};
/** The trait that waits for another to swap with. */
let lifted = "";

/** It starts from whatever the sheet has already. @param {Me} me */
export function blank({ numbers }) {
  const names = Object.keys(numbers.experiences);
  return {
    ...{ at: "calling", reviewing: false, calling: numbers.calling, subclass: "", community: "" },
    ...{ mixed: false, ancestry: "", second: "", primary: "", secondary: "", wears: "", potion: "", keepsake: "" },
    /** @type {Record<string, number> | null} Until one is moved, they follow the class's suggestion. */
    traits: null,
    experiences: names.length > 1 ? names.slice(0, 2) : ["", ""],
    favored: -1,
    /** @type {string[]} */
    cards: []
  };
}

/**
 * What holds of a plan. A choice that an earlier one has ruled out stays in the plan, in case they change back.
 * @param {Plan} plan @param {Book} book
 */
function reading(plan, book) {
  const calling = book.classes[plan.calling] || { domains: [] },
    subclass = book.subclasses[plan.subclass] || {};
  const featuresOf = (/** @type {string} */ id) => (book.ancestries[id] || {}).features || [];
  const held = [
    ...[calling, subclass, book.communities[plan.community] || {}].flatMap(each => each.features || []),
    ...(plan.mixed
      ? [...featuresOf(plan.ancestry).slice(0, 1), ...featuresOf(plan.second).slice(1, 2)]
      : featuresOf(plan.ancestry))
  ];
  const suggested = Object.fromEntries(
    TRAITS.map((id, n) => [id, calling.traits ? calling.traits[id] || 0 : book.spread[n]])
  );
  const arms = Object.entries(book.weapons).filter(([, each]) => subclass.spellcast || !each.magic),
    hands = (book.weapons[plan.primary] || {}).hands || 1;
  const cards = Object.entries(book.cards).filter(
    ([, card]) => Steps.levelOf(card) === 1 && calling.domains.includes(card.domain) && !card.choose
  );
  const count = held.reduce((sum, each) => sum + ((each.bonus || {}).cards || 0), book.starting_cards);
  const freeHand = hands === 1 || held.some(each => (each.allows || []).includes("any-burden")),
    secondaries = arms.filter(([, each]) => each.slot === "secondary" && freeHand);
  return {
    ...{ calling, subclass, suggested, cards, count, secondaries, traits: plan.traits || suggested },
    primaries: arms.filter(([, each]) => each.slot !== "secondary"),
    secondary: secondaries.some(([id]) => id === plan.secondary) ? plan.secondary : "",
    taken: plan.cards.filter(id => cards.some(([own]) => own === id)).slice(-count),
    purpose: held.find(each => each.experience)
  };
}

/** @param {Plan} plan @param {Book} book @returns {Record<string, Step>} */
function stepsOf(plan, book) {
  const now = reading(plan, book),
    { calling, subclass, traits } = now;
  /**
   * @template {BookEntry} T
   * @param {Single} field @param {[string, T][]} entries @param {(entry: T) => object} about
   */
  const options = (field, entries, about) =>
    entries.map(([id, each]) =>
      Steps.option({ name: each.name, ...about(each) }, plan[field] === id, () => (plan[field] = id))
    );
  /**
   * @template {BookEntry} T
   * @param {Single} field @param {string} title @param {string} noun @param {[string, T][]} entries
   * @param {(entry: T) => object} about @param {string} [hint]
   */
  const oneOf = (field, title, noun, entries, about, hint) => ({
    ...{ title, hint, body: () => options(field, entries, about) },
    lacks: !entries.some(([id]) => id === plan[field]) && `Choose ${noun}`
  });
  const told = (/** @type {BookEntry} */ each) => ({
    body: paragraphs(each.text),
    more: Steps.features(each.features)
  });
  const feature = (/** @type {number} */ n) => (/** @type {BookEntry} */ each) => ({
    body: Steps.features((each.features || []).slice(n, n + 1))
  });
  const traitOf = (/** @type {BookWeapon} */ each) => (each.trait === "spellcast" && subclass.spellcast) || each.trait;
  /** @param {[string, BookWeapon][]} arms */
  const bestFirst = arms =>
    [...TRAITS]
      .sort((a, b) => traits[b] - traits[a])
      .flatMap(trait => arms.filter(([, each]) => traitOf(each) === trait));
  const weapon = (/** @type {BookWeapon} */ each) => {
    const damage = `${each.damage} ${(each.types || []).includes("mag") ? "magic" : "physical"}`;
    const terms = [
      damage,
      Words.titled(each.range || "melee").replace("-", " "),
      each.hands === 2 ? "two hands" : "one hand"
    ];
    return {
      aside: `${Words.titled(traitOf(each))} ${Words.signed(traits[traitOf(each)])}`,
      body: [h("p.terms", terms.join(" · ")), Steps.features(each.features)]
    };
  };
  const ancestries = Object.entries(book.ancestries),
    ancestry = oneOf(
      "ancestry",
      "Your ancestry",
      "an ancestry",
      ancestries,
      plan.mixed ? feature(0) : each => ({ ...told(each), look: "brief" })
    ),
    secondary = oneOf("secondary", "Your other hand", "", bestFirst(now.secondaries), weapon);
  const keepsakes = calling.items || [];
  return {
    calling: oneOf(
      "calling",
      "Your class",
      "a class",
      Object.entries(book.classes),
      each => ({
        aside: Steps.domains(each.domains),
        body: paragraphs(each.text),
        more: [
          h("p.terms", `Evasion ${each.evasion} · ${each.hp} HP`),
          Steps.features([...(each.features || []), each.hope_feature])
        ]
      }),
      "Tap one to read what it can do."
    ),
    subclass: oneOf(
      "subclass",
      "Your subclass",
      "a subclass",
      Object.entries(book.subclasses).filter(([, each]) => each.class === plan.calling),
      each => ({ ...told(each), aside: each.spellcast && `Casts with ${Words.titled(each.spellcast)}` })
    ),
    ancestry: {
      ...ancestry,
      body: () => [
        Controls.choices(
          "Kind of ancestry",
          [
            [false, "One ancestry"],
            [true, "Mixed"]
          ],
          plan.mixed,
          mixed => (plan.mixed = mixed)
        ),
        plan.mixed &&
          h("p.hint", "Take the first feature of one ancestry here, and the second feature of another next."),
        ancestry.body()
      ]
    },
    ...(plan.mixed && {
      second: oneOf(
        "second",
        "Your other ancestry",
        "an ancestry",
        ancestries.filter(([id]) => id !== plan.ancestry),
        feature(1)
      )
    }),
    community: oneOf(
      "community",
      "Your community",
      "a community",
      Object.entries(book.communities),
      told,
      "Where, or among whom, you grew up."
    ),
    traits: {
      title: "Your traits",
      hint: lifted
        ? `Now tap the trait that is to swap with ${Words.titled(lifted)}.`
        : `${plan.traits || !calling.traits ? "" : `These suit a ${calling.name.toLowerCase()}. `}Tap two traits to swap them.`,
      body: () => [
        h(
          "div.spread",
          TRAITS.map(id => traitTile(plan, traits, id, id === subclass.spellcast))
        ),
        plan.traits &&
          calling.traits &&
          Controls.plain(`Use the ${calling.name.toLowerCase()}'s suggestion`, () => (plan.traits = null))
      ]
    },
    primary: oneOf(
      "primary",
      "Your weapon",
      "a weapon",
      bestFirst(now.primaries),
      weapon,
      "Those that use your best traits come first."
    ),
    ...(now.secondaries.length && {
      secondary: {
        title: secondary.title,
        hint: "You can carry a secondary weapon or a shield as well.",
        body: () => [Steps.option({ name: "Nothing" }, !now.secondary, () => (plan.secondary = "")), secondary.body()]
      }
    }),
    wears: oneOf(
      "wears",
      "Your armor",
      "your armor",
      Object.entries(book.armors),
      each => ({
        aside: `Score ${each.score}`,
        body: [h("p.terms", `Base thresholds ${each.major} and ${each.severe}`), Steps.features(each.features)]
      }),
      "Higher thresholds make blows hurt less. Each point of Armor Score softens one blow."
    ),
    kit: {
      title: "Your pack",
      hint: `Everyone starts with these: ${Words.listed([...book.kit, "a handful of gold"], "and").toLowerCase()}.`,
      lacks: !book.potions[plan.potion]
        ? "Choose a potion"
        : keepsakes.length > 0 && !keepsakes.includes(plan.keepsake) && "Choose a keepsake",
      body: () => [
        Table.panel("picks", "A potion", options("potion", Object.entries(book.potions), told)),
        keepsakes.length > 0 &&
          Table.panel(
            "picks",
            "A keepsake",
            options(
              "keepsake",
              keepsakes.map(name => [name, { name }]),
              () => ({ look: "plain" })
            )
          )
      ]
    },
    experiences: experiences(plan, now.purpose),
    cards: {
      title: "Your domain cards",
      hint: `Take ${now.count}, from either domain.`,
      lacks: now.taken.length < now.count && `Choose ${now.count - now.taken.length} more`,
      body: () =>
        now.cards.map(([id, card]) =>
          Steps.card(card, now.taken.includes(id), () => (plan.cards = toggled(now.taken, id, now.count)))
        )
    }
  };
}

/** @param {Plan} plan @param {Record<string, number>} traits @param {string} id @param {boolean} casts */
function traitTile(plan, traits, id, casts) {
  const onclick = Seat.change(() => {
    if (lifted && lifted !== id) plan.traits = { ...traits, [id]: traits[lifted], [lifted]: traits[id] };
    lifted = lifted ? "" : id;
  });
  return h(
    "button.option",
    { "aria-pressed": lifted === id, "aria-label": `${Words.titled(id)} ${Words.signed(traits[id])}`, onclick },
    h("b.accent", Words.signed(traits[id])),
    h("span", h("b", Words.titled(id)), casts && h("i.accent", " casts your spells"), h("small.dim", USES[id]))
  );
}

/** @param {Plan} plan @param {BookAbility} [purpose] The feature that raises one of them. @returns {Step} */
function experiences(plan, purpose) {
  const names = plan.experiences.map(name => name.trim()),
    alike = names[0].toLowerCase() === names[1].toLowerCase();
  const field = (/** @type {number} */ n, /** @type {string} */ label, /** @type {string} */ example) =>
    Steps.experience(`experience-${n}`, label, plan.experiences[n], text => (plan.experiences[n] = text), example);
  return {
    title: "Your Experiences",
    hint: `${Steps.EXPERIENCE_HINT} Each starts at +2.`,
    lacks: !names.every(Steps.isNamed)
      ? "Name both"
      : alike
        ? "Make them different"
        : purpose && plan.favored < 0 && "Choose the one that rises",
    body: () => [
      field(0, "First Experience", "Poacher"),
      field(1, "Second Experience", "Never Forgets a Face"),
      purpose && [
        Steps.features([purpose]),
        Controls.choices(
          purpose.name,
          [
            [0, names[0] || "The first"],
            [1, names[1] || "The second"]
          ],
          plan.favored,
          n => (plan.favored = n)
        )
      ]
    ]
  };
}

/** @param {Plan} plan @param {Book} book */
function commandOf(plan, book) {
  const { subclass, community, primary, wears, potion } = plan,
    now = reading(plan, book);
  const names = now.purpose && plan.favored > 0 ? [...plan.experiences].reverse() : plan.experiences;
  return spelt({
    ...{ do: "pc build", subclass, community, primary, secondary: now.secondary, wears, potion, ...now.traits },
    ancestry: plan.mixed ? [plan.ancestry, plan.second] : plan.ancestry,
    keepsake: now.calling.items && plan.keepsake,
    experience: names[0],
    "second-experience": names[1],
    cards: now.taken
  });
}

/** @param {Plan} plan @param {Book} book @param {Growth} was @param {Growth} growth */
function summary(plan, book, was, { numbers, held, items }) {
  /** @type {(label: string, step: string, words: unknown) => Drawn} */
  const row = (label, at, words) => Steps.chosen(label, words, () => Object.assign(plan, { at, reviewing: true }));
  const weapons = numbers.weapons.map(each => `${each.name} (${numbers.proficiency}${each.damage})`);
  const lost = [
    ...Object.keys(was.numbers.experiences).filter(name => !(name in numbers.experiences)),
    ...was.held.filter(id => !held.includes(id)).map(id => (book.cards[id] || { name: id }).name),
    ...was.numbers.weapons.map(each => each.name).filter(name => !numbers.weapons.some(each => each.name === name))
  ];
  const ancestry = [plan.ancestry, ...(plan.mixed ? [plan.second] : [])].map(id => book.ancestries[id].name);
  return [
    Steps.figures(numbers),
    lost.length > 0 && h("p.hint.ill", `Saving takes ${Words.listed(lost, "and")} off your sheet.`),
    h(
      "div",
      row("Class", "calling", book.classes[plan.calling].name),
      row("Subclass", "subclass", book.subclasses[plan.subclass].name),
      row("Ancestry", "ancestry", ancestry.join(" and ")),
      row("Community", "community", book.communities[plan.community].name),
      row("Traits", "traits", TRAITS.map(id => Words.signed(numbers.own_traits[id])).join(" ")),
      row("Weapons", "primary", weapons.join(", ")),
      row("Armor", "wears", book.armors[plan.wears].name),
      row("Pack", "kit", items.join(", ")),
      row("Experiences", "experiences", Steps.experiencesOf(numbers)),
      row("Cards", "cards", held.map(id => book.cards[id].name).join(", "))
    )
  ];
}

/** @param {Seated} view @param {Plan} plan @param {Book} book @param {() => void} close @returns {Shown} */
export function show(view, plan, book, close) {
  const steps = stepsOf(plan, book),
    order = [...Object.keys(steps), SUMMARY],
    of = view.me.hero.name;
  const unfinished = order.findIndex(id => id === SUMMARY || steps[id].lacks),
    at = order.includes(plan.at) ? Math.min(order.indexOf(plan.at), unfinished) : unfinished;
  const go = (/** @type {number} */ to) => {
    [plan.at, lifted] = [order[to], ""];
  };
  plan.at = order[at];
  const back = Controls.plain("Back", () => (at ? go(at - 1) : close()));
  /** @type {[number, number]} */
  const place = [at, order.length];
  if (plan.at !== SUMMARY) {
    // A new weapon may free a hand, so that step is never passed over.
    const step = steps[plan.at],
      next = plan.reviewing && order[at + 1] !== "secondary" ? unfinished : at + 1;
    return {
      of,
      place,
      step,
      foot: [back, Steps.onward(order[next] === SUMMARY ? "See your sheet" : "Next", () => go(next), step.lacks)]
    };
  }
  const commands = [commandOf(plan, book)];
  rehearse(view, commands);
  const { growth, why } = after(view, commands),
    was = after(view, []).growth;
  const body = () =>
    growth && was
      ? summary(plan, book, was, growth)
      : h("p.paper", { role: why && "alert" }, why || "Working out your numbers…");
  const save = () =>
    Seat.act(view.me, SAVE, commands, () => {
      close();
      Seat.tell(`${of} is ready to play.`, true);
    });
  return {
    of,
    place,
    step: { title: "Your character", body },
    foot: [back, Controls.send(SAVE, "Save", save, { disabled: !growth })]
  };
}
