// The TV: the whole table at once, with nothing to press. Lists that do not fit turn their own pages.
"use strict";

(function () {
  var PAGE_TIME = 10000;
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
    return Table.list("lore", "What the party knows", entries);
  }

  function column(name, panels) {
    return panels.some(Boolean) && h("div.column." + name, panels);
  }

  function columns(table) {
    if (Table.framed(table)) {
      return h(
        "main.framed",
        column("first", [Table.year(table), Table.countdowns(table)]),
        column("second", [Table.reckoning(table), Table.lastRoll(table), lore(table)]),
        column("third", [Table.party(table), Table.adversaries(table)])
      );
    }
    var filled = [
      column("first", [Table.party(table)]),
      column("second", [Table.lastRoll(table), lore(table)]),
      column("third", [Table.countdowns(table), Table.adversaries(table)])
    ].filter(Boolean);
    return h(
      "main.plain",
      { "class": "of-" + filled.length },
      filled.length ? filled : h("p.nothing", "The table is laid, and the story has yet to begin.")
    );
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
    patch(root, [view && [heading(view.table), columns(view.table)], Table.trouble(line.state), herald(view)]);
    var lists = Array.prototype.slice.call(root.querySelectorAll(".pages"));
    lists.forEach(limit);
    lists.forEach(turnPages);
  }

  setInterval(function () {
    turns += 1;
    draw();
  }, PAGE_TIME);
  window.addEventListener("resize", draw);
  draw();
})();
