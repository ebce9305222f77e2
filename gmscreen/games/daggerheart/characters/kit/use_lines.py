"""Lines for using a card, a feature or an item."""

from gmscreen.engine.cards import MORE, Card, Offer, RefusedWith
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import DICE, Topic, arg, flag, option
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.characters.kit import use_picks, uses, using
from gmscreen.games.daggerheart.frame import Move

USES = Topic("The party")


@USES.command(
    "pc use",
    "A PC uses a card, feature or item: it pays the cost, and counts the use",
    arg("pc", picks.PC),
    arg("thing", use_picks.USABLE),
    option("on", picks.PC, "the ally who gets it"),
    flag("rolled", "its roll has been made already")._replace(ask=lambda context: False),
    DICE,
)
def use(move: Move, pc: str, thing: str, on: str = "", rolled: bool = False) -> Card | None:
    move.selected["pc"] = pc
    found = uses.named(move.campaign.party[pc], move.content, thing)
    ability = found.ability
    if "a-beastform" in ability.allows:
        refusal = Refused(f"{ability.name} is paid for as the form is taken. Choose the Beastform.")
        raise RefusedWith(refusal, Offer("enter", "choose a Beastform", f"pc beastform {pc} {MORE}"))
    follows_a_hit = ability.roll == "weapon" and ability.paid == "on-a-success"
    if ability.roll and not (rolled or follows_a_hit):
        using.need_ready(move, pc, found)
        anyway = " anyway" * move.anyway
        raise RefusedWith(
            Refused(f"{ability.name} takes a roll. If that has been made already, add the word rolled."),
            Offer("enter", "roll for it", f"roll {pc} card={thing}{anyway} {MORE}"),
            Offer("U", "use it with no roll", f"pc use {pc} {thing} rolled{anyway}"),
        )
    using.use(move, pc, found, on)
    text = [[line] for line in ability.text.splitlines()]
    return Card(ability.name, text, follows=True) if text and not move.previewing else None


@USES.command(
    "pc unuse",
    "Give back a use that was counted by mistake, and its cost",
    arg("pc", picks.PC),
    arg("thing", use_picks.SPENT),
)
def unuse(move: Move, pc: str, thing: str) -> None:
    using.give_back(move, pc, uses.named(move.campaign.party[pc], move.content, thing))
