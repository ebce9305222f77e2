// A herald takes the whole page for a moment, once: the Reckoning coming due, a hinge-day, a death.
"use strict";

/** Browsers refuse, and complain, until the page has been touched. */
function buzz(pattern) {
  var touched = !navigator.userActivation || navigator.userActivation.hasBeenActive;
  if (navigator.vibrate && touched) navigator.vibrate(pattern);
}

/** Returns a function from the latest view to the herald to draw, if any. `changed` is called when one is over. */
function Heralds(changed) {
  var SHOWN_FOR = 8000;
  var seen = null,
    queue = [],
    showing = null,
    timer = null;

  function takeIn(heralds) {
    var ids = heralds.map(function (herald) {
        return herald.id;
      }),
      fresh = [];
    // Those in the first view are old. So is one that comes before a known one: an undo has let it back in the list.
    heralds.forEach(function (herald) {
      fresh = !seen || seen[herald.id] ? [] : fresh.concat(herald);
    });
    seen = seen || {};
    ids.forEach(function (id) {
      seen[id] = true;
    });
    queue = queue.concat(fresh).filter(function (herald) {
      return ids.indexOf(herald.id) >= 0;
    });
  }

  function dismiss() {
    queue.shift();
    changed();
  }

  function draw(herald) {
    // "The Reckoning comes due: a Ken Wish and a Ken Woe." is a headline and what follows. "St. Agnes dies." is not.
    var parts = /^(.+? [a-z]+)[:.] (.+)$/.exec(herald.text) || ["", herald.text.replace(/\.$/, ""), ""];
    var minted = /^The Reckoning comes due: an? (\w+) Wish/.exec(herald.text),
      type = minted && minted[1].toLowerCase();
    return h(
      "div.herald",
      { key: herald.id, role: "alertdialog", "aria-label": herald.text, "class": type || "accent", onclick: dismiss },
      h("div.halo", Signs.sign(type || "bell")),
      h("h2", { "class": parts[1].length > 40 && "long" }, parts[1]),
      h("p", Words.capital(parts[2])),
      h("button.onward", "Tap to go on")
    );
  }

  return function (view) {
    if (view) takeIn(view.heralds);
    // It keeps until somebody is looking.
    var first = document.hidden ? undefined : queue[0];
    if (first !== showing) {
      showing = first;
      clearTimeout(timer);
      if (first) {
        timer = setTimeout(dismiss, SHOWN_FOR);
        buzz([200, 100, 200, 100, 500]);
      }
    }
    return first && draw(first);
  };
}
