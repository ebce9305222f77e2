"""Lines for the Reckoning, Wishes, Woes and Fear."""

from collections.abc import Iterable

from gmscreen.commands import kinds
from gmscreen.commands.cards import MORE, Card, Offer
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.commands.registry import Topic, arg, flag, option, optional
from gmscreen.commands.salt_and_thorn import picks
from gmscreen.commands.salt_and_thorn.follow_ups import ask_whom
from gmscreen.commands.salt_and_thorn.rolls import WAY, offer_to_learn
from gmscreen.rules.move import Count, Refused
from gmscreen.rules.salt_and_thorn import charms, claims, currencies, ledger, standing
from gmscreen.rules.salt_and_thorn.lore import TYPES, Type
from gmscreen.rules.salt_and_thorn.state import Move

LEDGER = Topic("The ledger")


@LEDGER.command(
    "mark",
    "Mark the Reckoning",
    arg("type", picks.TYPE),
    optional("boxes", kinds.number("number of boxes", 1, 99, range(1, 7))),
)
def mark(move: Move, type: Type, boxes: int = 1) -> None:
    ledger.mark(move, type, boxes, "other")


LEDGER.command("unmark", "Clear the last marked box")(ledger.unmark)


@LEDGER.command("fear", "Set or change your Fear", arg("count", kinds.COUNT))
def fear(move: Move, count: Count) -> None:
    currencies.count_fear(move, count)


def _woes(asking: picks.Asking) -> Iterable[Choice]:
    woes = asking.campaign.woes
    choices = picks.type_choices(
        [f"{woes[t]} · {claims.WOE_MOVES[t].glance}" if woes.get(t) else "none" for t in TYPES]
    )
    return sorted(choices, key=lambda choice: choice.detail == "none")


@LEDGER.command(
    "woe",
    "Claim a Woe for 1 Fear",
    arg("type", Pick("type", _woes)),
    flag("worse", "the countryside is the worse: tick the Year"),
    option("on", picks.WHO, "whom it falls on"),
    picks.NPC,
)
def woe(move: Move, type: Type, worse: bool = False, on: str = "", npc: str = "") -> Card | None:
    claims.claim_woe(move, type, next(iter(picks.targets(move, [on] if on else [], npc)), ""))
    if worse:
        claims.worsen(move)
    campaign = move.campaign
    wards = claims.protections(campaign, move.lore) if type == "fend" and not (on or npc) else []
    offers = [
        Offer(key, f"this fails: {standing.describe(campaign, campaign.standing[id_])}", f"end {id_}")
        for key, id_ in zip("LKJ", wards, strict=False)
    ]
    offers += [Offer("O", "the countryside is the worse for it: tick the Year", "worse")] * (not campaign.used.worse)
    return Card("", offers=offers) if offers else None


LEDGER.command("worse", "A claimed Woe leaves the countryside worse: tick the Year, once a session")(claims.worsen)


def _wishes(asking: picks.Asking) -> Iterable[Choice]:
    choices = picks.type_choices(["stands" if type_ in asking.campaign.wishes else "none" for type_ in TYPES])
    return sorted(choices, key=lambda choice: choice.detail == "none")


def _claims(asking: picks.Asking) -> Iterable[Choice]:
    """Every way that the party could claim this Wish, the selected PC's first."""
    campaign, type_ = asking.campaign, asking.args["type"]
    if type_ not in campaign.wishes:
        return
    for pc in picks.pcs(asking):
        for id_, known in campaign.party[pc.id].charms.items():
            charm = asking.lore.charms[id_]
            if charm.type != type_:
                continue
            aimed = f" on={MORE}" if charms.lacks_a_target(campaign, asking.lore, pc.id, charm.great, "") else ""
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


@LEDGER.command(
    "wish",
    "List the ways to claim a Wish",
    arg("type", Pick("type", _wishes)),
    optional("claim", kinds.menu("claim", _claims), ask=lambda asking: any(_claims(asking))),
    looks=True,
)
def wish(move: Move, type: Type) -> Card:
    claims.need_wish(move.campaign, type)
    ways = list(_claims(picks.Asking(move.campaign, move.lore, move.selected, {"type": type})))
    if not ways:
        raise Refused(f"Nobody knows a {type.title()} charm yet, so the Wish cannot be claimed.")
    return Card(
        f"The {type.title()} Wish: {claims.WISH_COST} Hope", [[way.line.removesuffix(MORE)] for way in ways], style=type
    )


@LEDGER.command(
    "unleash",
    "Claim a Wish's great working",
    arg("pc", picks.PC),
    arg("charm", picks.CHARM),
    picks.AIMED,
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
