"""A prepared encounter as a row in a pick list, and as a page with its working."""

from gmscreen.commands.cards import MORE, Card, Offer
from gmscreen.commands.kinds import Choice, Pick
from gmscreen.commands.salt_and_thorn import picks
from gmscreen.ink import Line, Span, dim
from gmscreen.rules.daggerheart.battle_points import FIERCE_DAMAGE, Group, cost, priced_as
from gmscreen.rules.salt_and_thorn import encounters
from gmscreen.rules.salt_and_thorn.creatures import block_of
from gmscreen.rules.salt_and_thorn.lore import Lore
from gmscreen.rules.salt_and_thorn.state import Campaign, Encounter
from gmscreen.words import counted

_WIDTH = 35


def prepared(asking: picks.Asking) -> list[Choice]:
    choices = []
    for id_, encounter in asking.campaign.encounters.items():
        points = encounters.budget(asking.campaign, asking.lore, encounter)
        choices.append(Choice(id_, encounter.name, f"{points.spent} of {points.total}"))
    return choices


NONE_PREPARED = "None is prepared yet. Press A, or: encounter prepare NAME."
ENCOUNTER = Pick("encounter", prepared, NONE_PREPARED)


def price_words(role: str, pcs: int) -> str:
    each = f"for every {pcs}" if priced_as(role) == "Minion" and pcs > 1 else "each"
    return f"{priced_as(role)}, {cost(Group(role, 1), pcs)} {each}"


def encounter_page(campaign: Campaign, lore: Lore, id_: str) -> Card:
    encounter, pcs = campaign.encounters[id_], len(campaign.party)
    points = encounters.budget(campaign, lore, encounter)
    bought: list[Line] = []
    for kind, group in encounters.groups(campaign, lore, encounter).items():
        label = f"{block_of(campaign, lore, kind).name} ×{group.number}"
        row = _row(label, str(cost(group, pcs)), "bold", f"show adversary {kind}")
        bought.append([*row, dim(f"  {f'tier {group.tier} ' * bool(group.tier)}{price_words(group.role, pcs)}")])
    for kind in encounter.foes:
        if (block := block_of(campaign, lore, kind)).environment:
            bought.append([*_row(block.name, "0", "bold", f"show adversary {kind}"), dim("  environment")])
    body: list[Line] = [
        [Span(encounters.total_words(points), "bold ill" if points.spent > points.total else "bold good")],
        [],
        *(bought or [[dim("Nobody yet: a adds an adversary.")]]),
        [],
        _row(f"3 × {counted(pcs, 'PC')} + 2", str(points.base)),
        *(_row(reason, f"{change:+}") for reason, change in points.adjustments.items()),
        _row("Budget", str(points.total), "bold"),
    ]
    return Card(encounter.name, body, _offers(id_, encounter), page=True)


def _row(label: str, points: str, style: str = "", click: str = "") -> Line:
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
    offers.append(Offer("i", "improvise", f"improvise for={id_} {MORE}"))
    for pitch in ("easier", "harder"):
        # The key that set a pitch also takes it off.
        label, to = (f"not {pitch}", "even") if encounter.pitch == pitch else (pitch, pitch)
        offers.append(Offer(pitch[0], label, f"encounter pitch {id_} {to}"))
    label, to = ("not fierce", "off") if encounter.fierce else (f"fierce (+{FIERCE_DAMAGE} damage)", "on")
    offers += [Offer("f", label, f"encounter fierce {id_} {to}"), Offer("D", "drop", f"encounter drop {id_}")]
    return [*[Offer("s", "start it", f"encounter start {id_}")] * bool(encounter.foes), *offers]
