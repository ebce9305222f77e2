"""Lines that select or look something up, and change nothing."""

from collections.abc import Iterable, Mapping, Sequence

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks import block_picks, sheet_pages
from gmscreen.games.daggerheart.creatures import block_of, fighting, name_of, sheet
from gmscreen.games.daggerheart.fights.foe_lines import point_at
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls import outcomes
from gmscreen.games.daggerheart.state import MOST_PCS

QUERIES = Topic("Looking things up")


def mend_selection(context: picks.Context) -> Mapping[str, str]:
    campaign, selected = context.campaign, dict(context.selected)
    # Somebody who is away stays selected only if the GM chose them so.
    if (absent := selected.pop("absent", "")) == selected.get("pc") and absent in campaign.party.keys() - campaign.here:
        selected["absent"] = absent
    pcs = [absent] if "absent" in selected else campaign.here or list(campaign.party)
    for kind, among in (("pc", pcs), ("foe", list(campaign.foes))):
        if selected.get(kind) not in among:
            selected.pop(kind, None)
            if among:
                selected[kind] = next(iter((kind == "foe" and fighting(campaign, context.content)) or among))
    selected.pop("ticked", None)
    return selected | {"ticked": ",".join(ticked)} if (ticked := picks.ticked(context)) else selected


@QUERIES.command("tick", "Tick adversaries to act on together, or untick them", arg("foe", picks.ROWS), query=True)
def tick(move: Move, foe: tuple[str, ...]) -> None:
    before = set(move.selected.get("ticked", "").split(","))
    after = before.difference(foe) if before.issuperset(foe) else before.union(foe)
    move.selected["ticked"] = ",".join(each for each in move.campaign.foes if each in after)
    point_at(move, foe[0] if len(foe) == 1 else move.selected.get("foe", foe[0]))


@QUERIES.command("select", "Select a PC or an adversary", arg("who", picks.WHO), query=True)
def select(move: Move, who: str) -> None:
    if who in move.campaign.party:
        move.selected |= {"pc": who, "absent": who}
    else:
        point_at(move, who)


@QUERIES.command(
    "seat", "Select a PC by number", arg("number", kinds.number("seat", 1, MOST_PCS)), outcomes.AFTER, query=True
)
def seat(move: Move, number: int, after: int = 0) -> Card | None:
    party = list(move.campaign.party)
    if number > len(party):
        raise Refused(f"The party has {counted(len(party), 'PC')}. To add one: pc add NAME.")
    reported = move.selected.get("pc", "")
    select(move, party[number - 1])
    return outcomes.end_of_a_total(reported, f"{after}{number}") if after else None


@QUERIES.command(
    "step",
    "Select the next or previous adversary",
    arg("kind", kinds.one_of("list", ["foe"])),
    arg("by", kinds.number("step", -99, 99, ["+1", "-1"])),
    query=True,
)
def step(move: Move, kind: str, by: int) -> None:
    step_among(move, kind, list(move.campaign.foes), "adversaries", by)


def step_among(move: Move, kind: str, among: Sequence[str], pane: str, by: int) -> None:
    move.selected["pane"] = pane
    if among:
        move.selected[kind] = among[(among.index(move.selected[kind]) + by) % len(among)]


@QUERIES.command("show adversary", "Read a stat block", arg("adversary", picks.ADVERSARY), query=True)
def show_adversary(move: Move, adversary: str) -> Card:
    block = block_of(move.campaign, move.content, adversary)
    offers = [Offer("a", "add it to the scene", f"add {adversary} {MORE}")]
    return Card(block.name, sheet_pages.block_page(move.campaign, move.content, block), offers, page=True)


@QUERIES.command("sheet", "Read the whole sheet of a PC or an adversary", arg("who", picks.WHO), query=True)
def show_sheet(move: Move, who: str) -> Card:
    campaign = move.campaign
    select(move, who)
    if who in campaign.party:
        from gmscreen.games.daggerheart.characters import character_page

        return character_page.sheet(campaign, move.content, who)
    offers = [
        Offer("e", "edit", f"foe edit {who} {MORE}"),
        Offer("f", "add a feature", f"foe feature {who} {MORE}"),
        Offer("d", "describe", f"foe describe {who} {MORE}"),
        Offer("r", *(("hide", f"foe hide {who}") if campaign.foes[who].revealed else ("reveal", f"foe reveal {who}"))),
    ]
    block = sheet(campaign, move.content, who)
    body = sheet_pages.block_page(campaign, move.content, block, who)
    return Card(name_of(campaign, who), body, offers, page=True)


@block_picks.kept
def findable(context: picks.Context) -> Iterable[Choice]:
    for row, glance in block_picks.glanced(context):
        kind, about = "environment" if glance.environment else "adversary", (glance.description, *glance.words)
        yield Choice(row.id, row.label, kind, about=about, rank=row.rank, line=f"show adversary {row.id}")
