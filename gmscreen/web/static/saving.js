// From a draft to what Save sends: only what the player changed, or else what is wrong with it.

import { isBlank, tidy } from "./draft.js";

/** @import {Draft, List, Row, Values} from "./draft.js" */

/** @typedef {Record<string, string | number | null>} Command Its name is `do`, and the rest are its arguments. */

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

/**
 * The commands that take away, add and change an entry of each list. `typed` holds only what changed.
 * @type {Record<List, Record<"remove" | "add" | "change", (typed: Values, id: string, of: string) => Command>>}
 */
const COMMANDS = {
  experiences: {
    remove: (_, was, of) => ({ do: "experience", name: of, bonus: 0, was }),
    add: ({ name, bonus }) => ({ do: "experience", name, bonus }),
    change: ({ name, bonus }, was, of) => ({ do: "experience", name: name || of, bonus, was })
  },
  weapons: {
    remove: (_, weapon) => ({ do: "pc disarm", weapon }),
    add: ({ name, damage, trait, types }) => ({ do: "pc arm", name, damage, trait, type: types }),
    change: ({ name, damage, trait, types }, was) => ({
      do: "pc edit",
      was,
      weapon: name,
      damage,
      "weapon-trait": trait,
      "damage-type": types,
      blank: trait === "" ? "weapon-trait" : null
    })
  }
};

/** @param {Draft} draft @param {List} list @param {string} noun */
function changesTo(draft, list, noun) {
  const rows = draft.rows(list),
    { remove, add, change } = COMMANDS[list],
    { ids } = draft.me;
  const called = (/** @type {Row} */ row) => tidy("name", row.values.name).toLowerCase();
  const gone = draft.edits.filter(edit => edit.list === list && edit.removed).map(edit => edit.of);
  /** @type {Command[]} */
  const changes = [];
  rows.forEach((row, n) => {
    if (!row.edit || isBlank(row)) return;
    const { key, of, values } = row,
      own = name(values.name, `${key}-name`, `The name of ${noun} ${n + 1}`);
    // One whose old name another row takes has to be out of the way first.
    const displaced = Boolean(of) && rows.some(other => other !== row && called(other) === of.toLowerCase()),
      whole = !of || displaced,
      typed = { ...(whole ? values : row.edit.typed) };
    if ("name" in typed) {
      const twin = rows.some(other => other !== row && called(other) === called(row));
      need(!twin, `${key}-name`, `You have another ${noun} called ${own}.`);
      typed.name = own;
    }
    if ("damage" in typed) {
      const damage = (typed.damage = tidy("damage", values.damage)),
        why = `The damage of ${own} must be one die and any bonus, such as d8+2.`;
      need(/^d[1-9]\d{0,2}([+-]\d{1,3})?$/.test(damage), `${key}-damage`, why);
    }
    if ("types" in typed) typed.types = String(typed.types).replace("phy", "physical").replace("mag", "magic");
    if (displaced) gone.push(of);
    changes.push((whole ? add : change)(typed, ids[of], of));
  });
  return [...gone.map(of => remove({}, ids[of], of)), ...changes];
}

/**
 * Throws the first Fault.
 * @param {Draft} draft
 */
export function commandsOf(draft) {
  /** @type {Command} */
  const edit = {};
  for (const [field, value] of Object.entries(draft.own.typed)) {
    if (field === "player" || field === "calling")
      edit[field === "calling" ? "class" : field] = tidy(field, value) ? name(value, field, label(field)) : null;
    else if (field === "evasion") edit[field] = number(value, field, 0, 99);
    else if (field === "major" || field === "severe") edit[field] = thresholds(draft)[field];
    else edit[field] = field === "proficiency" ? value || null : value;
  }
  const rubbedOut = Object.keys(edit).filter(field => edit[field] === null),
    blank = rubbedOut.map(field => field.replace(/major|severe/, "thresholds")).join();
  return [
    ...(Object.keys(edit).length ? [{ do: "pc edit", ...edit, blank }] : []),
    ...changesTo(draft, "experiences", "Experience"),
    ...changesTo(draft, "weapons", "weapon")
  ];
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
