// The texts of the kit's rows. They are not in the view, and are asked for when they have changed.

/**
 * @typedef {"loadout" | "vault" | "features" | "gear" | "items" | "beastform" | "forms"} Place
 * @typedef {{ numbers: string, passages: { heading: string, text: string }[] }} Text
 */

const REST = 2000;
/** @type {{ edition?: number, texts: Partial<Record<Place, Record<string, Text>>> }} */
let book = { texts: {} };
let asking = false;

/** @param {Me} me */
function keepUp(me) {
  if (asking || !Seat.live || book.edition === me.kit.edition) return;
  asking = true;
  const again = () => {
    asking = false;
    Seat.draw();
  };
  Seat.line.send({ say: "read", page: "kit" }, answer => {
    book = answer.page || book;
    if (answer.page) again();
    else setTimeout(again, REST);
  });
}

/**
 * Nothing for what was only typed, or has not come yet.
 * @param {Me} me @param {Place} place @param {KitRow} row
 */
export function textOf(me, place, row) {
  keepUp(me);
  return new Map(Object.entries(book.texts[place] || {})).get(row.id);
}

/** @param {number} handfuls */
export function goldWords(handfuls) {
  const parts = { chest: Math.floor(handfuls / 100), bag: Math.floor(handfuls / 10) % 10, handful: handfuls % 10 };
  const words = Object.entries(parts).flatMap(([noun, count]) => (count ? [Words.counted(count, noun)] : []));
  return Words.listed(words, "and") || "no gold";
}
