"""Lines for taboos, and the card that looking one up opens."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, flag, option, optional
from gmscreen.engine.text import Span, StyledLine, labelled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.content import Taboo
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Breach, Knowing, Move
from gmscreen.games.salt_and_thorn.taboos import taboos

TABOOS = Topic("Taboos")


def _wants_a_breaker(context: Context) -> bool:
    """One that is held will be sprung with the question of who broke it."""
    held = "held" in context.args and bool(context.campaign.party)
    return "npc" not in context.args and (held or needs_target(context.content.taboos[context.args["taboo"]].effects))


@TABOOS.command(
    "taboo",
    "Break a taboo",
    arg("taboo", frame_picks.TABOO),
    optional("pc", picks.WHO, ask=_wants_a_breaker),
    picks.NPC,
    flag("averted", "turned aside in time: nothing fires"),
    flag("held", "kept back, to spring later"),
)
def taboo(move: Move, taboo: str, pc: str = "", npc: str = "", averted: bool = False, held: bool = False) -> None:
    named = picks.targets(move, [pc] if pc else [], npc)
    if len(named) > 1:
        raise Refused("A taboo has one breaker, so name only one of the two.")
    if averted and held:
        raise Refused("A breach is averted or held, so give only one of the two.")
    move.selected["taboo"] = taboo
    if averted:
        taboos.avert(move, taboo)
    else:
        (taboos.hold if held else taboos.fire)(move, taboos.breach(move, taboo, "".join(named)))


def _held(context: Context) -> Iterable[Choice]:
    campaign, known = context.campaign, context.content.taboos
    for id_, breach in campaign.held.items():
        yield Choice(id_, known[breach.taboo].name, f"held: {name_of(campaign, breach.by)}".rstrip(": "), home="held")
    for id_ in {breach.taboo for breach in campaign.held.values()} - campaign.held.keys():
        yield Choice(id_, known[id_].name, "the oldest held", rank=1)


_HELD = arg("taboo", Pick("held breach", _held, "No breach is held. One that has fired can only be undone."))


@TABOOS.command("spring", "Fire a held breach", _HELD)
def spring(move: Move, taboo: str) -> None:
    taboos.spring(move, taboo)


@TABOOS.command("avert", "Turn a held breach aside", _HELD)
def avert(move: Move, taboo: str) -> None:
    taboos.avert_held(move, taboo)


@TABOOS.command(
    "know",
    "Say how much the party knows of a taboo",
    arg("taboo", frame_picks.TABOO),
    arg("state", kinds.one_of("state", get_args(Knowing)[::-1])),
)
def know(move: Move, taboo: str, state: Knowing) -> None:
    move.selected["taboo"] = taboo
    taboos.set_knowing(move, taboo, state)


def taboo_lines(taboo: Taboo, marks: bool = False) -> list[StyledLine]:
    boxes = f" It marks {taboo.marks} {taboo.type.title()}{' and ticks the Year' * taboo.grave}."
    story = [labelled("Story", Span(taboo.story, "italic"), width=10)] if taboo.story else []
    return [
        labelled("Trigger", taboo.trigger, width=10),
        *story,
        labelled("Fires", taboo.fires, Span(boxes * marks, taboo.type), width=10),
        labelled("Avert", taboo.aversion, width=10),
        labelled("Telegraph", taboo.telegraph, width=10),
    ]


@TABOOS.command(
    "show taboo",
    "Open a taboo's card",
    arg("taboo", frame_picks.TABOO),
    option("by", picks.PC, "who broke it"),
    query=True,
)
def show(move: Move, taboo: str, by: str = "") -> Card:
    law = move.content.taboos[taboo]
    move.selected |= {"taboo": taboo, "pane": "taboos"} | ({"pc": by} if by else {})
    if needs_target(law.effects):
        by = move.selected.get("pc", "")
    grave = ", grave: ticks the Year" * law.grave
    title = f"{law.name} · marks {law.type.title()} {law.marks}{grave} · {taboos.knowing(move.campaign, taboo)}"
    body = taboo_lines(law)
    if waiting := [breach for breach in move.campaign.held.values() if breach.taboo == taboo]:
        body.insert(0, labelled("Held", Span(_held_words(move, waiting), "bold ill"), width=10))
    return Card(title, body, list(_offers(move, taboo, by)), law.type)


def _held_words(move: Move, waiting: Sequence[Breach]) -> str:
    names = [name_of(move.campaign, breach.by) if breach.by else "somebody" for breach in waiting]
    return f"Broken by {', then by '.join(names)}. Enter springs {'the first' if len(names) > 1 else 'it'}."


def _held_id(move: Move, taboo: str) -> str | None:
    return next((id_ for id_, breach in move.campaign.held.items() if breach.taboo == taboo), None)


def _offers(move: Move, taboo: str, by: str) -> Iterator[Offer]:
    campaign = move.campaign
    line = f"taboo {taboo} {by}".rstrip()
    if held := _held_id(move, taboo):
        yield Offer("enter", "spring", f"spring {held}")
        yield Offer("s", "", f"spring {held}")
    breaks = f"{campaign.party[by].name} breaks it" if by else "break it"
    yield Offer("b" if held else "enter", breaks + " again" * bool(held), line)
    yield Offer("h", "hold", f"{line} held" + f" {MORE}" * bool(campaign.party and not by))
    yield Offer("a", "avert", f"avert {held}" if held else f"{line} averted")
    for key, state in (("t", "telegraphed"), ("l", "learned")):
        already = taboos.knowing(campaign, taboo) == state
        yield Offer(key, "hide" if already else state, f"know {taboo} {'hidden' if already else state}")
    yield Offer("n", "NPC", f"taboo {taboo} npc={MORE}")
    for seat, pc in enumerate(list(campaign.party)[:8], 1):
        yield Offer(str(seat), "", f"show taboo {taboo} by={pc}")
