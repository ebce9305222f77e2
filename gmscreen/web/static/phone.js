// The phone's page as a whole: taking a seat, the tabs, the foot of the page, and when to draw.

import * as Asked from "./asked.js";
import * as Growing from "./growing.js";
import * as Opened from "./opened.js";
import { PAGES } from "./pages.js";
import * as Ribbon from "./ribbon.js";
import * as Sheet from "./sheet.js";
import * as Thumb from "./thumb.js";
import * as Wishes from "./wishes.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Record<string, number>} */
const scrolled = {};
/** @type {string} */
let tab = history.state in PAGES ? history.state : "self";
/** @type {View | null} The last that was drawn. */
let drawn = null;
/** @type {HTMLElement} The button that opened a drawer. */
let opener = root;

const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @param {View} view */
function joining({ table, seats }) {
  /** @param {View["seats"][0]} seat @param {number} n */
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
      seats.length > 0 && h("p.hint", "If you have no PC yet, ask the GM to add a name. You can build the rest here."),
      seats.some(each => each.taken) &&
        h("p.hint", "If your seat is taken, ask the GM to free it, or leave it on the phone that has it.")
    ),
    h("footer", Controls.notice())
  ];
}

/** @param {string} next */
function turnTo(next) {
  scrolled[tab] = part("main").scrollTop;
  const top = next === tab ? 0 : scrolled[next] || 0;
  tab = next;
  history.replaceState(tab, "");
  const { opened } = PAGES[tab];
  if (opened) opened();
  draw();
  part("main").scrollTop = top;
}

/** @param {Me} me @param {{tap: string, words: string}} last */
function undo(me, { tap, words }) {
  const onclick = () => Seat.act(me, "Undo", { do: "undo", tap }, () => Seat.tell(`Taken back: “${words}”.`, true));
  return h("button.action.quiet.undo", { disabled: Seat.busy("Undo"), onclick }, "Undo ", h("small", words));
}

/** @param {Seated} view @param {boolean} inert */
function seated(view, inert) {
  const guide = Growing.draw(view, Asked.reminder(), inert);
  if (guide) return guide;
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
      me.undo && undo(me, me.undo)
    ),
    h("main", { key: tab, class: `on-${tab}`, inert }, draw(view, turnTo)),
    h(
      "footer",
      { inert },
      h("div.floating", !inert && Controls.notice()),
      Asked.reminder() || Growing.reminder(me),
      Wishes.bar(me),
      (foot && foot(view)) || ((!foot || me.sent || me.temptation) && Ribbon.draw(view)),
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

/**
 * Say what a new view has taken away, which would otherwise just vanish.
 * @param {View | null} was @param {View | null} now
 */
function noteLosses(was, now) {
  // Word of a lost seat is out of date once the GM has given it back.
  if (was && !was.me && now && now.me && Seat.notice && !Seat.notice.good) Seat.notice = null;
  if (!was || !was.me || !now) return;
  if (!now.me || now.me.id !== was.me.id) {
    Opened.close();
    tab = "self";
    // The dice of a death move are the last thing that their seat did.
    const { dice } = (was.me.waiting && was.me.waiting.kind === "death" && now.table.roll) || { dice: null },
      fell = dice && now.table.roll && now.table.roll.total === null ? `Hope ${dice[0]}, Fear ${dice[1]}. ` : "";
    if (!now.me && !Seat.sending.includes(Sheet.LEAVE))
      Seat.tell(`${fell}You no longer have ${was.me.hero.name}'s seat.`);
  } else Ribbon.note(was.me, now.me);
}

function draw() {
  const { state } = Seat.line,
    view = state === "gone" ? null : Seat.line.view,
    me = view && view.me;
  noteLosses(drawn, view);
  drawn = view;
  Asked.follow(me);
  const sitting = view && me && { ...view, me },
    drawer = sitting && (Asked.draw(sitting) || Opened.draw(sitting)),
    before = part(".drawer");
  if (drawer && !before) opener = /** @type {HTMLElement} */ (document.activeElement);
  root.className = !view ? "blank" : Seat.live ? "" : "stale";
  if (view) document.title = me ? `${me.hero.name} · ${view.table.name}` : view.table.name;
  const page = view && (sitting ? seated(sitting, Boolean(drawer)) : joining(view)),
    moment = herald(view);
  patch(root, [page, drawer, Table.trouble(state), moment && [h("div.screen"), moment]]);
  const after = part(".drawer");
  if (after !== before) (after || opener).focus({ preventScroll: true });
}

/** While a thumb is down, nothing moves from under it. Losing touch is the one thing that cannot wait. */
function drawUnlessPressed() {
  if (!isPressed() || !Seat.live) draw();
}

const isPressed = Thumb.watch(draw),
  herald = Heralds(draw);
Seat.draw = drawUnlessPressed;
Seat.line = Line(drawUnlessPressed);
draw();
