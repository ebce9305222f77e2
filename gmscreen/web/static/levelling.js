// Choosing what a level brings. The table rehearses each choice, and says what is legal after it.

import { paragraphs, toggled } from "./parts.js";
import { after, rehearse, spelt } from "./rehearsing.js";
import * as Steps from "./steps.js";

/** @import {Shown, Step} from "./steps.js" */
/** @import {Command} from "./rehearsing.js" */
/** @typedef {ReturnType<typeof blank>} Plan */
/** @typedef {{what: string, on: string[], choose: string[]}} Choice `on` is what it is spent on. */
/** @typedef {Step & {command?: Command, label?: string, words?: string}} Stage */

const SAVE = "Level up",
  SUBCLASS_CARDS = ["", "Specialization", "Mastery"];

export function blank() {
  return {
    at: 0,
    /** Whether the player asked for this level, which the Save then gives them. */
    asked: false,
    experience: "",
    /** @type {Record<string, Choice>} */
    choices: {}
  };
}

/** @param {Plan} plan @param {string} name */
const choiceOf = (plan, name) => (plan.choices[name] = plan.choices[name] || { what: "", on: [], choose: [] });

/**
 * Picking one of these cards, and whichever of its benefits are to be chosen.
 * @param {Choice} choice @param {string[]} ids @param {Book} book
 */
function pickCard(choice, ids, book) {
  const cards = ids
      .filter(id => book.cards[id])
      .sort((a, b) => Steps.levelOf(book.cards[b]) - Steps.levelOf(book.cards[a])),
    taken = cards.includes(choice.on[0]) ? book.cards[choice.on[0]] : null,
    count = (taken && taken.choose) || 0;
  const benefit = (/** @type {string} */ id) =>
    Controls.toggle(id === "hp" ? "HP" : Words.titled(id), choice.choose.includes(id), () => {
      choice.choose = toggled(choice.choose, id, count);
    });
  const row = (/** @type {string} */ id) => {
    const card = book.cards[id],
      older = Steps.levelOf(card) < Steps.levelOf(book.cards[cards[0]]);
    const pick = () => card !== taken && Object.assign(choice, { on: [id], choose: [] });
    return [
      Steps.card(card, card === taken, pick, older),
      card === taken && count > 0 && h("div.choices", Object.keys(card.choices || {}).map(benefit))
    ];
  };
  return {
    body: () => cards.map(row),
    lacks: !taken ? "Choose a card" : choice.choose.length < count && `Choose ${count} of its benefits`,
    words: taken ? taken.name : ""
  };
}

/**
 * Picking two of these.
 * @param {Choice} choice @param {[string, string, number][]} among Each one's id, name and number.
 */
function pickTwo(choice, among) {
  const on = choice.on.filter(id => among.some(([own]) => own === id));
  const row = (/** @type {[string, string, number]} */ [id, name, number]) => {
    const aside = on.includes(id) ? `${Words.signed(number)} → ${Words.signed(number + 1)}` : Words.signed(number);
    return Steps.option({ name, aside }, on.includes(id), () => (choice.on = toggled(on, id, 2)));
  };
  const names = among.filter(([id]) => on.includes(id)).map(([, name]) => name);
  return {
    body: () => among.map(row),
    lacks: on.length < 2 && `Choose ${2 - on.length} more`,
    words: `+1 to ${names.join(" and ")}`
  };
}

/** @param {Choice} choice @param {Growth} growth @param {Book} book @returns {Stage} */
function pickSubclassCard(choice, { subclasses }, book) {
  const ids = Object.keys(subclasses),
    nameOf = (/** @type {string} */ id) => (book.subclasses[id] || { name: Words.titled(id) }).name;
  if (ids.length === 1) choice.on = ids;
  const row = (/** @type {string} */ id) => {
    const { specialization, mastery } = book.subclasses[id] || {},
      body = Steps.features(subclasses[id] === 1 ? specialization : mastery);
    return Steps.option(
      { name: nameOf(id), aside: SUBCLASS_CARDS[subclasses[id]], body },
      choice.on[0] === id,
      () => (choice.on = [id])
    );
  };
  const [id] = choice.on;
  return {
    title: "Your subclass card",
    body: () => ids.map(row),
    lacks: !ids.includes(id) && "Choose a subclass",
    words: id && `${nameOf(id)}: ${SUBCLASS_CARDS[subclasses[id]]}`
  };
}

/** @param {Choice} choice @param {Growth} growth @param {Book} book @returns {Stage} */
function pickSecondClass(choice, { second_classes }, book) {
  const [taken, domain] = choice.on,
    open = second_classes[taken];
  const row = (/** @type {[string, string[]]} */ [id, domains]) => {
    const subclass = book.subclasses[id],
      calling = book.classes[subclass.class];
    const about = {
      name: `${calling.name}: ${subclass.name}`,
      body: [h("p.terms", Steps.domains(domains)), paragraphs(subclass.text)],
      more: Steps.features([...(calling.features || []), ...(subclass.features || [])])
    };
    return Steps.option(
      about,
      id === taken,
      () => id !== taken && (choice.on = domains.length === 1 ? [id, ...domains] : [id])
    );
  };
  return {
    title: "Your second class",
    hint: "You gain the class's features, the subclass's first card and one of the domains.",
    body: () =>
      Object.entries(second_classes)
        .filter(([id]) => book.subclasses[id])
        .map(row),
    lacks: !open && "Choose a subclass",
    words: open && domain && `${book.subclasses[taken].name}, with the ${Words.titled(domain)} domain`
  };
}

