// The player's own roll at the foot of the page, and word of what has become of it.

const TIME_TO_READ = 8000;

/**
 * What waits for the GM, or else their last result. Until they have one, it is the table's.
 * @param {Seated} view
 */
export function draw({ me: { sent, unleashing, turn }, table }) {
  const roll = turn.result || table.roll;
  let waiting = null;
  if (sent) {
    const waits = sent.ahead ? `Waiting, with ${Words.counted(sent.ahead, "roll")} ahead` : "Waiting for the GM";
    waiting = Table.throwOf(
      sent,
      Words.capital(sent.what),
      sent.call,
      turn.helpers.length ? "Waiting, with Help" : waits
    );
  } else if (unleashing) waiting = Table.throwOf({ total: null }, unleashing, "a great working", "Waiting for the GM");
  return h(
    "div.ribbon.live",
    { role: "status", class: waiting && "sent" },
    waiting || (roll ? Table.lastThrow(roll) : h("p.hint", "No dice have been rolled yet."))
  );
}

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Say what has become of the player's own move, where the ribbon will not.
 * @param {Me} was @param {Me} me
 */
export function note(was, me) {
  const [last, roll] = [was.turn.result, me.turn.result],
    unchanged = same(last, roll),
    // Their own Undo needs no explaining.
    byTheGM = !Seat.sending.includes("Undo"),
    discarded = last && last.dice && last.open && !(roll && (roll.open || same(roll.dice, last.dice)));
  if (!me.sent && ((was.sent && unchanged) || discarded)) Seat.tell("The GM has set your roll aside.");
  else if (byTheGM && unchanged && was.unleashing && !me.unleashing)
    Seat.tell("The GM has set your great working aside.");
  else if (byTheGM && unchanged && was.temptation && was.temptation.offered && me.temptation && !me.temptation.offered)
    Seat.tell("The GM has refused your price. You may name another.");
  // The blow that follows a reaction covers the ribbon.
  else if (
    was.waiting &&
    was.waiting.kind === "reaction" &&
    !same(was.waiting, me.waiting) &&
    roll &&
    roll.dice &&
    !unchanged
  )
    Seat.tell(`Your reaction comes to ${roll.total}: ${roll.outcome}.`, roll.mood !== "ill", TIME_TO_READ);
}
