"""A line for each thing that a hero can do. The rules decide all of it."""

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused, Unrolled
from gmscreen.engine.parsing import Incomplete
from gmscreen.engine.registry import DICE, Command, Param, Topic, arg, optional
from gmscreen.games.hawthorn import sight
from gmscreen.games.hawthorn.designs import DECKS, DWEOMERS, RESOURCES, Content
from gmscreen.games.hawthorn.fights import fights
from gmscreen.games.hawthorn.heroes import heroes
from gmscreen.games.hawthorn.sight import Known, Legal
from gmscreen.games.hawthorn.state import Campaign, Move, actor, hand_open, people
from gmscreen.games.hawthorn.turns import moves, reply_lines

TURN = Topic("A hero's moves")
IN_A_FIGHT = ("strike", "defend", "flee", "fight", "meddle", "done")


@TURN.command("moves", "List every legal move", arg("move", kinds.menu("move", sight.every_move)), query=True)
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
    second = Legal(then, verb, sight.targets, second=True)
    if then:
        params.append(optional("on", second, second.several_would_do))

    @TURN.command(verb, help, *params, *[DICE] * rolls)
    def run(move: Move, what: str = "", on: str = "") -> None:
        before, move.secret = reply_lines.begin(move), verb in sight.FROM_THE_HAND
        if verb == "ready" and _kept_the_laptop(before):
            move.announce(f"{before.heroes[before.holder].name} is ready.", "aside")
            return
        # The prompt is about to ask, so the preview should not look like a refusal.
        if move.previewing and not on and second.several_would_do(sight.context_of(move)._replace(args={"what": what})):
            raise Incomplete(f"It still needs the {then}.")
        reply_lines.perform(move, verb, [word for word in (what, on) if word], move.given)
        reply_lines.follow(move, before)


def _kept_the_laptop(campaign: Campaign) -> bool:
    """Against the computer a hand opens by itself, and a `ready` out of habit is no mistake."""
    return hand_open(campaign) and campaign.holder in people(campaign) and people(campaign) != list(campaign.heroes)


_GUESSED = ("extract", "attack", "prank")
_verb("ready", "Take the laptop, and turn your hand face up")
_verb("move", "Step to the next hex", "way", lambda _: sight.WAYS, rolls=True)
_verb("extract", "Try for the land's dweomer or resource", "good", lambda _: (*DWEOMERS, *RESOURCES), rolls=True)
_verb("draw", "Draw a card", "deck", lambda _: DECKS)
_verb("play", "Play a card from your hand", "card", sight.hand, "target")
_verb("cast", "Cast a spell that you hold", "spell", sight.held, "rival")
_verb("fade", "Fade this land, or a beaten creature", "thing to fade", lambda _: ("land", "creature"), "faded land")
_verb("attack", "Start a fight on your hex", "opponent", sight.opponents)
_verb("befriend", "Make an ally of the creature that you met")
_verb("prank", "Play a trick on a human", "human", lambda context: context.campaign.humans, rolls=True)
_verb("delve", "Enter the dungeon that you found")
_verb("lock", "Lock the nexus, and win if you hold it")
_verb("strike", "Roll your attack", rolls=True)
_verb("defend", "Roll your defence against a rival", rolls=True)
_verb("flee", "Leave the fight")
_verb("discard", "Throw away a card from your hand", "card", sight.hand)
_verb("abandon", "Give up a spell or your quest", "spell or quest", sight.held)
_verb("done", "Stop meddling, and let the fight go on")
_verb("end", "End your turn")


@TURN.command("fight", "Strike and defend until someone is hurt, or a card or spell is used")
def fight(move: Move) -> None:
    before = reply_lines.begin(move)
    reply_lines.fight_on(move)
    reply_lines.follow(move, before)


def _meddlers(context: sight.Context) -> list[Choice]:
    campaign = context.campaign
    able = [campaign.fight.meddler] if campaign.fight and campaign.fight.meddler else fights.onlookers(campaign)
    return [Choice(who, campaign.heroes[who].name) for who in able]


@TURN.command(
    "meddle",
    "Step into another's fight with spells, draws and cards",
    optional("hero", Pick("onlooker", _meddlers), lambda context: len(_meddlers(context)) > 1),
    optional("side", kinds.one_of("side", ("hinder", "help"))),
)
def meddle(move: Move, hero: str = "", side: str = "hinder") -> None:
    able = _meddlers(sight.context_of(move))
    if not hero and len(able) > 1:
        raise Incomplete("It still needs the hero who meddles.")
    fights.meddle(move, hero or able[0].id, side == "help")


@TURN.command("watch", "Have the computer's fights wait for you to meddle, or no longer")
def watch(move: Move) -> None:
    who = actor(move.campaign)
    hero = move.campaign.heroes[who]
    heroes.change(move, who, watching=not hero.watching)
    move.announce(f"The computer's fights will {'no longer ' * hero.watching}wait for {hero.name} to meddle.")


def why_blocked(campaign: Campaign, content: Content, command: Command) -> str | None:
    """Why no move with this verb is legal."""
    legal = sight.legal(campaign, content)
    if not legal:
        return "The game is over." if campaign.winner else "The game has not started. Seat the heroes, and start it."
    if sight.bots_to_play(campaign):
        return f"The computer plays {campaign.heroes[actor(campaign)].name}. The line onward has it play on."
    if command.name == "moves" or any(action.verb == command.name for action in legal):
        return None
    if command.name == "ready" and _kept_the_laptop(campaign):
        return None
    if command.name == "watch":
        return "The computer plays no hero here." if people(campaign) == list(campaign.heroes) else None
    if command.name in ("fight", "meddle"):
        if not campaign.fight:
            return "There is no fight."
        if command.name == "fight":
            return "The meddling must be done first." if campaign.fight.meddler else None
        return None if campaign.fight.meddler or fights.onlookers(campaign) else "No player is outside this fight."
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
