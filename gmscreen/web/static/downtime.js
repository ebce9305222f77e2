// A player's two downtime moves.

import * as Dice from "./dice.js";

const D4 = [Dice.plain(4)];
/** @type {Record<string, {name: string, clears?: string, track?: "hp" | "stress" | "armor", shared?: boolean}>} */
const PASTIMES = {
  tend: { name: "Tend wounds", clears: "HP", track: "hp", shared: true },
  unwind: { name: "Clear Stress", clears: "Stress", track: "stress" },
  repair: { name: "Repair armor", clears: "slots", track: "armor", shared: true },
  prepare: { name: "Prepare" },
  project: { name: "Work on a project" }
};

/** @type {import("./asked.js").Asker<AskedDowntime>} */
export const downtime = {
  title: ({ rest, moves }) => `${Words.titled(rest)} rest: ${Words.counted(moves, "move")}`,
  begin(me, answer, { begun }) {
    const held = Dice.hand(me),
      chosen = { pastime: "", on: me.id, project: "" };
    const set = (/** @type {keyof chosen} */ what) => (/** @type {string} */ value) => {
      chosen[what] = value;
    };
    let borrowing = false;
    return (me, { rest: taken, tier, may_borrow, projects }, table) => {
      const long = may_borrow && borrowing,
        rest = long ? "long" : taken,
        { name, clears, track, shared } = PASTIMES[chosen.pastime] || { name: "" },
        dice = clears && rest === "short" ? D4 : [],
        working = chosen.pastime === "project",
        project = projects.length === 1 ? projects[0] : projects.find(each => each.id === chosen.project),
        { result } = me.turn;
      const gives = (/** @type {string} */ id) => {
        const what = PASTIMES[id].clears;
        if (what) return `${rest === "short" ? `1d4+${tier}` : "all"} ${what}`;
        return id === "prepare" ? "1 Hope, or 2 together" : "one step";
      };
      const patient = (/** @type {Target} */ each) => {
        const { sheet } = table.party.find(hero => hero.name === each.name) || me.hero;
        return [
          each.id === me.id ? "Yourself" : each.name,
          sheet && track && h("small", `${sheet[track].filled} marked`)
        ];
      };
      const party = me.turn.targets
        .filter(each => !each.foe)
        .sort((a, b) => Number(b.id === me.id) - Number(a.id === me.id));
      const offered = Object.keys(PASTIMES).filter(id => id !== "project" || rest === "long");
      return {
        colour: "good",
        under: begun && result && `${result.who}: ${result.outcome}.`,
        body: [
          may_borrow &&
            h(
              "div.choices",
              Controls.toggle("Take a long rest's move", long, () => (borrowing = !long))
            ),
          Controls.choices(
            "Move",
            offered.map(id => [id, [PASTIMES[id].name, h("small", gives(id))]]),
            chosen.pastime,
            set("pastime"),
            "twos"
          ),
          shared &&
            Controls.labelled(
              "Whose",
              Controls.choices(
                "Whose",
                party.map(each => [each.id, patient(each)]),
                chosen.on,
                set("on"),
                "loose"
              )
            ),
          working &&
            Controls.choices(
              "Project",
              projects.map(each => [each.id, [each.name, h("small", `${each.left} to go`)]]),
              project && project.id,
              set("project"),
              "loose"
            ),
          working && h("p.hint", "To begin a new project, tell the GM what it is."),
          Dice.faces(held, dice)
        ],
        foot: Dice.finish(answer.name, held, dice, {
          words: faces => (faces ? `Clear ${faces[0] + tier} ${clears}` : dice.length ? `Roll 1d4+${tier}` : name),
          lacks: !name
            ? Dice.wanting("Choose a move", "Move")
            : working && projects.length > 1 && !project && Dice.wanting("Choose a project", "Project"),
          barred: working && !projects.length && "You have no project",
          send: dice =>
            answer.send(me, {
              do: "downtime",
              pastime: chosen.pastime,
              on: shared && chosen.on !== me.id && chosen.on,
              project: working && project && project.id,
              long,
              dice
            })
        })
      };
    };
  }
};
