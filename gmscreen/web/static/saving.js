// From a draft to what Save sends: only what the player changed, or else what is wrong with it.

import { isBlank, tidy } from "./draft.js";

/** @import {Draft, List, Row} from "./draft.js" */

/** @type {Record<string, string>} */
const LABELS = {
  player: "the player's name",
  calling: "the class",
  major: "the Major threshold",
  severe: "the Severe threshold",
  hp: "HP slots",
  stress: "Stress slots",
  armor: "Armor Slots"
};
const label = (/** @type {string} */ field) => LABELS[field] || Words.titled(field);

export class Fault extends Error {
  /** @param {string} field The id of its input. @param {string} why */
  constructor(field, why) {
    super(why);
    this.field = field;
  }
}

/** @param {unknown} holds @param {string} field @param {string} why */
function need(holds, field, why) {
  if (!holds) throw new Fault(field, Words.capital(why));
}

/** @param {string | number} typed @param {string} field @param {string} what */
function name(typed, field, what) {
  const text = tidy("name", typed);
  // A browser too old for \p would refuse the whole script. The table checks the other alphabets.
  need(/[a-z\u00aa-\uffff]/i.test(text), field, `${what} needs at least one letter.`);
  need([...text].length <= 60, field, `${what} can be at most 60 characters.`);
  return text;
}

/** @param {string | number} typed @param {string} field @param {number} least @param {number} most */
function number(typed, field, least, most) {
  const text = tidy(field, typed),
    fits = /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  need(!text || fits, field, `${label(field)} must be a whole number from ${least} to ${most}.`);
  return text ? Number(text) : null;
}

/** @param {Draft} draft */
function thresholds({ fields }) {
  const major = number(fields.major, "major", 1, 999),
    severe = number(fields.severe, "severe", 1, 999);
  need(major || !severe, "major", "Give the Major threshold too.");
  need(severe || !major, "severe", "Give the Severe threshold too.");
  need(Number(major) <= Number(severe), "severe", "The Severe threshold cannot be lower than the Major one.");
  return { major, severe };
}

/** @param {Draft} draft @param {List} list @param {string} noun */
function changesTo(draft, list, noun) {
  const rows = draft.rows(list),
    removed = draft.edits.filter(edit => edit.list === list && edit.removed);
  const called = (/** @type {Row} */ row) => tidy("name", row.values.name).toLowerCase();
  /** @type {object[]} */
  const changes = removed.map(({ of }) => ({ of, remove: true }));
  rows.forEach((row, n) => {
    if (!row.edit || isBlank(row)) return;
    const { key, of, values } = row,
      own = name(values.name, `${key}-name`, `The name of ${noun} ${n + 1}`);
    /** @type {Record<string, unknown>} */
    const change = { ...(of ? row.edit.typed : values), of };
    if ("name" in change) {
      const twin = rows.some(other => other !== row && called(other) === called(row));
      need(!twin, `${key}-name`, `You have another ${noun} called ${own}.`);
      change.name = own;
    }
    if ("damage" in change) {
      const damage = (change.damage = tidy("damage", values.damage)),
        why = `The damage of ${own} must be one die and any bonus, such as d8+2.`;
      need(/^d[1-9]\d{0,2}([+-]\d{1,3})?$/.test(damage), `${key}-damage`, why);
    }
    if ("trait" in change) change.trait = values.trait || null;
    if ("types" in change) change.types = String(values.types).split(",");
    changes.push(change);
  });
  return changes;
}

/**
 * Throws the first Fault.
 * @param {Draft} draft
 */
export function actionOf(draft) {
  /** @type {Record<string, unknown>} */
  const action = { do: "sheet" };
  for (const [field, value] of Object.entries(draft.own.typed)) {
    if (field === "player" || field === "calling")
      action[field] = tidy(field, value) && name(value, field, label(field));
    else if (field === "evasion") action[field] = number(value, field, 0, 99);
    else if (field === "major" || field === "severe") action[field] = thresholds(draft)[field];
    else if (field === "proficiency") action[field] = value || null;
    else if (Rolling.TRAITS.includes(field)) action.traits = Object.assign({ [field]: value }, action.traits);
    else action[field] = value;
  }
  const lists = {
    experiences: changesTo(draft, "experiences", "Experience"),
    weapons: changesTo(draft, "weapons", "weapon")
  };
  for (const [list, changes] of Object.entries(lists)) if (changes.length) action[list] = changes;
  return action;
}

/**
 * What to say if the GM has changed the same things meanwhile. It is said once.
 * @param {Draft} draft
 */
export function warning(draft) {
  const { fields, changed, taken } = draft.takeClashes();
  const deeds = [
    ...Object.entries(fields).map(([field, now]) =>
      now === "" ? `rubbed out ${label(field)}` : `set ${label(field)} to ${now}`
    ),
    ...changed.map(name => `changed ${name}`),
    ...taken.map(name => `taken away ${name}`)
  ];
  const deed = Words.listed(deeds, "and");
  return deed && `Not saved yet: the GM has ${deed} meanwhile. Save again to put yours in its place.`;
}
