// Help an Ally.

import * as Dice from "./dice.js";
import * as Opened from "./opened.js";
import { hasHope } from "./rolling.js";

const NAME = "Help",
  DICE = [Dice.plain(6)];

/** @param {Me} me */
function helping(me) {
  const withdraw = () => Seat.act(me, NAME, { do: "aid drop" }, Opened.closer());
  return {
    body: h("p", `You are helping ${me.turn.helping}. You pay 1 Hope when their roll is settled.`),
    foot: Controls.send(NAME, "Do not Help after all", withdraw, { quiet: true })
  };
}

/** @param {Me} me */
export function begin(me) {
  const held = Dice.hand(me),
    likely = me.turn.allies.filter(each => each.rolling || me.turn.allies.length === 1);
  let id = likely.length === 1 ? likely[0].id : "";
  const choose = (/** @type {string} */ chosen) => {
    id = chosen;
  };
  const offering = (/** @type {Me} */ me) => {
    const ally = me.turn.allies.find(each => each.id === id);
    const label = (/** @type {Ally} */ each) => [each.name, each.rolling && h("small", "rolling now")];
    return {
      under: "Your d6 goes on their action roll. Only the best such die counts.",
      body: [
        Controls.choices(
          "Ally",
          me.turn.allies.map(each => [each.id, label(each)]),
          id,
          choose,
          "loose"
        ),
        Dice.faces(held, DICE)
      ],
      foot: Dice.finish(NAME, held, DICE, {
        words: faces => (faces ? `Help with ${faces[0]}` : "Help"),
        under: "Costs 1 Hope",
        lacks: !ally && Dice.wanting("Choose an ally", "Ally"),
        barred: !hasHope(me, 1) ? "You have no Hope" : Boolean(ally && ally.judged) && "That roll has been judged",
        send: die => Seat.act(me, NAME, { do: "aid", ally: id, die }, Opened.closer())
      })
    };
  };
  Opened.open(({ me }) =>
    Controls.drawer({
      key: NAME,
      title: "Help an ally",
      close: Opened.close,
      ...(me.turn.helping ? helping : offering)(me)
    })
  );
}
