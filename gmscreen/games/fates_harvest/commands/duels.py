"""Lines for duels."""

from gmscreen.engine import kinds
from gmscreen.engine.registry import BONUS, DICE, Topic, arg, flag, option, optional
from gmscreen.games.fates_harvest.commands import arguments
from gmscreen.games.fates_harvest.rules import duels
from gmscreen.games.hedge.commands.arguments import CALLED_EACH, GOT, SIZE, WILLPOWER
from gmscreen.games.hedge.commands.party import BODY
from gmscreen.games.hedge.rules import health

DUELS = Topic("Duels")

DUELS.command(
    "duel start",
    "Begin a duel, to a stated end",
    arg("first", arguments.DUELLIST),
    arg("second", arguments.DUELLIST),
    arg("ending", arguments.ENDING),
)(duels.start)
DUELS.command(
    "duel body",
    "Attack the body: Strength + Brawl, unless you give the dice",
    option("weapon", kinds.number("weapon's dice", 0, 10), "a weapon's dice"),
    DICE,
    GOT,
    BONUS,
    WILLPOWER,
    option("n", SIZE, "the attack pool, before Defense"),
    flag("lethal", "the damage is lethal"),
)(duels.by_body)
DUELS.command(
    "duel mind", "Attack the mind", DICE, option("got", CALLED_EACH, "each side's successes"), BONUS, WILLPOWER
)(duels.by_mind)
DUELS.command("duel hedge", "Attack with the Hedge, for 1 Glamour", DICE, GOT, BONUS, WILLPOWER)(duels.by_hedge)
DUELS.command("duel pass", "The turn goes to the other")(duels.pass_turn)
DUELS.command("duel yield", "One of them gives in", optional("pc", arguments.INSIDER))(duels.give_in)
DUELS.command("duel end", "Call the duel off, or clear it away")(duels.end)
DUELS.command(
    "body",
    "Read or set Health, Defense, armour and wounds",
    *BODY,
    option("derangements", kinds.number("derangements", 0, 10), "how many derangements"),
)(health.set_body)
