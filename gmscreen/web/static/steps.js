// The parts that the builder and the level-up are drawn from: a page for each step, and the book's entries to pick.

import { paragraphs, passage, textField } from "./parts.js";
import { TRAITS } from "./traits.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} [hint]
 * @property {() => unknown} body
 * @property {string | false} [lacks] What is still to do, for the button that would go on.
 */
/**
 * @typedef {object} Shown What a guide has to show now.
 * @property {string} of What it is a step of.
 * @property {Step} step
 * @property {[number, number]} [place] Which step, from 0, and of how many.
 * @property {unknown} foot
 */

/** @type {Step} */
export const LOADING = { title: "One moment", body: () => h("p.paper", "Turning the pages…") };

/** @param {Shown} shown @param {() => void} close @param {unknown} reminder @param {boolean} inert */
export function page({ of, step, place, foot }, close, reminder, inert) {
  const [at, count] = place || [0, 0];
  return [
    h(
      "header.guide",
      { inert },
      h("div", h("p.dim", of), h("h1", step.title)),
      Controls.round("close", "Finish later", Seat.change(close)),
      place &&
        h(
          "div.way",
          { role: "img", "aria-label": `Step ${at + 1} of ${count}` },
          Words.upTo(count).map(n => h("i", { class: n <= at + 1 && "trodden" }))
        )
    ),
    h("main.guide", { key: step.title, inert }, step.hint && h("p.hint", step.hint), step.body()),
    h(
      "footer.guide",
      { inert },
      h("div.floating", !inert && Controls.notice()),
      reminder,
      h("div.pair.saving.stepping", { key: step.title }, foot)
    )
  ];
}

/** @param {string} words @param {() => void} go @param {string | false} [lacks] */
export function onward(words, go, lacks) {
  const onclick = Seat.change(() => {
    Seat.notice = null;
    go();
  });
  return h(
    "button.action",
    { class: lacks ? "quiet lacking" : "main", disabled: Boolean(lacks), onclick },
    lacks || words
  );
}

/** @param {(BookAbility | undefined)[]} [abilities] */
export const features = (abilities = []) => abilities.map(each => each && passage(each.name, each.text));

/**
 * One thing that can be picked. What is `more` shows only once it is.
 * @param {{name: string, aside?: unknown, body?: unknown, more?: unknown, look?: string}} about
 * @param {boolean} picked @param {() => void} pick
 */
export function option({ name, aside, body, more, look }, picked, pick) {
  /** @param {Event} event */
  const onclick = event => {
    const button = /** @type {HTMLElement} */ (event.currentTarget),
      main = /** @type {HTMLElement} */ (button.closest("main")),
      top = button.getBoundingClientRect().top;
    pick();
    Seat.draw();
    // Another may have folded up above it.
    main.scrollTop += button.getBoundingClientRect().top - top;
    const [own, room] = [button.getBoundingClientRect(), main.getBoundingClientRect()];
    const { bottom } = (main.querySelector(".option + .choices") || button).getBoundingClientRect();
    main.scrollTop += Math.max(0, Math.min(bottom - room.bottom + 10, own.top - room.top - 10));
  };
  return h(
    "button.option",
    { key: name, class: look, "aria-pressed": picked, "aria-label": name, onclick },
    h("span.title", h("b", name), aside && h("small", aside)),
    h("span.about", body, picked && more)
  );
}

/** @param {string[]} ids */
export const domains = ids =>
  ids.map((id, n) => [n > 0 && " · ", h("span", { class: `domain ${id}` }, Words.titled(id))]);

export const levelOf = (/** @type {BookCard} */ card) => card.level || 1;

/** @param {BookCard} card @param {boolean} picked @param {() => void} pick @param {boolean} [brief] */
export function card(card, picked, pick, brief) {
  const kind = `${Words.titled(card.type || "ability")} · Recall Cost ${card.recall || 0}`;
  return option(
    {
      name: card.name,
      look: `card domain ${card.domain}${brief ? " brief" : ""}`,
      aside: `${Words.titled(card.domain)} ${levelOf(card)}`,
      body: [h("p.terms", kind), paragraphs(card.text), features(card.features)]
    },
    picked,
    pick
  );
}

/** @param {string} id @param {string} label @param {string} value @param {(value: string) => void} set @param {string} example */
export const experience = (id, label, value, set, example) =>
  textField(id, label, value, set, { maxlength: 60, placeholder: `Such as ${example}` });

export const EXPERIENCE_HINT =
  "A few words for a trade, a habit or a past. When it fits a roll, you spend a Hope to add it.";
export const isNamed = (/** @type {string} */ text) => /[a-z\u00aa-\uffff]/i.test(text);

/** @type {Record<string, string>} */
export const NUMBERS = {
  evasion: "Evasion",
  thresholds: "Thresholds",
  armor: "Armor",
  hp: "HP",
  stress: "Stress",
  proficiency: "Proficiency"
};
export const numberWords = (/** @type {unknown} */ number) => (number === null ? "–" : [number].flat().join(" / "));

/**
 * The sheet's numbers. Those that differ from `before` are lit.
 * @param {Numbers} numbers @param {Numbers} [before]
 */
export function figures(numbers, before = numbers) {
  const of = (/** @type {any} */ sheet, /** @type {string} */ id) => numberWords(sheet[id]),
    trait = (/** @type {Numbers} */ sheet, /** @type {string} */ id) => Words.signed(sheet.traits[id] || 0);
  /** @type {(label: string, now: string, was: string) => Drawn} */
  const figure = (label, now, was) =>
    h("div", { role: "group", "aria-label": label, class: now !== was && "risen" }, h("b", now), label);
  const typed = Object.entries(numbers.worked_out).map(([id, number]) => `${NUMBERS[id]} ${numberWords(number)}`);
  return [
    h(
      "div.sums.live",
      Object.entries(NUMBERS).map(([id, label]) => figure(label, of(numbers, id), of(before, id))),
      TRAITS.map(id => figure(Words.titled(id), trait(numbers, id), trait(before, id)))
    ),
    typed.length > 0 &&
      h(
        "p.hint",
        `Numbers that were typed in stay. The book would give you ${Words.listed(typed, "and")}, which you can switch to on the Sheet page.`
      )
  ];
}

/** A line of a summary, which leads back to its step. @param {string} label @param {unknown} words @param {() => void} go */
export const chosen = (label, words, go) =>
  h(
    "button.chosen",
    { key: label, onclick: Seat.change(go) },
    h("span.label", label),
    h("span", words),
    h("i", "Change")
  );

/** @param {Numbers} numbers */
export const experiencesOf = numbers =>
  Object.entries(numbers.experiences)
    .map(([name, bonus]) => `${name} ${Words.signed(bonus)}`)
    .join(", ");
