// The small drawings. They are paths and not characters, so that they look alike whatever fonts there are.
"use strict";

var Signs = (function () {
  var RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18z";
  var SHIELD = "M12 2.5l8 2.8v6.2c0 5-3.4 8.4-8 10.2c-4.6-1.8-8-5.2-8-10.2v-6.2z";
  // Each is drawn in a square of 24.
  var PATHS = {
    hope: "M12 1.5q2.2 8.3 10.5 10.5q-8.3 2.2-10.5 10.5q-2.2-8.3-10.5-10.5q8.3-2.2 10.5-10.5z",
    stress: "M14.5 2l-10 12h6l-1.5 8l10.5-12.5h-6.3z",
    hp: "M12 2.5c3 4.5 7 8 7 12.2a7 7 0 0 1-14 0c0-4.2 4-7.7 7-12.2z",
    armor: SHIELD,
    fear: "M12 2l7.5 10l-7.5 10l-7.5-10z",

    fend: "M7 21c-6-7-3-18 5-18s11 11 5 18l-3-1.5c4-5 3-12.5-2-12.5s-6 7.5-2 12.5z",
    blight:
      "M2.5 13a9.5 10 0 0 1 19 0zM10 13c0 4-.5 6-1.5 8.5h7c-1-2.5-1.5-4.5-1.5-8.5M7.5 9.5h.3M11.8 6.5h.3M16 9.3h.3",
    boon: "M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8zM12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
    bind: "M8.5 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12zM15.5 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12z",
    ken: "M2 12q10-13 20 0q-10 13-20 0zM12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6z",
    guise: "M4 4q8 3 16 0v7c0 6-4 10.5-8 10.5s-8-4.5-8-10.5zM7.3 10.5l2.7.8M16.7 10.5l-2.7.8M9.5 16q2.5 1.6 5 0",

    self: "M12 3a4.2 4.2 0 1 0 0 8.4a4.2 4.2 0 1 0 0-8.4zM4 21c.5-9 15.5-9 16 0z",
    kit: "M9 2.5h11.5v15.5h-11.5zM9 5.5l-6 1.6l3.9 14.4l9.6-2.6v-.9M14.7 6.5l2.3 3.7l-2.3 3.8l-2.3-3.8z",
    charms: "M4 21l11-11M7 17c-4-10 4-14 14-14c0 10-4 17-14 14z",
    table: RING + "M12 3v18M3 12h18M5.6 5.6l12.8 12.8M18.4 5.6l-12.8 12.8",
    story: "M12 6c-3-2-6-2-9.5-1.5v14c3.5-.5 6.5-.5 9.5 1.5c3-2 6-2 9.5-1.5v-14c-3.5-.5-6.5-.5-9.5 1.5zv14",
    sheet: "M5 2.5h10l4 4v15h-14zM8.5 9h7M8.5 13h7M8.5 17h4",
    attack: "M21 3l-1 5l-10 9l-3-3l9-10zM5 12l7 7M8 16l-5 5",
    help: "M8 4a3 3 0 1 0 0 6a3 3 0 1 0 0-6zM2 20c.5-9 11.5-9 12 0zM18 7v8M14 11h8",
    bell: "M12 2v2M3.5 18c3-3 2.5-5 2.5-8a6 6 0 0 1 12 0c0 3-.5 5 2.5 8zM10 21h4",
    less: "M5 12h14",
    more: "M5 12h14M12 5v14",
    close: "M6 6l12 12M18 6l-12 12"
  };
  // A d12 seen face on, and a d6.
  var D12 = "M50 2L78 11L96 35V65L78 89L50 98L22 89L4 65V35L22 11z";
  var D12_EDGES = "M50 16L83 40L70 79H30L17 40zM50 2V16M96 35L83 40M78 89L70 79M22 89L30 79M4 35L17 40";
  var D6 = "M26 14h48q12 0 12 12v48q0 12-12 12h-48q-12 0-12-12v-48q0-12 12-12z";

  function sign(name, more) {
    return h("svg.sign", { viewBox: "0 0 24 24", "aria-hidden": true, "class": more }, h("path", { d: PATHS[name] }));
  }

  /** `kind` is hope, stress, hp, armor or fear. */
  function pips(kind, name, track) {
    var label = name + " " + track.filled + " of " + track.slots;
    return h(
      "span.pips",
      { role: "img", "aria-label": label, "class": kind },
      Words.upTo(track.slots).map(function (slot) {
        return sign(kind, slot <= track.filled ? "filled" : "empty");
      })
    );
  }

  function die(kind, face) {
    var name = { hope: "Hope die", fear: "Fear die", dim: "d6", good: "Help die" }[kind],
      small = kind === "dim" || kind === "good";
    return h(
      "svg.die",
      { viewBox: "0 0 100 100", role: "img", "aria-label": name + " " + face, "class": small ? kind + " d6" : kind },
      h("path.body", { d: small ? D6 : D12 }),
      !small && h("path.edges", { d: D12_EDGES }),
      h("text", { x: 50, y: 65 }, face)
    );
  }

  /** Hope, Fear and all that is added to them. Other faces make other elements, so that they tumble in. */
  function dice(faces, added) {
    return h(
      "span.dice",
      { key: faces.join() },
      die("hope", faces[0]),
      die("fear", faces[1]),
      added.d6 !== 0 && die("dim", Words.signed(added.d6)),
      added.help !== 0 && die("good", Words.signed(added.help)),
      added.modifier !== 0 && h("b.modifier", Words.signed(added.modifier))
    );
  }

  /** A type's sign and name, in its colour. */
  function seal(type, words) {
    return h("span.seal", { "class": type }, sign(type), words || Words.titled(type));
  }

  return { sign: sign, pips: pips, dice: dice, seal: seal };
})();
