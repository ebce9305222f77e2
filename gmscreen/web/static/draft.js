// What a player has typed on their sheet and not yet saved. Whatever they have not touched shows the table's value.

import { TRAITS } from "./traits.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {"experiences" | "weapons"} List */
/**
 * @typedef {object} Edit
 * @property {Values} typed
 * @property {Values} was What the table had when each field was first touched.
 * @property {Values} [sent] What was typed at the last Save.
 */
/** @typedef {Edit & {list: List, id: number, of: string, removed?: boolean}} RowEdit `of` is "" for a new row. */
/** @typedef {{key: string, list: List, of: string, values: Values, edit?: RowEdit}} Row */

/** @type {Record<List, Values>} */
const BLANK = {
  experiences: { name: "", bonus: 2 },
  weapons: { name: "", damage: "", trait: "", types: "phy" }
};
const LISTS = /** @type {List[]} */ (Object.keys(BLANK));

/**
 * As the table will keep it.
 * @param {string} field
 * @param {string | number} value
 */
export function tidy(field, value) {
  const text = String(value).trim().replace(/\s+/g, " ");
  return field === "damage" ? text.toLowerCase().replace("−", "-").replace(/ /g, "").replace(/^1d/, "d") : text;
}

/** @param {Numbers} numbers @returns {Values} */
function fieldsOf({ player, calling, level, proficiency, evasion, thresholds, hp, stress, armor, own_traits }) {
  const [major, severe] = (thresholds || ["", ""]).map(String);
  /** @type {Values} */
  const fields = { player, calling, level, proficiency: proficiency || 0, major, severe, hp, stress, armor };
  fields.evasion = evasion === null ? "" : String(evasion);
  for (const trait of TRAITS) fields[trait] = own_traits[trait] || 0;
  return fields;
}

/** @param {Numbers} numbers @param {List} list @returns {Values[]} */
function rowsOf(numbers, list) {
  if (list === "experiences") return Object.entries(numbers.experiences).map(([name, bonus]) => ({ name, bonus }));
  return numbers.weapons.map(({ name, damage, trait, types = ["phy"] }) => ({
    name,
    damage,
    trait: trait || "",
    types: [...types].sort().join()
  }));
}

/** @param {Edit} edit @param {Values} kept @param {string} field @param {string | number} value */
function type(edit, kept, field, value) {
  if (!(field in edit.typed)) edit.was[field] = kept[field];
  edit.typed[field] = value;
}

/** @param {Edit} edit @param {Values} [same] @param {(field: string) => boolean} [may] */
function forget({ typed }, same = {}, may = () => true) {
  for (const field of Object.keys(typed)) if (typed[field] === same[field] && may(field)) delete typed[field];
}

/**
 * Which of these fields somebody else has changed since the player touched them.
 * @param {Edit} edit @param {Values} kept @param {Values} fields
 */
function overtaken({ was, sent = {} }, kept, fields) {
  const ours = (/** @type {string} */ field) => field in sent && tidy(field, sent[field]) === String(kept[field]);
  return Object.keys(fields).filter(field => kept[field] !== was[field] && !ours(field));
}

/** @param {Row} row */
export const isBlank = ({ of, values }) => !of && !tidy("name", values.name) && !values.damage;

/** The browser may refuse to store anything, and the draft then lasts as long as the page. */
export const shelf = {
  /** Campaigns share an address, and their PCs may share an id. @param {string} what @param {Me} me */
  nameFor: (what, me) => `${what} ${location.pathname.split("/")[1].toUpperCase()} ${me.id}`,
  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(name) || "";
    } catch {
      return "";
    }
  },
  /** @param {string} name @param {string} text */
  write(name, text) {
    try {
      if (text) localStorage.setItem(name, text);
      else localStorage.removeItem(name);
    } catch {
      // What is typed is still on the page.
    }
  }
};

export class Draft {
  /** @param {Me} me */
  constructor(me) {
    this.me = me;
    this.name = shelf.nameFor("sheet", me);
    this.shelved = "";
    /** @type {Edit} */
    this.own = { typed: {}, was: {} };
    /** @type {RowEdit[]} */
    this.edits = [];
  }

  /**
   * Take in the latest view, and whatever was typed before a reload or in another tab.
   * @param {Me} me
   */
  follow(me) {
    this.me = me;
    const shelved = shelf.read(this.name);
    if (shelved !== this.shelved) {
      this.shelved = shelved;
      [this.own, this.edits] = shelved ? JSON.parse(shelved) : [{ typed: {}, was: {} }, []];
    }
    for (const edit of this.edits) if (edit.sent && !edit.removed && !this.kept(edit)) this.findSaved(edit);
    this.settle();
  }

  /** What has been put back as it was is untouched again. The rest is stored. */
  settle() {
    const { own } = this,
      filled = this.filledIn();
    forget(own, fieldsOf(this.me.numbers), field => !(field in filled) || filled[field] === own.typed[field]);
    this.edits = this.edits.filter(edit => {
      const kept = this.kept(edit);
      forget(edit, kept);
      return edit.removed ? kept : Object.keys(edit.typed).length;
    });
    const text = Object.keys(own.typed).length || this.edits.length ? JSON.stringify([own, this.edits]) : "";
    if (text !== this.shelved) {
      shelf.write(this.name, text);
      this.shelved = shelf.read(this.name);
    }
  }

