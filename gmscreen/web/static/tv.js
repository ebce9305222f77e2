// The TV: the whole table at once, with nothing to press. The party keeps the foot of the screen, and the
// lists above it turn their own pages if they do not fit.
"use strict";

(function () {
  var PAGE_TIME = 10000,
    MOST_ABREAST = 5,
    SHORT_LISTS = 4,
    PARTY_SHARE = 0.37;
  var root = document.getElementById("page"),
    turns = 0;
  var line = Line(draw),
    herald = Heralds(draw);

  function heading(table) {
    return h(
      "header",
      h("div.campaign", h("h1", table.name), h("p.dim", "Session " + table.session)),
      h(
        "div.dread.fear.live",
        h("span.word", "Fear"),
        Signs.pips("fear", "Fear", table.fear),
        h("b", table.fear.filled)
      )
    );
  }

  function lore(table) {
    var entries = table.secrets.map(function (text) {
      return h("li.entry.accent", Table.clause("Revealed", text));
    });
    if (Table.framed(table))
      entries = entries.concat(table.charms.map(Table.knownCharm), table.taboos.map(Table.taboo));
    return Table.list("lore", "What you know", entries);
  }

  function card(hero) {
    return h(
      "div.card",
      h("div.named", h("h3", hero.name)),
      Table.counts(hero),
      h("p", hero.conditions.length ? Table.conditions(hero.conditions) : h("i.dim", hero.calling))
    );
  }

  /** What the signs on the cards stand for. */
  function legend() {
    return Table.TRACKS.map(function (track) {
      return h("span.seal", { "class": track[0] }, Signs.sign(track[0], "filled"), track[1]);
    });
  }

  function party(heroes) {
    if (!heroes.length) return null;
    var rows = Math.ceil(heroes.length / MOST_ABREAST);
    var cards = h(
      "ul.live",
      { "class": "abreast-" + Math.ceil(heroes.length / rows) + (rows === 1 ? " one-row" : "") },
      heroes.map(function (hero) {
        return h("li", card(hero));
      })
    );
    return Table.panel("party", "The party", cards, heroes[0].sheet && legend());
  }

  function column(name, panels) {
    return panels.some(Boolean) && h("div.column." + name, panels);
  }

  function framedColumns(table) {
    return [
      column("almanac", [Table.year(table)]),
      column("fortune", [Table.reckoning(table), Table.lastRoll(table)]),
      column("scene", [Table.countdowns(table), Table.adversaries(table)]),
      column("learned", [lore(table)])
    ];
  }

  /** Short lists share a column, which leaves room for larger letters. */
  function plainColumns(table) {
    var few = table.clocks.length + table.foes.length <= SHORT_LISTS;
    return [
      column("fortune", [Table.lastRoll(table)]),
      column("scene", [few && Table.countdowns(table), Table.adversaries(table)]),
      column("learned", [!few && Table.countdowns(table), lore(table)])
    ];
  }

  function columns(table) {
    var framed = Table.framed(table);
    var filled = (framed ? framedColumns : plainColumns)(table).filter(Boolean);
    var nothing = table.party.length ? "No dice yet." : "The table is laid, and the story has yet to begin.";
    return h(
      "main",
      { "class": (framed ? "framed" : "plain") + " of-" + filled.length },
      filled.length ? filled : h("p.nothing", nothing)
    );
  }

  function all(selector) {
    return Array.prototype.slice.call(root.querySelectorAll(selector));
  }

  function sized(boxes, size) {
    boxes.forEach(function (box) {
      box.style.fontSize = size;
    });
    return boxes;
  }

  /** Makes the letters of each such box smaller, a step at a time, for as long as it is `crowded`. */
  function shrink(selector, least, crowded) {
    // They step together, since each measurement after a change lays the page out again.
    var boxes = sized(all(selector), "");
    for (var size = 0.95; size > least && boxes.length; size -= 0.05) boxes = sized(boxes.filter(crowded), size + "em");
  }

  function tooWide(box) {
    return box.scrollWidth > box.clientWidth + 1;
  }

  function tooTall(box) {
    return box.scrollHeight > box.clientHeight + 1;
  }

  function overItsShare(box) {
    return box.offsetHeight > PARTY_SHARE * root.offsetHeight;
  }

  /** The lists of a column share its height, and none takes more than it needs. */
  function limit(box) {
    box.parentNode.style.maxHeight = box.offsetTop + box.firstChild.offsetHeight + 1 + "px";
  }

  /** Where each page begins. A page ends between entries, unless one entry is taller than the box. */
  function pageTops(entries, room) {
    var tops = [0];
    entries.forEach(function (entry) {
      var bottom = entry.offsetTop + entry.offsetHeight;
      if (bottom > tops[tops.length - 1] + room && entry.offsetTop > tops[tops.length - 1]) tops.push(entry.offsetTop);
      while (bottom > tops[tops.length - 1] + room) {
        tops.push(Math.min(tops[tops.length - 1] + Math.ceil(0.8 * room), bottom - room));
      }
    });
    return tops;
  }

  function turnPages(box) {
    // Heights are rounded, so a list that just fits may seem a pixel too tall.
    var entries = Array.prototype.slice.call(box.firstChild.childNodes),
      room = box.clientHeight + 2;
    var tops = pageTops(entries, room),
      page = turns % tops.length,
      top = tops[page];
    box.firstChild.style.top = -top + "px";
    entries.forEach(function (entry) {
      var above = entry.offsetTop + entry.offsetHeight <= top + 1;
      var below = entry.offsetTop > top && entry.offsetTop + entry.offsetHeight > top + room;
      entry.style.visibility = above || below ? "hidden" : "";
    });
    box.previousSibling.setAttribute("data-page", tops.length > 1 ? page + 1 + " of " + tops.length : "");
  }

  function draw() {
    var view = line.state === "gone" ? null : line.view;
    root.className = !view ? "blank" : line.state === "live" ? "" : "stale";
    if (view) document.title = view.table.name;
    patch(root, [
      h("div.stage", view && [heading(view.table), columns(view.table)], herald(view)),
      view && party(view.table.party),
      Table.trouble(line.state)
    ]);
    // The party takes its room first, and the rest make do with what is left.
    shrink(".party", 0.5, overItsShare);
    shrink(".card h3", 0.72, tooWide);
    shrink(".counts", 0.5, tooWide);
    shrink(".fortune", 0.5, tooTall);
    all(".pages").forEach(limit);
    all(".pages").forEach(turnPages);
  }

  setInterval(function () {
    turns += 1;
    draw();
  }, PAGE_TIME);
  window.addEventListener("resize", draw);
  draw();
})();
