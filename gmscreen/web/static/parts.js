// What several pages draw in the same way: a text to type, the book's prose, and a choice of several.

/** @param {Event} event */
export const valueOf = event => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {string} id @param {string} label @param {Drawn} control */
export const field = (id, label, control) => h("div.field", { key: id }, h("label.label", { for: id }, label), control);

/**
 * @param {string} id @param {string} label @param {string | number} value @param {(value: string) => void} set
 * @param {object} [more] The input's other attributes.
 */
export function textField(id, label, value, set, more) {
  const oninput = Seat.change(event => set(valueOf(event)));
  return field(id, label, h("input", { id, value, oninput, autocomplete: "off", ...more }));
}

/** @param {string | undefined} text */
export const paragraphs = text =>
  (text || "")
    .split("\n")
    .map(line => line && (line.startsWith("- ") ? h("p.clause.point", line.slice(2)) : h("p.clause", line)));

/** A feature or a spell, with its name at the start of its first line. @param {string} name */
export function passage(name, text = "") {
  const [first, ...rest] = text.split("\n");
  return name ? [h("p.clause", h("b", name), " ", first), paragraphs(rest.join("\n"))] : paragraphs(text);
}

/**
 * The list with this one picked, or no longer picked. With `most` picked already, the oldest makes way.
 * @param {string[]} picked @param {string} id
 */
export const toggled = (picked, id, most = Infinity) =>
  picked.includes(id) ? picked.filter(each => each !== id) : [...picked, id].slice(-most);