/** @param {Choice} choice @param {Growth} growth @param {Book} book @returns {Stage} */
function pickDomain(choice, { second_classes }, book) {
  const [subclass, taken] = choice.on,
    open = second_classes[subclass] || [];
  const row = (/** @type {string} */ id) => {
    const first = Object.values(book.cards).filter(card => card.domain === id && Steps.levelOf(card) < 4),
      about = {
        name: Words.titled(id),
        look: `card domain ${id}`,
        body: h("p.clause", first.map(card => card.name).join(", "))
      };
    return Steps.option(about, id === taken, () => (choice.on = [subclass, id]));
  };
  return {
    title: "Your new domain",
    hint: "You can take its cards up to half your level, rounded up. These are the first.",
    body: () => open.map(row),
    lacks: !open.includes(taken) && "Choose a domain"
  };
}

/**
 * The steps that say what an advancement is spent on.
 * @param {Choice} choice @param {Growth} growth @param {Book} book @returns {Stage[]}
 */
function spending(choice, growth, book) {
  const { own_traits, experiences } = growth.numbers;
  switch (choice.what) {
    case "traits":
      return [
        {
          title: "Two traits",
          hint: "Each rises by 1, and cannot rise again until your next tier.",
          ...pickTwo(
            choice,
            growth.traits.map(id => [id, Words.titled(id), own_traits[id] || 0])
          )
        }
      ];
    case "experiences":
      return [
        {
          title: "Two Experiences",
          hint: "Each rises by 1.",
          ...pickTwo(
            choice,
            Object.entries(experiences).map(([name, n]) => [growth.ids[name], name, n])
          )
        }
      ];
    case "card":
      return growth.held.length ? [{ title: "Your extra card", ...pickCard(choice, growth.extra_cards, book) }] : [];
    case "subclass":
      return Object.keys(growth.subclasses).length ? [pickSubclassCard(choice, growth, book)] : [];
    case "multiclass":
      return [pickSecondClass(choice, growth, book), pickDomain(choice, growth, book)];
  }
  return [];
}

/** @param {Plan} plan @param {number} n Which, from 1. @param {Growth} growth @param {Book} book @returns {Stage[]} */
function advancement(plan, n, growth, book) {
  const picked = choiceOf(plan, `advancement ${n}`),
    box = growth.boxes.find(each => each.what === picked.what);
  const choice = Object.assign(choiceOf(plan, `advancement ${n} ${picked.what}`), { what: picked.what }),
    more = box ? spending(choice, growth, book) : [];
  const row = (/** @type {Growth["boxes"][0]} */ { what, words, left, takes }) =>
    Steps.option(
      { name: Words.capital(words), aside: takes > 1 ? "takes both" : `${left} left` },
      what === picked.what,
      () => (picked.what = what)
    );
  const title = n === 1 ? "First advancement" : "Second advancement";
  /** @type {Stage[]} */
  const stages = [
    {
      ...{ title, label: "Advancement", body: () => growth.boxes.map(row), lacks: !box && "Choose one" },
      hint: n === 1 ? "Each level gives you two. These are the ones still open to you." : "",
      words: (more[0] && more[0].words) || (box && Words.capital(box.words))
    },
    ...more
  ];
  const [first, second] = more.length ? choice.on : [];
  stages[stages.length - 1].command = spelt({
    do: "pc advance",
    what: picked.what,
    first,
    second,
    choose: choice.choose
  });
  return stages;
}

/** @param {Plan} plan @param {Growth} start @param {Growth} growth @param {Book} book @returns {Stage[]} */
function exchange(plan, start, growth, book) {
  const old = choiceOf(plan, "old card"),
    taken = choiceOf(plan, "exchanged");
  const instead = (/** @type {string} */ id) =>
    growth.cards.filter(each => book.cards[each] && Steps.levelOf(book.cards[each]) <= Steps.levelOf(book.cards[id]));
  const ids = start.held.filter(id => book.cards[id] && !book.cards[id].permanent && instead(id).length),
    given = ids.includes(old.what) ? old.what : "";
  if (!ids.length) return [];
  const picking = given && pickCard(taken, instead(given), book);
  const command = spelt({ do: "pc card", card: taken.on[0], choose: taken.choose, instead: given });
  return [
    {
      title: "Exchange a card?",
      hint: "You may give up one card for another of its level or lower.",
      label: "Exchange",
      words: picking ? `${picking.words} for ${book.cards[given].name}` : "None",
      body: () => [
        Steps.option({ name: "Keep them all" }, !given, () => (old.what = "")),
        ids.map(id => Steps.card(book.cards[id], id === given, () => (old.what = id), true))
      ]
    },
    ...(picking ? [{ title: `In place of ${book.cards[given].name}`, ...picking, command }] : [])
  ];
}

