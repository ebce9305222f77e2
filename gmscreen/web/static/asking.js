// Asking the table for what is not in the view.

const REST = 1500;
/** @type {Set<string>} */
const asking = new Set();

/**
 * One of a kind is on its way at a time. One that fails is asked for again when the page is next drawn.
 * @param {{say: string} & Record<string, unknown>} message @param {(answer: any) => void} heard
 */
export function ask(message, heard) {
  const kind = `${message.say} ${message.page}`;
  if (asking.has(kind) || !Seat.live) return;
  asking.add(kind);
  const again = () => {
    asking.delete(kind);
    Seat.draw();
  };
  Seat.line.send(message, answer => {
    if (answer.say === "done") heard(answer);
    setTimeout(again, answer.say === "done" ? 0 : REST);
  });
}
