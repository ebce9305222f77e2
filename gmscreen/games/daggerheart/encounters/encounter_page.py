"""A prepared encounter as a row in a pick list, and as a page with its working."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.creatures import block_of
from gmscreen.games.daggerheart.encounters import encounters
from gmscreen.games.daggerheart.encounters.battle_points import FIERCE_DAMAGE, Group, cost, priced_as
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.scene import Encounter

_WIDTH = 35


def prepared(context: picks.Context) -> list[Choice]:
    choices = []
    for id_, encounter in context.campaign.encounters.items():
        points = encounters.budget(context.campaign, context.content, encounter)
        choices.append(Choice(id_, encounter.name, f"{points.spent} of {points.total}"))
    return choices


NONE_PREPARED = "None is prepared yet. Prepare one on the page of encounters."
ENCOUNTER = Pick("encounter", prepared, NONE_PREPARED)


def price_words(role: str, pcs: int) -> str:
    each = f"for every {pcs}" if priced_as(role) == "Minion" and pcs > 1 else "each"
    return f"{priced_as(role)}, {cost(Group(role, 1), pcs)} {each}"


def encounter_page(campaign: Campaign, content: Content, id_: str) -> Card:
    encounter, pcs = campaign.encounters[id_], len(campaign.here)
    points = encounters.budget(campaign, content, encounter)
    bought: list[StyledLine] = []
    for kind, group in encounters.groups(campaign, content, encounter).items():
        label = f"{block_of(campaign, content, kind).name} ×{group.number}"
        row = _row(label, str(cost(group, pcs)), "bold", f"show adversary {kind}")
        bought.append([*row, dim(f"  {f'tier {group.tier} ' * bool(group.tier)}{price_words(group.role, pcs)}")])
    for kind in encounter.foes:
        if (block := block_of(campaign, content, kind)).environment:
            row = _row(block.name, "0", "bold", f"show adversary {kind}")
            bought.append([*row, dim("  environment")])
    body: list[StyledLine] = [
        [Span(encounters.total_words(points), "bold ill" if points.spent > points.total else "bold good")],
        [],
        *(bought or [[dim("Nobody yet: a adds an adversary, and b spends the points for you.")]]),
        [],
        _row(f"3 × {counted(pcs, 'PC')} + 2", str(points.base)),
        *(_row(reason, f"{change:+}") for reason, change in points.adjustments.items()),
        _row("Budget", str(points.total), "bold"),
    ]
    return Card(encounter.name, body, _offers(id_, encounter), page=True, again=f"encounters {id_}")


def _row(label: str, points: str, style: str = "", click: str = "") -> StyledLine:
    """Short enough for the prompt's preview as well as the page."""
    return [
        Span(label, style, click),
        Span(f" {'·' * (_WIDTH - len(label) - len(points))} ", "faint"),
        Span(points, style),
    ]


def _offers(id_: str, encounter: Encounter) -> list[Offer]:
    offers = [Offer("a", "add", f"encounter add {id_} {MORE}")]
    if encounter.foes:
        offers.append(Offer("r", "remove", f"encounter remove {id_} {MORE}"))
    offers += [
        Offer("b", "fill the budget", f"encounter fill {id_}"),
        Offer("t", "fill from a tier", f"encounter fill {id_} {MORE}"),
    ]
    offers.append(Offer("i", "improvise", f"improvise for={id_} {MORE}"))
    for pitch in ("easier", "harder"):
        # The key that set a pitch also takes it off.
        label, to = (f"not {pitch}", "even") if encounter.pitch == pitch else (pitch, pitch)
        offers.append(Offer(pitch[0], label, f"encounter pitch {id_} {to}"))
    label, to = ("not fierce", "off") if encounter.fierce else (f"fierce (+{FIERCE_DAMAGE} damage)", "on")
    offers += [Offer("f", label, f"encounter fierce {id_} {to}"), Offer("D", "drop", f"encounter drop {id_}")]
    return [*[Offer("s", "start it", f"encounter start {id_}")] * bool(encounter.foes), *offers]