/**
 * The steps in order. After each that has a command, it is told how the PC then stands.
 * @param {Plan} plan @param {number} level @param {Growth} start @param {Book} book
 * @returns {Generator<Stage, void, Growth>}
 */
function* stagesOf(plan, level, start, book) {
  let growth = start;
  const due = () => (growth.due.level === level ? growth.due : { level });
  if (due().experiences)
    growth = yield {
      title: "A new Experience",
      hint: `${Steps.EXPERIENCE_HINT} It starts at +2.`,
      ...{ label: "Experience", words: plan.experience, lacks: !Steps.isNamed(plan.experience) && "Name it" },
      body: () =>
        Steps.experience("experience", "Experience", plan.experience, text => (plan.experience = text), "Ferryman"),
      command: spelt({ do: "experience", name: plan.experience, bonus: 2 })
    };
  for (let n = 1; due().advancements; n++) for (const stage of advancement(plan, n, growth, book)) growth = yield stage;
  for (let n = 1; due().cards && growth.cards.length; n++) {
    const choice = choiceOf(plan, `card ${n}`),
      command = spelt({ do: "pc card", card: choice.on[0], choose: choice.choose });
    growth = yield {
      title: n === 1 ? "Your new card" : `New card ${n}`,
      label: "Card",
      command,
      ...pickCard(choice, growth.cards, book)
    };
  }
  for (const stage of exchange(plan, start, growth, book)) yield stage;
}

/**
 * Goes through the steps as far as the player has come, or to the first that no longer holds.
 * @param {Seated} view @param {Plan} plan @param {number} level @param {Book} book
 */
function walk(view, plan, level, book) {
  /** @type {Command[]} */
  const commands = view.me.numbers.level < level ? [{ do: "pc level" }] : [];
  /** @type {Stage[]} */
  const passed = [];
  let now = after(view, commands);
  const start = now.growth,
    stages = start && stagesOf(plan, level, start, book);
  while (stages && now.growth) {
    const { value: stage } = stages.next(now.growth);
    if (!stage) break;
    if (stage.lacks || passed.length >= plan.at) return { commands, passed, now, start, stage };
    // An exchange belongs to the level, so it comes before the choice that finishes it.
    if (stage.command) commands.splice(stage.command.instead ? -1 : commands.length, 0, stage.command);
    now = after(view, commands);
    if (now.why) return { commands, passed, now, start, stage };
    passed.push(stage);
  }
  return { commands, passed, now, start };
}

/** @param {Seated} view @param {Plan} plan @param {number} level @param {Book} book @param {() => void} close @returns {Shown} */
export function show(view, plan, level, book, close) {
  const { numbers, hero } = view.me,
    of = `${hero.name}, level ${level}`;
  /** @type {(title: string, words: string) => Shown} */
  const halt = (title, words) => ({
    of,
    step: { title, body: () => h("p.paper", words) },
    foot: Steps.onward("Close", close)
  });
  if (numbers.level < level && !plan.asked)
    return halt(
      "Not yet",
      `The GM has put you back at level ${numbers.level}. Your choices are kept for when you reach level ${level}.`
    );
  if (numbers.level >= level && !numbers.due.some(due => due.level === level) && !Seat.sending.includes(SAVE))
    return halt("All chosen", `Level ${level} is on your sheet, with nothing left to choose.`);
  const { commands, passed, now, start, stage } = walk(view, plan, level, book),
    at = passed.length;
  rehearse(view, commands);
  if (!start && now.why) return halt("Not yet", now.why);
  if (stage && at < plan.at && now.fresh) {
    plan.at = at;
    Seat.tell(now.why || "Your sheet has changed, so this needs choosing again. Your other choices are kept.");
  }
  const back = Controls.plain("Back", () => (at ? (plan.at = at - 1) : close())),
    { experiences = 0, advancements = 0, cards = 0 } = start ? start.due : {};
  /** @type {[number, number]} */
  const place = [at, stage || !now.growth ? Math.max(at + 2, experiences + 2 * advancements + cards + 2) : at + 1];
  if (stage)
    return { of, place, step: stage, foot: [back, Steps.onward("Next", () => (plan.at = at + 1), stage.lacks)] };
  const { growth } = now;
  if (!growth || !start) return { of, place, step: Steps.LOADING, foot: back };
  const vaulted = growth.vault.filter(id => !start.held.includes(id) && book.cards[id]).map(id => book.cards[id].name);
  const body = () => [
    Steps.figures(growth.numbers, numbers),
    h(
      "div",
      passed.map(({ label, words }, n) => label && Steps.chosen(label, words, () => (plan.at = n)))
    ),
    vaulted.length > 0 && h("p.hint", `Your vault gains ${Words.listed(vaulted, "and")}.`)
  ];
  const save = () =>
    Seat.act(view.me, SAVE, commands, () => {
      close();
      Seat.tell(`Level ${level} is on your sheet.`, true);
    });
  return { of, place, step: { title: `Level ${level}`, body }, foot: [back, Controls.send(SAVE, "Save", save)] };
}
