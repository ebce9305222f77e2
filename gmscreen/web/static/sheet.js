// The player's sheet as a form, and the way to leave the seat.

import { Draft } from "./draft.js";
import * as Growing from "./growing.js";
import { field, textField, valueOf } from "./parts.js";
import { commandsOf, Fault, warning } from "./saving.js";
import { NUMBERS, numberWords } from "./steps.js";
import { TRAITS } from "./traits.js";

/** @import {List, Row} from "./draft.js" */
/** @typedef {(value: string | number) => void} Setter */

export const LEAVE = "Leave this seat";
const SAVE = "Save the sheet";
const MOST_ROWS = 20,
  MOST_SLOTS = 12,
  ANOTHER = " ";
const TYPES = [
  ["phy", "Physical"],
  ["mag", "Magic"],
  ["mag,phy", "Both"]
];
/**
 * By PC, so that a seat that is freed by mistake loses nothing.
 * @type {Map<string, Draft>}
 */
const drafts = new Map();
/** The id of the input that is wrong. */
let faulty = "";
let leaving = false,
  homebrew = false;

/** @param {Me} me */
function draftOf(me) {
  const draft = drafts.get(me.id) || new Draft(me);
  drafts.set(me.id, draft);
  draft.follow(me);
  return draft;
}

/**
 * @param {string} id @param {string} label @param {string | number} value @param {Setter} set
 * @param {object} [more]
 */
function text(id, label, value, set, more) {
  const wrong = faulty === id;
  const mend = (/** @type {string} */ typed) => {
    if (wrong) [faulty, Seat.notice] = ["", null];
    set(typed);
  };
  return textField(id, label, value, mend, { "aria-invalid": wrong, ...more });
}

/**
 * @param {string} id @param {string} label @param {string[][]} options @param {string | number} value
 * @param {(value: string) => void} set
 */
function select(id, label, options, value, set) {
  return field(
    id,
    label,
    h(
      "select",
      { id, value, onchange: Seat.change(event => set(valueOf(event))) },
      options.map(([own, words]) => h("option", { value: own }, words))
    )
  );
}

/** @param {Draft} draft */
function calling(draft) {
  const { fields, me } = draft,
    id = String(fields.calling),
    known = Object.keys(me.classes),
    own = homebrew || !["", ...known].includes(id);
  const options = [["", "None yet"], ...known.map(each => [each, Words.titled(each)]), [ANOTHER, "Another…"]];
  return [
    select("class", "Class", options, own ? ANOTHER : id, chosen => {
      homebrew = chosen === ANOTHER;
      draft.set("calling", chosen.trim());
    }),
    own &&
      text("calling", "Name of the class", id, value => {
        homebrew = true;
        draft.set("calling", value);
      }),
    "calling" in draft.own.typed && known.includes(id) && starting(draft, me.classes[id])
  ];
}

/** @param {Draft} draft @param {[number, number]} numbers */
function starting({ fields, me }, [evasion, hp]) {
  if (me.numbers.built) return h("p.hint", "Saving clears any subclass, and works out your numbers again.");
  const kept = [
    ...(fields.evasion === String(evasion) ? [] : [`Evasion ${fields.evasion || "left blank"}`]),
    ...(fields.hp === hp ? [] : [`${fields.hp} HP`])
  ];
  const rest = kept.length ? `. Your sheet keeps ${Words.listed(kept, "and")}, as entered.` : ", as filled in below.";
  return h("p.hint", `The class starts with Evasion ${evasion} and ${hp} HP${rest}`);
}

/**
 * What the book makes a number that was typed in, and the way back to that.
 * @param {Me} me @param {string} id
 */
function byTheBook(me, id) {
  if (!(id in me.numbers.worked_out)) return null;
  const number = numberWords(me.numbers.worked_out[id]),
    name = `Use ${number}`,
    use = () => Seat.act(me, name, { do: "pc edit", blank: id });
  return h(
    "div.by-the-book",
    { key: id },
    h("p.hint", `${NUMBERS[id]} by the book: ${number}`),
    Controls.send(name, name, use, { quiet: true })
  );
}

/** @param {Numbers} numbers @param {string} trait */
function asRolled({ traits, own_traits }, trait) {
  const added = (traits[trait] || 0) - (own_traits[trait] || 0);
  return (
    added !== 0 &&
    h("p.hint", { key: trait }, `Your gear and features add ${Words.signed(added)} to that when you roll.`)
  );
}

/**
 * A list that can grow.
 * @param {Draft} draft @param {List} list @param {string} noun
 * @param {(row: Row, set: (field: string) => Setter) => unknown} draw
 */
