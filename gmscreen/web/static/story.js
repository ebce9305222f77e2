// What the party has learned and owes, and the recap.
"use strict";

const Story = (() => {
  const REST = 2000;
  /** The recap is not in the view. It is asked for while this tab is open: once for each view, and not too often. */
  let scenes = null,
    why = "",
    askedAt = null,
    resting = false;

  function askForRecap() {
    if (!Seat.live || resting || askedAt === Seat.line.view) return;
    askedAt = Seat.line.view;
    resting = true;
    Seat.line.send(
      { say: "recap" },
      Seat.change(answer => {
        scenes = answer.recap || scenes;
        why = answer.why || "";
        if (answer.say !== "done") askedAt = null;
        setTimeout(
          Seat.change(() => {
            resting = false;
          }),
          REST
        );
      })
    );
  }

  /** The latest session first, and its scenes in order. */
  function recap() {
    if (!scenes || !scenes.length)
      return h("p.hint", why || (scenes ? "Nothing has happened yet." : "Turning the pages…"));
    const sessions = [...new Set(scenes.map(scene => scene.session))].reverse();
    return sessions.map(session =>
      h(
        "article.session",
        { key: session },
        h("h3", `Session ${session}`),
        scenes.filter(scene => scene.session === session).map(scene => Table.clause(scene.title, scene.text))
      )
    );
  }

  function draw({ me, table }) {
    askForRecap();
    return [
      Table.framed(table) && [
        Table.list(
          "debts",
          "Your debts",
          me.debts.map(debt =>
            h("li.entry.ill", h("p.text", debt.words), debt.due && h("p.belief", `It falls due at ${debt.due}.`))
          )
        ),
        Table.list("taboos", "Taboos you have learned", table.taboos.map(Table.taboo))
      ],
      Table.list(
        "secrets",
        "Secrets revealed",
        table.secrets.map(text => h("li.entry.accent", { key: text }, h("p.text", text)))
      ),
      Table.panel("recap", "The story so far", recap())
    ];
  }

  /** A sentence may have joined the recap with no change to the view. */
  function opened() {
    askedAt = null;
  }

  return { draw, opened };
})();
