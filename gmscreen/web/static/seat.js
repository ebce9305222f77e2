// What every part of the phone's page shares: the line, the seat, and the way to ask the table for something.
"use strict";

const Seat = {
  line: null,
  /** Draws the page again. phone.js sets it, and the line. */
  draw: null,
  /** The words at the foot of the page: {text, good}. */
  notice: null,
  /** The names of the controls whose messages are still unanswered. */
  sending: [],

  get live() {
    return Seat.line.state === "live";
  },

  /** Whether a control must wait: for the line, or for the answer to its last tap. */
  busy(name) {
    return !Seat.live || Seat.sending.includes(name);
  },

  /** A handler that changes something on this page alone. */
  change(step) {
    return event => {
      step(event);
      Seat.draw();
    };
  },

  /** News goes by itself. A refusal stays until it is tapped, or until the next try. */
  tell(text, good, lasts = good ? 3000 : 0) {
    const notice = (Seat.notice = { text, good });
    if (lasts)
      setTimeout(
        Seat.change(() => {
          if (Seat.notice === notice) Seat.notice = null;
        }),
        lasts
      );
  },

  /** `name` says what was tapped, in words that can be quoted. `done` is called once the table has confirmed it. */
  ask(name, message, done) {
    Seat.notice = null;
    Seat.sending.push(name);
    Seat.line.send(
      message,
      Seat.change(answer => {
        Seat.sending.splice(Seat.sending.indexOf(name), 1);
        if (answer.say === "refused") Seat.tell(answer.why);
        else if (answer.say === "unheard")
          Seat.tell(`The table never answered “${name}”. See whether it happened before you try again.`);
        else if (done) done();
      })
    );
    Seat.draw();
  },

  /** `commands` is one or a list. Their arguments go as text: true is a flag, and what is empty is left out. */
  act(me, name, commands, done) {
    const action = [].concat(commands).map(command => {
      const texts = {};
      for (const [key, value] of Object.entries(command))
        if (value || value === 0) texts[key] = value === true ? "" : String(value);
      return texts;
    });
    Seat.ask(name, { say: "act", pc: me.id, action }, done);
  }
};
