// The phone's page as a whole: taking a seat, the tabs, the foot of the page, and when to draw.
import { PAGES } from "./pages.js";
import * as Sheet from "./sheet.js";

(() => {
  const LONGEST_PRESS = 1000,
    CLICK_DELAY = 80,
    TIME_TO_READ = 8000;
  const root = document.getElementById("page");
  const scrolled = {};
  let tab = history.state in PAGES ? history.state : "self";
  /** The view that was last drawn, the timer that runs while a thumb is down, and the button that opened a drawer. */
  let drawn = null,
    pressed = null,
    opener = null;

  function joining({ table, seats }) {
    const seat = ({ id, name, taken }, n) =>
      h(
        "button.seat",
        {
          key: id,
          disabled: taken || Seat.busy("Take a seat"),
          onclick: () => Seat.ask("Take a seat", { say: "sit", pc: id })
        },
        h("b", name),
        " ",
        h("i", taken ? "This seat is taken" : table.party[n].calling)
      );
    return [
      h(
        "main.joining",
        h("div.crest.accent", Signs.sign("hope", "filled")),
        h("h1", table.name),
        h("p.hint", `Session ${table.session}`),
        seats.length
          ? Table.panel("seats", "Who are you playing?", seats.map(seat))
          : h("p.paper", "There is nobody in the party yet. When the GM adds your PC, the name will appear here."),
        seats.some(each => each.taken) &&
          h("p.hint", "If your seat is taken, ask the GM to free it, or leave it on the phone that has it.")
      ),
      h("footer", Controls.notice())
    ];
  }

  function turnTo(next) {
    const main = () => root.querySelector("main");
    scrolled[tab] = main().scrollTop;
    const top = next === tab ? 0 : scrolled[next] || 0;
    tab = next;
    history.replaceState(tab, "");
    const { opened } = PAGES[tab];
    if (opened) opened();
    draw();
    main().scrollTop = top;
  }

  /** The player's roll while it waits, and otherwise the table's last. */
  function ribbon({ me: { sent }, table: { roll } }) {
    if (!sent)
      return h(
        "div.ribbon.live",
        { role: "status" },
        roll ? Table.lastThrow(roll) : h("p.hint", "No dice have been rolled yet.")
      );
    const waits = sent.ahead ? `Waiting, with ${Words.counted(sent.ahead, "roll")} ahead` : "Waiting for the GM";
    return h(
      "div.ribbon.live",
      { role: "status", class: "sent" },
      Table.throwOf(sent, Words.capital(sent.what), sent.call, waits)
    );
  }

  function undo(me) {
    const { tap, words } = me.undo;
    const onclick = () => Seat.act(me, "Undo", { do: "undo", tap }, () => Seat.tell(`Taken back: “${words}”.`, true));
    return h("button.action.quiet.undo", { disabled: Seat.busy("Undo"), onclick }, "Undo ", h("small", words));
  }

  function seated(view, inert) {
    const { me, table } = view,
      { hero } = me;
    const tabs = Object.entries(PAGES).filter(([, { offered }]) => !offered || offered(view));
    if (!tabs.some(([id]) => id === tab)) tab = "self";
    const { draw, foot } = PAGES[tab];
    return [
      h(
        "header",
        { inert },
        h("div.who-you-are", h("h1", hero.name), h("p.dim", Words.capital(hero.calling))),
        hero.conditions.length
          ? h("div.conditions.live", Table.conditions(hero.conditions))
          : !me.undo && h("p.campaign.faint", table.name),
        me.undo && undo(me)
      ),
      h("main", { key: tab, class: `on-${tab}`, inert }, draw(view, turnTo)),
      h(
        "footer",
        { inert },
        h("div.floating", !inert && Controls.notice()),
        Asked.reminder(view),
        (foot && foot(view)) || ((!foot || me.sent) && ribbon(view)),
        h(
          "nav",
          tabs.map(([id, { label, unsaved }]) =>
            h(
              "button",
              { "aria-current": id === tab && "page", onclick: () => turnTo(id) },
              Signs.sign(id),
              label,
              unsaved && unsaved(me) && h("span.unsaved", { role: "img", "aria-label": "not saved" })
            )
          )
        )
      )
    ];
  }

  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  /** Say what a new view has taken away, which would otherwise just vanish. */
  function noteLosses(was, now) {
    if (!was || !was.me || !now) return;
    if (!now.me || now.me.id !== was.me.id) {
      Rolling.close();
      tab = "self";
      if (!now.me && !Seat.sending.includes(Sheet.LEAVE)) Seat.tell(`You no longer have ${was.me.hero.name}'s seat.`);
    } else noteRolls(was, now);
  }

  /** Say what has become of the player's own roll, where the ribbon will not. */
  function noteRolls(was, { me, table: { roll } }) {
    const last = was.table.roll,
      asked = was.me.waiting;
    const own = each => each && each.dice && `${each.who}, `.startsWith(`${me.hero.name}, `);
    const dropped = was.me.sent && same(last, roll),
      discarded = own(last) && last.open && !(roll && (roll.open || same(roll.dice, last.dice)));
    if (!me.sent && (dropped || discarded)) Seat.tell("The GM has set your roll aside.");
    // The blow that follows a reaction covers the ribbon, and the next player's reaction replaces it.
    else if (asked && asked.kind === "reaction" && !same(asked, me.waiting) && own(roll) && !same(last, roll))
      Seat.tell(`Your reaction comes to ${roll.total}: ${roll.outcome}.`, !/failure/.test(roll.outcome), TIME_TO_READ);
  }

  function draw() {
    const { state } = Seat.line,
      view = state === "gone" ? null : Seat.line.view,
      me = view && view.me;
    noteLosses(drawn, view);
    drawn = view;
    Asked.follow(me);
    const own = PAGES[tab].drawer,
      drawer = me && (Asked.draw(view) || Rolling.draw(view) || (own && own(view))),
      before = root.querySelector(".drawer");
    if (drawer && !before) opener = document.activeElement;
    root.className = !view ? "blank" : Seat.live ? "" : "stale";
    if (view) document.title = me ? `${me.hero.name} · ${view.table.name}` : view.table.name;
    const page = view && (me ? seated(view, Boolean(drawer)) : joining(view)),
      moment = herald(view);
    patch(root, [page, drawer, Table.trouble(state), moment && [h("div.screen"), moment]]);
    const after = root.querySelector(".drawer");
    if (after !== before) (after || opener).focus({ preventScroll: true });
  }

  /** While a thumb is down, nothing moves from under it. Losing touch is the one thing that cannot wait. */
  function drawUnlessPressed() {
    if (!pressed || !Seat.live) draw();
  }

  function pressFor(time) {
    clearTimeout(pressed);
    pressed = setTimeout(() => {
      pressed = null;
      draw();
    }, time);
  }

  addEventListener("pointerdown", () => pressFor(LONGEST_PRESS));
  addEventListener("pointerup", () => pressFor(CLICK_DELAY));
  addEventListener("pointercancel", () => pressFor(0));
  addEventListener(
    "click",
    () => {
      clearTimeout(pressed);
      pressed = null;
    },
    true
  );
  addEventListener("click", draw);

  const herald = Heralds(draw);
  Seat.draw = drawUnlessPressed;
  Seat.line = Line(drawUnlessPressed);
  draw();
})();
