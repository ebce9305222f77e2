// The line to the GM's laptop: it keeps itself open, says when it is not, and sees each message through.
"use strict";

/**
 * `line.view` is the latest view, and is current only while `line.state` is "live". The other states are
 * "opening", "waking", "lost", "paused" and "gone". `changed` is called when either changes.
 */
function Line(changed) {
  // The server beats each second.
  var SILENCE = 3500,
    PATIENCE = 60000,
    FIRST_WAIT = 250,
    LONGEST_WAIT = 2000;
  var address = location.pathname.split("/").slice(0, 2).join("/");
  var line = { state: "opening", view: null };
  var socket = null,
    timer = null,
    wait = FIRST_WAIT,
    unanswered = [];

  function become(state) {
    line.state = state;
    changed();
  }

  function next(step, delay) {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function open() {
    hangUp();
    socket = new WebSocket("ws://" + location.host + address + "/ws");
    socket.onmessage = function (event) {
      hear(JSON.parse(event.data));
    };
    socket.onclose = function () {
      if (line.state !== "live") askIfGone();
      lose();
    };
    next(lose, SILENCE);
  }

  function lose() {
    if (line.state === "gone") return;
    hangUp();
    next(open, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT);
    become("lost");
  }

  function end() {
    hangUp();
    become("gone");
  }

  /** A socket that is refused is never told why. */
  function askIfGone() {
    var request = new XMLHttpRequest();
    request.open("GET", address);
    request.timeout = SILENCE;
    request.onload = function () {
      if (request.status === 404 && line.state !== "live") end();
    };
    request.send();
  }

  /** A sleeping phone's socket may have died without a word, or be full of old beats. A new one brings a new view. */
  function wake() {
    // Even a link that was gone is tried, since the GM may have been serving another campaign then.
    if (document.hidden) return;
    open();
    if (line.state === "live") become("waking");
  }

  function hear(message) {
    next(lose, SILENCE);
    wait = FIRST_WAIT;
    if (message.say === "view") {
      if (line.state !== "live") resend();
      line.view = message;
      become("live");
    } else if (message.say === "paused") become("paused");
    else if (message.say === "gone") end();
    else if (message.id) answer(message);
  }

  function resend() {
    unanswered.slice().forEach(function (sent) {
      // Timers stand still while a phone sleeps.
      if (Date.now() - sent.at < PATIENCE) socket.send(sent.text);
      else answer({ say: "unheard", id: sent.id });
    });
  }

  function answer(message) {
    var sent = unanswered.filter(function (each) {
      return each.id === message.id;
    })[0];
    if (!sent) return;
    unanswered.splice(unanswered.indexOf(sent), 1);
    clearTimeout(sent.timer);
    sent.answered(message);
  }

  /** `answered` is called once, with "done", "refused" or, after a minute, "unheard". The id makes a retry safe. */
  line.send = function (message, answered) {
    var id = Array.prototype.join.call(crypto.getRandomValues(new Uint32Array(3)), "-");
    message.id = id;
    var sent = { id: id, text: JSON.stringify(message), at: Date.now(), answered: answered };
    sent.timer = setTimeout(function () {
      answer({ say: "unheard", id: id });
    }, PATIENCE);
    unanswered.push(sent);
    if (line.state === "live") socket.send(sent.text);
  };

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", function (event) {
    if (line.view || event.persisted) wake();
  });
  window.addEventListener("online", wake);
  window.addEventListener("offline", lose);
  open();
  return line;
}

/** What to say in each state but "live": a heading, and what it means. */
Line.TROUBLE = {
  opening: ["Finding the table…", ""],
  waking: ["Catching up…", "The numbers will be back in a moment."],
  lost: ["Out of touch with the table", "Trying again. The numbers are hidden until then."],
  paused: ["The table is paused", "The GM's file needs mending. The numbers are hidden until then."],
  gone: ["This link no longer works", "Get the new one from the GM's screen."]
};
