// The Wheel of the Year. Candlemas, the eighth spoke, is drawn and never reached.
"use strict";

var Wheel = (function () {
  var SPOKES = [
    ["lady-day", "Lady Day"],
    ["may-day", "May Day"],
    ["midsummer", "Midsummer"],
    ["lammas", "Lammas"],
    ["michaelmas", "Michaelmas"],
    ["halloween", "Hallowe'en"],
    ["midwinter", "Midwinter"],
    ["", "Candlemas"]
  ];
  var IDS = SPOKES.map(function (spoke) {
    return spoke[0];
  });
  var RIM = 100,
    HUB = 44,
    LETTERS = 128;

  function point(spoke, reach) {
    var angle = (spoke * Math.PI) / 4;
    return [(reach * Math.sin(angle)).toFixed(1), (-reach * Math.cos(angle)).toFixed(1)];
  }

  function arc(from, to, reach) {
    var flags = [Math.abs(to - from) > 4 ? 1 : 0, to > from ? 1 : 0];
    return "M" + point(from, reach) + "A" + [reach, reach, 0, flags, point(to, reach)].join(" ");
  }

  function inOrder(days) {
    return days.slice().sort(function (a, b) {
      return b.at - a.at || IDS.indexOf(a.id) - IDS.indexOf(b.id);
    });
  }

  /** How many spokes round the Year is with so many ticks left. It stands on a day's spoke at that day's tick. */
  function turned(days, left) {
    var stops = inOrder(days),
      last = stops[stops.length - 1];
    for (var n = 1; n < stops.length; n++) {
      var high = stops[n - 1],
        low = stops[n],
        from = IDS.indexOf(high.id);
      if (low.at < left && left <= high.at) {
        return from + ((IDS.indexOf(low.id) - from) * (high.at - left)) / (high.at - low.at);
      }
    }
    return left <= last.at ? IDS.indexOf(last.id) : 0;
  }

  function toCome(table) {
    return inOrder(table.days).filter(function (day) {
      return day.id !== IDS[0] && table.year.kept.indexOf(day.id) < 0;
    });
  }

  function colourOf(table, id) {
    var coming = toCome(table),
      day = coming.filter(function (each) {
        return each.id === id;
      })[0];
    if (id === table.year.today) return "good";
    if (!day) return "faint";
    if (day.at >= table.year.left) return "ill";
    return day === coming[0] ? "accent" : "text";
  }

  function spoke(table, n) {
    var great = n % 2 === 0,
      low = n > 2 && n < 6,
      at = point(n, RIM),
      size = great ? 9 : 6;
    // The lower names run the other way round, so that none is upside down.
    var path = low ? arc(n + 0.6, n - 0.6, LETTERS + 4) : arc(n - 0.6, n + 0.6, LETTERS - 6);
    return h(
      "g",
      { "class": colourOf(table, IDS[n]) + (great ? " great" : "") },
      h("path.spoke", { d: "M" + point(n, HUB) + "L" + at }),
      h("path.day", { d: "M" + at + "m0," + -size + "l" + [size, size, -size, size, -size, -size] + "z" }),
      h("path", { id: "spoke-" + n, d: path, fill: "none" }),
      h("text", h("textPath", { "xlink:href": "#spoke-" + n, startOffset: "50%" }, SPOKES[n][1]))
    );
  }

  function draw(table) {
    var year = table.year,
      now = turned(table.days, year.left),
      at = point(now, RIM);
    var label = "The Year has " + year.left + " of " + Words.counted(year.length, "tick") + " left";
    return h(
      "svg.wheel",
      { viewBox: "-146 -146 292 292", role: "img", "aria-label": label },
      h("circle.band", { r: 144 }),
      h("circle.face", { r: 113 }),
      now > 0 && h("path.spent", { d: arc(0, now, RIM) + "L0,0z" }),
      h("circle.rim", { r: RIM }),
      Words.upTo(year.length).map(function (left) {
        var tick = turned(table.days, left);
        return h("path.tick", { d: "M" + point(tick, RIM - 9) + "L" + point(tick, RIM) });
      }),
      now > 0 && h("path.run", { d: arc(0, now, RIM) }),
      SPOKES.map(function (_, n) {
        return spoke(table, n);
      }),
      h("path.hand", { d: "M" + point(now - 0.2, HUB) + "L" + at + "L" + point(now + 0.2, HUB) + "z" }),
      h("circle.sun", { cx: at[0], cy: at[1], r: 7 }),
      h("circle.hub", { r: HUB }),
      h("text.left", { y: 9, "class": year.left > 2 ? "text" : "ill" }, year.left),
      h("text.dim", { y: 28 }, "left")
    );
  }

  /** The day that matters now. */
  function caption(table) {
    var year = table.year,
      day = toCome(table)[0];
    if (year.today) return h("p.day-words.good", SPOKES[IDS.indexOf(year.today)][1] + " is today");
    if (!year.left) return h("p.day-words.ill", "The book is " + (year.ending ? "closed" : "open"));
    if (!day) return null;
    if (day.at >= year.left) return h("p.day-words.ill", day.name + " is due");
    return h("p.day-words.accent", day.name + " in " + Words.counted(year.left - day.at, "tick"));
  }

  return { draw: draw, caption: caption };
})();
