// The phone's buttons and drawers.
"use strict";

const Controls = {
  /** One of the buttons that send something. `name` is the one given to Seat.ask. */
  send(name, words, onclick, more = {}) {
    const { quiet, disabled } = more;
    return h(
      "button.action",
      { key: more.key, class: quiet ? "quiet" : "main", disabled: disabled || Seat.busy(name), onclick },
      Seat.sending.includes(name) ? "Sending…" : words
    );
  },

  /** A button that changes only this page. */
  plain(words, step) {
    return h("button.action.quiet", { onclick: Seat.change(step) }, words);
  },

  round(sign, label, onclick, disabled) {
    return h("button.round", { "aria-label": label, onclick, disabled }, Signs.sign(sign));
  },

  toggle(words, on, flip, disabled) {
    return h("button.choice", { "aria-pressed": on, onclick: Seat.change(flip), disabled }, words);
  },

  /** One of several. Each option is [value, words]. */
  choices(label, options, chosen, choose, look) {
    return h(
      "div.choices",
      { key: label, role: "group", "aria-label": label, class: look },
      options.map(([value, words]) => Controls.toggle(words, value === chosen, () => choose(value)))
    );
  },

  stepper(label, value, least, most, set, words = String) {
    return h(
      "div.stepper",
      { key: label, role: "group", "aria-label": label },
      h("span.label", label),
      Controls.round(
        "less",
        `Lower ${label}`,
        Seat.change(() => set(value - 1)),
        value <= least
      ),
      h("output.live", h("span", words(value))),
      Controls.round(
        "more",
        `Raise ${label}`,
        Seat.change(() => set(value + 1)),
        value >= most
      )
    );
  },

  labelled(label, ...body) {
    return h("div.labelled", { key: label }, h("p.label", label), body);
  },

  /** It rises over the page. Its foot, which holds the buttons that send, never scrolls away. */
  drawer({ key, colour = "accent", title, under, body, foot, close, unasked }) {
    const shut = Seat.change(close);
    return h(
      "div.veil",
      {
        key,
        class: unasked && "unasked",
        onclick: event => {
          if (event.target === event.currentTarget) shut();
        }
      },
      h(
        "div.drawer",
        {
          role: "dialog",
          "aria-modal": true,
          "aria-label": title,
          tabindex: -1,
          class: colour,
          onkeydown: event => {
            if (event.key === "Escape") shut();
          }
        },
        h(
          "div.head",
          h("div", h("h2", title), under && h("p.dim", under)),
          Controls.round("close", unasked ? "Answer later" : "Close", shut)
        ),
        h("div.body", body),
        h("div.foot", Controls.notice(), foot)
      )
    );
  },

  notice() {
    const { notice } = Seat;
    return (
      notice &&
      h(
        "div.notice",
        {
          role: notice.good ? "status" : "alert",
          class: notice.good ? "good" : "ill",
          onclick: Seat.change(() => {
            Seat.notice = null;
          })
        },
        h("p", notice.text),
        Controls.round("close", "Dismiss")
      )
    );
  }
};
