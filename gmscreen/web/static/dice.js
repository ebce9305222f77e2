// The end of any roll: the table's dice, or the faces of the player's own.

/** @typedef {{name: string, sides: number, colour: string}} Die */
/** @typedef {{real: boolean, faces: number[]}} Hand Whether they roll real dice, and the faces given so far. */

export const HOPE = { name: "Hope die", sides: 12, colour: "hope" },
  FEAR = { name: "Fear die", sides: 12, colour: "fear" };
const MOST_SIDES = 20;

/** @param {number} sides @param {string} name */
export const plain = (sides, name = `d${sides}`) => ({ name, sides, colour: "dim" });

/** @param {Me} me @returns {Hand} */
export const hand = me => ({ real: me.own_dice, faces: [] });

/** @param {Die[]} dice */
const canBeReal = dice => dice.length > 0 && dice.every(die => die.sides <= MOST_SIDES);

/** @param {string} selector */
function show(selector) {
  const part = document.querySelector(selector);
  if (part) part.scrollIntoView({ block: "nearest" });
}

const showDie = (/** @type {number} */ n) => show(`[data-die="${n}"]`);

/** @param {Hand} held @param {Die[]} dice */
export function faces(held, dice) {
  return (
    held.real &&
    canBeReal(dice) &&
    dice.map(({ name, sides, colour }, n) =>
      h(
        "div.faces",
        { class: colour, "data-die": n },
        h("p.label", `Your ${name}`),
        Controls.choices(
          name,
          Words.upTo(sides).map(face => [face, face]),
          held.faces[n],
          face => {
            held.faces[n] = face;
            if (!held.faces[n + 1]) showDie(n + 1);
          },
          "sixes"
        )
      )
    )
  );
}

/**
 * The button that stands in for the one that sends, until a choice is made. It brings that choice into view.
 * @param {string} words @param {string} group The choice's label.
 */
export const wanting = (words, group) =>
  h("button.action.wanting", { onclick: () => show(`.drawer [aria-label="${group}"]`) }, words);

/**
 * The buttons that finish a roll.
 * @param {string} name @param {Hand} held @param {Die[]} dice
 * @param {object} how
 * @param {(faces: number[] | null) => string} how.words Given the real dice, or none if the table rolls.
 * @param {(dice: string) => void} how.send Given the real dice as a command has them.
 * @param {unknown} [how.under] Small words beneath.
 * @param {string | false} [how.barred] Why it cannot be sent.
 * @param {Drawn | false} [how.lacks] As `wanting`.
 */
export function finish(name, held, dice, { words, send, under, barred, lacks }) {
  const given = held.real && canBeReal(dice) ? dice.map((_, n) => held.faces[n]) : null,
    missing = given ? given.findIndex((face, n) => !(face <= dice[n].sides)) : -1;
  const swap = () => {
    held.real = !held.real;
    Seat.draw();
    showDie(0);
    showDie(Math.min(dice.length - 1, 2));
  };
  const go = () =>
    Controls.send(name, barred || [words(given), under && h("small", under)], () => send((given || []).join("/")), {
      disabled: Boolean(barred)
    });
  return h(
    "div.pair",
    canBeReal(dice) && h("button.action.quiet.swap", { onclick: swap }, held.real ? "Roll for me" : "Real dice"),
    lacks ||
      (missing < 0
        ? go()
        : h("button.action.wanting", { onclick: () => showDie(missing) }, `Tap your ${dice[missing].name}`))
  );
}
