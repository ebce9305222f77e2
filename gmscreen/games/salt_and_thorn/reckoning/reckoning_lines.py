"""Lines for the Reckoning, Wishes, Woes and Fear."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Count, Refused
from gmscreen.engine.registry import Topic, arg, flag, option, optional
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.charms import charms
from gmscreen.games.salt_and_thorn.charms.charm_card import ask_whom
from gmscreen.games.salt_and_thorn.charms.charm_lines import WAY, offer_to_learn
from gmscreen.games.salt_and_thorn.content import TYPES, Type
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning import claims, reckoning
from gmscreen.games.salt_and_thorn.state import Move

RECKONING = Topic("The ledger")


@RECKONING.command(
    "mark",
    "Mark the Reckoning",
    arg("type", frame_picks.TYPE),
    optional("boxes", kinds.number("number of boxes", 1, 99, range(1, 7))),
)
def mark(move: Move, type: Type, boxes: int = 1) -> None:
    reckoning.mark(move, type, boxes, "other")


RECKONING.command("unmark", "Clear the last marked box")(reckoning.unmark)


@RECKONING.command(
    "set woe",
    "Correct how many Woes of a type stand, at no cost",
    arg("type", frame_picks.TYPE),
    arg("count", kinds.COUNT),
)
def set_woe(move: Move, type: Type, count: Count) -> None:
    reckoning.set_woes(move, type, count)


@RECKONING.command(
    "set wish",
    "Correct whether a Wish stands, 1 or 0, at no cost",
    arg("type", frame_picks.TYPE),
    arg("count", kinds.COUNT.suggesting(kinds.plain_choices([1, 0]))),
)
def set_wish(move: Move, type: Type, count: Count) -> None:
    reckoning.set_wish(move, type, count)


def _woes(context: Context) -> Iterable[Choice]:
    woes = context.campaign.woes
    choices = frame_picks.type_choices(
        [f"{woes[t]} · {claims.WOE_MOVES[t].glance}" if woes.get(t) else "none" for t in TYPES]
    )
    return sorted(choices, key=lambda choice: choice.detail == "none")


@RECKONING.command(
    "woe",
    "Claim a Woe for 1 Fear",
    arg("type", Pick("type", _woes)),
    flag("worse", "harm to the countryside: tick the Year"),
    option("on", picks.WHO, "whom it falls on"),
    picks.NPC,
)
def woe(move: Move, type: Type, worse: bool = False, on: str = "", npc: str = "") -> Card | None:
    claims.claim_woe(move, type, next(iter(picks.targets(move, [on] if on else [], npc)), ""))
    if worse:
        claims.worsen(move)
    campaign = move.campaign
    wards = claims.protections(campaign, move.content) if type == "fend" and not (on or npc) else []
    offers = [
        Offer(key, f"this fails: {standing.describe(campaign, campaign.standing[id_])}", f"end {id_}")
        for key, id_ in zip("LKJ", wards, strict=False)
    ]
    offers += [Offer("O", "the countryside is the worse for it: tick the Year", "worse")] * (not campaign.used.worse)
    return Card("", offers=[*offers, Offer("Q", "how it shows itself", f"table woe-{type}")])


RECKONING.command("worse", "A claimed Woe leaves the countryside worse: tick the Year, once a session")(claims.worsen)


def _wishes(context: Context) -> Iterable[Choice]:
    choices = frame_picks.type_choices(["stands" if type_ in context.campaign.wishes else "none" for type_ in TYPES])
    return sorted(choices, key=lambda choice: choice.detail == "none")


def _claims(context: Context) -> Iterable[Choice]:
    """Every way that the party could claim this Wish, the selected PC's first."""
    campaign, type_ = context.campaign, context.args["type"]
    if type_ not in campaign.wishes:
        return
    for pc in picks.pcs(context):
        for id_, known in campaign.party[pc.id].charms.items():
            charm = context.content.charms[id_]
            if charm.type != type_:
                continue
            aimed = f" on={MORE}" if charms.lacks_a_target(campaign, context.content, pc.id, id_, None, "") else ""
            claim = Choice(f"unleash-{pc.id}-{id_}", charm.name, f"{pc.label} unleashes", type_, [charm.great.text])
            yield claim._replace(line=f"unleash {pc.id} {id_}{aimed}")
            yield Choice(
                f"waive-{pc.id}-{id_}", charm.name, f"{pc.label} waives", rank=1, line=f"charm {pc.id} {id_} waive"
            )
            if known.project and campaign.settings.wish_projects:
                yield Choice(
                    f"complete-{pc.id}-{id_}",
                    charm.name,
                    f"{pc.label} completes",
                    rank=1,
                    line=f"project complete {pc.id} {id_}",
                )


@RECKONING.command(
    "wish",
    "List the ways to claim a Wish",
    arg("type", Pick("type", _wishes)),
    optional("claim", kinds.menu("claim", _claims), ask=lambda context: any(_claims(context))),
    query=True,
)
def wish(move: Move, type: Type) -> Card:
    claims.need_wish(move.campaign, type)
    ways = list(_claims(Context(move.campaign, move.content, move.selected, {"type": type})))
    if not ways:
        raise Refused(f"Nobody knows a {type.title()} charm yet, so the Wish cannot be claimed.")
    body = [[" ".join([f"{way.detail} {way.label}.", *map(str, way.about)])] for way in ways]
    offers = [Offer(str(key), f"{way.detail} {way.label}", way.line) for key, way in enumerate(ways[:9], 1)]
    return Card(f"The {type.title()} Wish: {claims.WISH_COST} Hope", body, offers, type)


@RECKONING.command(
    "unleash",
    "Claim a Wish's great working",
    arg("pc", picks.PC),
    arg("charm", frame_picks.CHARM),
    frame_picks.AIMED,
    picks.NPC,
    WAY,
)
def unleash(move: Move, pc: str, charm: str, on: tuple[str, ...] = (), npc: str = "", way: str = "") -> Card | None:
    card = None if on or npc else ask_whom(move, pc, charm, None, way)
    try:
        charms.unleash(move, pc, charm, picks.targets(move, on, npc), way)
    except charms.Unlearned as refusal:
        raise offer_to_learn(refusal) from refusal
    return card