  /**
   * A row that was sent may be on the table before its answer comes, and after a reload no answer will.
   * @param {RowEdit} edit
   */
  findSaved(edit) {
    const sent = Object.entries({ ...edit.was, ...edit.sent });
    const saved = rowsOf(this.me.numbers, edit.list).find(row =>
      sent.every(([field, value]) => tidy(field, value) === String(row[field]))
    );
    const other = saved && this.edits.find(each => each.list === edit.list && each.of === saved.name);
    if (!saved || (other && !other.removed)) return;
    this.edits = this.edits.filter(each => each !== other);
    forget(edit, edit.sent);
    Object.assign(edit, { of: saved.name, was: saved });
  }

  /**
   * The table's side of a row, if it is there.
   * @param {{list: List, of: string}} row
   */
  kept({ list, of }) {
    return rowsOf(this.me.numbers, list).find(row => row.name === of);
  }

  /**
   * What a newly chosen class gives, where nobody has entered a number. The table does the same.
   * With more from the book than a class, only the table can say.
   * @returns {Values}
   */
  filledIn() {
    const { classes, numbers } = this.me,
      starting = Object.entries(classes).find(([id]) => id === this.own.typed.calling);
    /** @type {Values} */
    const filled = starting && !numbers.built ? { evasion: String(starting[1][0]), hp: starting[1][1] } : {};
    for (const field of numbers.entered) delete filled[field];
    return filled;
  }

  /** @returns {Values} */
  get fields() {
    return { ...fieldsOf(this.me.numbers), ...this.filledIn(), ...this.own.typed };
  }

  /**
   * The table's rows, then the player's own. An edited row stays in sight even if the GM takes it away.
   * @param {List} list
   * @returns {Row[]}
   */
  rows(list) {
    const edits = this.edits.filter(edit => edit.list === list);
    /** @type {(kept: Values, of: string, edit?: RowEdit) => Row} */
    const row = (kept, of, edit) => {
      const key = of || !edit ? `${list}-of-${encodeURIComponent(of)}` : `${list}-${edit.id}`;
      return { key, list, of, edit, values: { ...kept, ...(edit && edit.typed) } };
    };
    const editOf = (/** @type {Values} */ kept) => edits.find(edit => edit.of === kept.name);
    return [
      ...rowsOf(this.me.numbers, list).map(kept => row(kept, String(kept.name), editOf(kept))),
      ...edits.filter(edit => !this.kept(edit)).map(edit => row(edit.was, edit.of, edit))
    ].filter(({ edit }) => !(edit && edit.removed));
  }

  get unsaved() {
    const changed = (/** @type {List} */ list) => this.rows(list).some(row => row.edit && !isBlank(row));
    return Object.keys(this.own.typed).length > 0 || this.edits.some(edit => edit.removed) || LISTS.some(changed);
  }

  /** @param {string} field @param {string | number} value */
  set(field, value) {
    type(this.own, fieldsOf(this.me.numbers), field, value);
    this.settle();
  }

  /** @param {List} list @param {string} of @param {Values} was */
  begin(list, of, was) {
    /** @type {RowEdit} */
    const edit = { list, id: 1 + Math.max(0, ...this.edits.map(each => each.id)), of, was, typed: {} };
    this.edits.push(edit);
    return edit;
  }

  /**
   * The page may have been drawn before the latest key, so a row is found again by what it is.
   * @param {Row} row
   */
  editing({ list, key, of, values }) {
    const now = this.rows(list).find(row => row.key === key);
    return (now && now.edit) || this.begin(list, of, this.kept({ list, of }) || values);
  }

  /** @param {Row} row @param {string} field @param {string | number} value */
  setIn(row, field, value) {
    const edit = this.editing(row);
    type(edit, this.kept(edit) || edit.was, field, value);
    this.settle();
  }

  /** @param {List} list */
  add(list) {
    this.begin(list, "", {}).typed = { ...BLANK[list] };
    this.settle();
  }

  /** @param {Row} row */
  remove(row) {
    Object.assign(this.editing(row), { removed: true, typed: {}, was: this.kept(row), sent: undefined });
    this.settle();
  }

  discard() {
    this.own = { typed: {}, was: {} };
    this.edits = [];
    this.settle();
  }

  /** What the GM has done that a Save would undo. Each is reported once, so a second Save goes through. */
  takeClashes() {
    const table = fieldsOf(this.me.numbers);
    /** @type {{fields: Values, changed: string[], taken: string[]}} */
    const clashes = { fields: {}, changed: [], taken: [] };
    for (const field of overtaken(this.own, table, this.own.typed)) clashes.fields[field] = table[field];
    this.own.was = table;
    for (const edit of this.edits.filter(each => each.of)) {
      const kept = this.kept(edit);
      if (!kept) clashes.taken.push(edit.of);
      else if (overtaken(edit, kept, edit.removed ? kept : edit.typed).length) clashes.changed.push(edit.of);
      Object.assign(edit, kept ? { was: kept } : { of: "", was: {}, typed: { ...edit.was, ...edit.typed } });
    }
    this.settle();
    return clashes;
  }

  sending() {
    for (const edit of [this.own, ...this.edits]) edit.sent = { ...edit.typed };
    this.settle();
  }

  /** Forget what the table has confirmed, and keep whatever was typed while it was on its way. */
  saved() {
    for (const edit of [this.own, ...this.edits]) forget(edit, edit.sent);
    this.edits = this.edits.filter(edit => !(edit.removed && edit.sent));
    // A new row has no value on the table to show for the fields just forgotten.
    for (const edit of this.edits) if (!edit.of && edit.sent) edit.was = { ...edit.was, ...edit.sent };
    for (const edit of [this.own, ...this.edits]) delete edit.sent;
    this.settle();
  }
}
