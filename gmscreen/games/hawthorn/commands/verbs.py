"""A line for each thing that a hero can do. The rules decide all of it."""

from gmscreen.engine import kinds
from gmscreen.engine.move import Refused, Unrolled
from gmscreen.engine.parsing import Incomplete
from gmscreen.engine.registry import DICE, Command, Param, Topic, arg, optional
from gmscreen.games.hawthorn.commands import arguments, sight
from gmscreen.games.hawthorn.commands.arguments import Known, Legal
from gmscreen.games.hawthorn.rules import moves
from gmscreen.games.hawthorn.rules.cards import DECKS, DWEOMERS, RESOURCES, Content
from gmscreen.games.hawthorn.rules.state import Campaign, Move, hand_open

TURN = Topic("A hero's moves")


@TURN.command("moves", "List every legal move", arg("move", kinds.menu("move", arguments.every_move)), query=True)
def list_moves(_: Move, move: str) -> None:
    """Each row stands for another line."""


def _verb(
    verb: str, help: str, noun: str = "", known: Known = lambda _: (), then: str = "", rolls: bool = False
) -> None:
    params: list[Param] = []
    if noun:
        first = Legal(noun, verb, known)
        # A card is never played or thrown away unnamed, even if it is the only one.
        params.append(optional("what", first, first.several_would_do) if verb in _GUESSED else arg("what", first))
    second = Legal(then, verb, arguments.targets, second=True)
    if then:
        params.append(optional("on", second, second.several_would_do))

    @TURN.command(verb, help, *params, *[DICE] * rolls)
    def run(move: Move, what: str = "", on: str = "") -> None:
        # The prompt is about to ask, so the preview should not look like a refusal.
        if move.previewing and not on and second.several_would_do(sight.context_of(move)._replace(args={"what": what})):
            raise Incomplete(f"It still needs the {then}.")
        moves.perform(move, verb, [word for word in (what, on) if word])


_GUESSED = ("extract", "attack", "prank")
_verb("ready", "Take the laptop, and turn your hand face up")
_verb("move", "Step to the next hex", "way", lambda _: arguments.WAYS, rolls=True)
_verb("extract", "Try for the land's dweomer or resource", "good", lambda _: (*DWEOMERS, *RESOURCES), rolls=True)
_verb("draw", "Draw a card", "deck", lambda _: DECKS)
_verb("play", "Play a card from your hand", "card", sight.hand, "target")
_verb("cast", "Cast a spell that you hold", "spell", arguments.held, "rival")
_verb("fade", "Fade this land, or a beaten creature", "thing to fade", lambda _: ("land", "creature"), "faded land")
_verb("attack", "Start a fight on your hex", "opponent", arguments.opponents)
_verb("befriend", "Make an ally of the creature that you met")
_verb("prank", "Play a trick on a human", "human", lambda context: context.campaign.humans, rolls=True)
_verb("delve", "Enter the dungeon that you found")
_verb("lock", "Lock the nexus, and win if you hold it")
_verb("strike", "Roll your attack", rolls=True)
_verb("defend", "Roll your defence against a rival", rolls=True)
_verb("flee", "Leave the fight")
_verb("discard", "Throw away a card from your hand", "card", sight.hand)
_verb("abandon", "Give up a spell or your quest", "spell or quest", arguments.held)
_verb("end", "End your turn")


def why_blocked(campaign: Campaign, content: Content, command: Command) -> str | None:
    """Why no move with this verb is legal."""
    legal = sight.legal(campaign, content)
    if not legal:
        return "The game is over." if campaign.winner else "The game has not started. Seat the heroes, and start it."
    if command.name == "moves" or any(action.verb == command.name for action in legal):
        return None
    if command.name == "play" and hand_open(campaign):
        # The rules would give the reason for just one card, and might name it.
        return "No card in your hand can be played now."
    try:
        moves.perform(Move(campaign, content, None), command.name)
    except Refused as refusal:
        return str(refusal)
    except Unrolled:
        pass
    return f"You cannot {command.name} now."