function rows(draft, list, noun, draw) {
  const all = draft.rows(list);
  const add = () => {
    draft.add(list);
    Seat.draw();
    input(`${draft.rows(list).slice(-1)[0].key}-name`).focus();
  };
  return [
    all.map((row, n) => {
      /** @type {(field: string) => Setter} */
      const set = field => value => draft.setIn(row, field, value);
      const remove = Seat.change(() => {
        faulty = "";
        draft.remove(row);
      });
      return h(
        "div.item",
        { key: row.key, role: "group", "aria-label": `${noun} ${n + 1}` },
        h(
          "div.named",
          text(`${row.key}-name`, noun, row.values.name, set("name")),
          Controls.round("close", `Remove ${row.values.name || noun}`, remove)
        ),
        draw(row, set)
      );
    }),
    all.length < MOST_ROWS &&
      h("button.action.quiet", { onclick: add }, noun === "Weapon" ? "Add a weapon" : "Add an Experience")
  ];
}

const input = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Row} row @param {(field: string) => Setter} set */
function weapon({ key, values }, set) {
  const traits = [["", "None"], ...TRAITS.map(trait => [trait, Words.titled(trait)])];
  return [
    h(
      "div.fields",
      text(`${key}-damage`, "Damage", values.damage, set("damage"), {
        placeholder: "d8+2",
        autocapitalize: "none",
        spellcheck: "false"
      }),
      select(`${key}-trait`, "Trait", traits, values.trait, set("trait"))
    ),
    Controls.choices("Type of damage", TYPES, values.types, set("types"))
  ];
}

/** @param {Me} me */
function seat(me) {
  const leave = () =>
    Seat.ask(LEAVE, { say: "leave" }, () => {
      leaving = false;
    });
  return Table.panel(
    "leaving",
    "Your seat",
    leaving
      ? [
          h("p.hint", `Any phone with the link can then take ${me.hero.name}. What is saved on the sheet stays.`),
          h(
            "div.pair",
            Controls.plain("Stay", () => {
              leaving = false;
            }),
            Controls.send(LEAVE, "Leave", leave)
          )
        ]
      : Controls.plain(LEAVE, () => {
          leaving = true;
        })
  );
}

/** @param {{me: Me}} view */
export function draw({ me }) {
  const draft = draftOf(me),
    { fields } = draft;
  /** @type {(id: string) => Setter} */
  const set = id => value => draft.set(id, value);
  /** @type {(id: string, label: string, least: number, most: number, words?: (value: number) => unknown) => Drawn} */
  const step = (id, label, least, most, words) => Controls.stepper(label, fields[id], least, most, set(id), words);
  /** @type {(id: string, label: string) => Drawn} */
  const number = (id, label) =>
    text(id, label, fields[id], set(id), { inputmode: "numeric", class: !(id in draft.own.typed) && "kept" });
  return [
    Growing.panel(me),
    Table.panel("form", "Who you are", [
      text("player", "Player's name", fields.player, set("player")),
      calling(draft),
      step("level", "Level", 1, 10),
      step("proficiency", "Proficiency", 0, 6, value => value || "–"),
      byTheBook(me, "proficiency")
    ]),
    Table.panel("form", "Defenses and slots", [
      h("div.fields", number("evasion", "Evasion"), number("major", "Major"), number("severe", "Severe")),
      byTheBook(me, "evasion"),
      byTheBook(me, "thresholds"),
      step("hp", "HP slots", 1, MOST_SLOTS),
      byTheBook(me, "hp"),
      step("stress", "Stress slots", 1, MOST_SLOTS),
      byTheBook(me, "stress"),
      step("armor", "Armor Slots", 0, MOST_SLOTS),
      byTheBook(me, "armor")
    ]),
    Table.panel(
      "form",
      "Traits",
      TRAITS.map(trait => [step(trait, Words.titled(trait), -9, 20, Words.signed), asRolled(me.numbers, trait)])
    ),
    Table.panel(
      "form",
      "Experiences",
      rows(draft, "experiences", "Experience", ({ values }, setRow) =>
        Controls.stepper("Bonus", values.bonus, 1, 20, setRow("bonus"), Words.signed)
      )
    ),
    Table.panel("form", "Weapons", rows(draft, "weapons", "Weapon", weapon)),
    seat(me)
  ];
}

/** @param {Draft} draft */
function save(draft) {
  faulty = "";
  try {
    const action = commandsOf(draft),
      clash = warning(draft);
    if (clash) {
      Seat.tell(clash);
      return;
    }
    draft.sending();
    Seat.act(draft.me, SAVE, action, () => {
      draft.saved();
      homebrew = false;
      Seat.tell("Your sheet is saved.", true);
    });
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    faulty = fault.field;
    Seat.tell(fault.message);
    Seat.draw();
    input(faulty).focus();
    input(faulty).scrollIntoView({ block: "center" });
  }
}

/** @param {Me} me */
export const unsaved = me => draftOf(me).unsaved;

/** @param {{me: Me}} view */
export function saveBar({ me }) {
  const draft = draftOf(me);
  const discard = () => {
    draft.discard();
    [faulty, Seat.notice, homebrew] = ["", null, false];
  };
  return (
    draft.unsaved &&
    h(
      "div.pair.saving",
      Controls.plain("Discard", discard),
      Controls.send(
        SAVE,
        SAVE,
        Seat.change(() => save(draft))
      )
    )
  );
}
