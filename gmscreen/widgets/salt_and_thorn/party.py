"""The party: a strip of seats that is always in view, and a tab with everything."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.commands import sheets
from gmscreen.games.daggerheart.rules.creatures import conditions, locked_hp, standing_on
from gmscreen.games.salt_and_thorn.commands.frame_arguments import Context
from gmscreen.games.salt_and_thorn.rules.content import Content
from gmscreen.games.salt_and_thorn.rules.state import Campaign
from gmscreen.widgets.fitting import Row, clip, fit, flow, grid, width_of, wrap
from gmscreen.widgets.pane import Pane

_BANKED = {"advantage": "adv", "disadvantage": "dis", "exposed": "exposed", "curdle": "curdled", "sure": "sure"}
_NAME = 12
# Labels, and the letters allowed to a name and to a condition.
_WORDINGS = (
    ((" Hope ", " Stress ", " HP "), _NAME, 99),
    ((" Hope ", " St ", " HP "), 8, 99),
    ((" H", " S", " HP"), 8, 6),
    ((" H", " S", " HP"), 5, 4),
)


def seat_rows(view: Context, width: int, roomy: bool) -> int:
    """A row each for a small party. A larger one shares rows and, given room, has one more for charms."""
    seats = len(view.campaign.party)
    return max(1, seats) if seats <= 2 + roomy else len(_shared_rows(view, width)) + roomy


def _shared_rows(view: Context, width: int) -> list[Row]:
    """The fullest wording that keeps to two rows."""
    party = view.campaign.party
    for labels, letters, tag in _WORDINGS:
        seats = [[*_name(view, pc, letters), *_counts(view, pc, labels), *_tags(view, pc, tag)] for pc in party]
        if len(rows := flow(seats, width)) <= 2:
            break
    columns = -(-len(seats) // len(rows))
    return grid(seats, columns, width, down=False) if max(map(width_of, seats)) < width // columns else rows


def _name(view: Context, pc: str, letters: int) -> Row:
    seat, chosen = list(view.campaign.party).index(pc) + 1, pc == view.selected.get("pc")
    name = [
        Span("▸" if chosen else " ", "accent"),
        Span(str(seat), "key"),
        Span(f" {view.campaign.party[pc].name}", "bold"),
    ]
    return [Span(s.text, f"row {s.style}" if chosen else s.style, f"select {pc}") for s in clip(name, letters + 3)]


def _tags(view: Context, pc: str, letters: int = 99) -> StyledLine:
    campaign = view.campaign
    banked = [_BANKED[effect.rule] for effect in standing_on(campaign, pc).values() if effect.rule in _BANKED]
    tags = [*map(titled, conditions(campaign, view.content, pc)), *banked]
    return [Span(f" {tag[:letters]}", "bold ill" if tag.istitle() else "accent", f"sheet {pc}") for tag in tags]


def _counts(view: Context, pc: str, labels: tuple[str, str, str]) -> StyledLine:
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    hp = f"{hero.hp_marked}/{hero.hp}" + "†" * bool(locked)
    counts = (
        ("hope", str(hero.hope), "hope"),
        ("stress", f"{hero.stress_marked}/{hero.stress}", "stress"),
        ("hp", hp, "ill"),
    )
    return [
        span
        for label, (line, count, style) in zip(labels, counts, strict=True)
        for span in (
            Span(label, "dim", f"{line} {pc} {MORE}"),
            Span(count, "dim" if count[:2] == "0/" else f"bold {style}", f"{line} {pc} {MORE}"),
        )
    ]


def _tracks(view: Context, pc: str) -> list[StyledLine]:
    hero, locked = view.campaign.party[pc], locked_hp(view.campaign, pc)
    return [
        sheets.track("Hope", hero.hope, hero.most_hope, "hope", f"hope {pc}"),
        sheets.track("Stress", hero.stress_marked, hero.stress, "stress", f"stress {pc}"),
        [
            *sheets.track("HP", hero.hp_marked, hero.hp, "ill", f"hp {pc}"),
            Span(f" †{locked} locked" * bool(locked), "ill"),
        ],
    ]


def _charms(view: Context, pc: str) -> list[StyledLine]:
    lines: list[StyledLine] = []
    for id_, known in view.campaign.party[pc].charms.items():
        charm = view.content.charms[id_]
        project = [dim(f" (project: {known.project.left} to go)")] if known.project else []
        lines.append([Span(charm.name, charm.type, f"charm {pc} {id_} {MORE}"), *project])
    return lines


class _Party(Pane[Campaign, Content]):
    def slice(self, view: Context) -> object:
        return view.campaign.party, view.campaign.standing, view.selected.get("pc")

    def nobody(self) -> list[StyledLine]:
        return [[dim(" Nobody has crossed the Hedge yet. "), *self.hint("add-pc", "adds a PC")]]

    def charms(self, view: Context, pc: str, room: int) -> StyledLine:
        """As many as fit, and how many more there are."""
        charms = _charms(view, pc)
        if not charms:
            return (
                [dim("no charm yet: "), *self.hint("learn", "learns one")]
                if pc == view.selected["pc"] and room > 25
                else []
            )
        for count in range(len(charms), 0, -1):
            line = [*joined(charms[:count], dim(" · ")), dim(f" +{len(charms) - count}" * (count < len(charms)))]
            if width_of(line) <= room:
                return line
        return [dim(f"charms: {len(charms)}")] if room > 9 else []


class SeatsPane(_Party):
    framed = False

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        party = view.campaign.party
        if not party:
            return self.nobody()
        letters = min(_NAME, max(width_of([hero.name]) for hero in party.values()))
        if len(party) <= height:
            lines: list[StyledLine] = [
                [*fit(_name(view, pc, letters), letters + 4), *self._wide(view, pc, width), *_tags(view, pc), "  "]
                for pc in party
            ]
            return [
                [*row, *self.charms(view, pc, width - width_of(row) - 1)] for pc, row in zip(party, lines, strict=True)
            ]
        rows = _shared_rows(view, width)
        pc = view.selected["pc"]
        lead = [dim(f" {party[pc].name}: ")]
        return [*rows, [*lead, *self.charms(view, pc, width - width_of(lead) - 1)]]

    @staticmethod
    def _wide(view: Context, pc: str, width: int) -> StyledLine:
        return joined(_tracks(view, pc), "  ") if width >= 100 else _counts(view, pc, ("Hope ", "  Stress ", "  HP "))


class PartyPane(_Party):
    heading = "Party"
    pad = 0

    def hints(self, view: Context) -> Sequence[StyledLine]:
        names = {"pc-sheet": "sheet", "hope": "Hope", "stress": "Stress", "hp": "HP", "learn": "learn", "add-pc": "add"}
        return [self.hint(id_, label) for id_, label in names.items()]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        rows: list[StyledLine] = []
        for pc, hero in view.campaign.party.items():
            armor = [sheets.track("Armor", hero.armor_marked, hero.armor, "fend", f"armor {pc}")] * bool(hero.armor)
            items = [fit(_name(view, pc, 9), 12), *_tracks(view, pc), *armor, _tags(view, pc)]
            rows += flow(filter(None, items), width, " ")
            if charms := _charms(view, pc):
                rows += wrap([Span("   ", "hang"), *joined(charms, dim(" · "))], width)
        return rows or self.nobody()
