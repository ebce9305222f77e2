"""The adversaries in the scene, and the selected one's sheet."""

from collections.abc import Sequence

from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import counted, titled
from gmscreen.games.daggerheart.commands import sheets
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.games.daggerheart.rules.creatures import conditions, is_down, is_place, sheet
from gmscreen.widgets.daggerheart.empty import in_the_middle
from gmscreen.widgets.fitting import Row, flow, width_of, wrap_all
from gmscreen.widgets.pane import Pane


class AdversariesPane(Pane[C, K]):
    heading = "Adversaries"
    fight_hints: tuple[tuple[str, str], ...] = ()
    """A frame's own keys, each with its label."""
    _foe = ""

    def slice(self, view: Context[C, K]) -> object:
        campaign = view.campaign
        return (
            campaign.foes,
            campaign.blocks,
            campaign.standing,
            campaign.used,
            campaign.encounters,
            view.selected.get("foe"),
            # An import can change the block of one that is already in the scene.
            [sheet(campaign, view.content, foe) for foe in campaign.foes],
        )

    def hints(self, view: Context[C, K]) -> Sequence[StyledLine]:
        if not view.campaign.foes:
            return []
        names = {
            "damage": "damage",
            "attack": "attack",
            "use": "feature",
            "foe-sheet": "sheet",
            **dict(self.fight_hints),
            "add": "add",
        }
        if is_place(view.campaign, view.content, view.selected.get("foe", "")):
            names = {"use": "feature", "foe-sheet": "sheet", "dismiss": "dismiss", "add": "add"}
        return [self.hint(id_, label) for id_, label in names.items()]

    def nobody(self, view: Context[C, K]) -> list[StyledLine]:
        ready = len(view.campaign.encounters)
        return [
            [Span("No adversary is in the scene.", "italic dim")],
            self.hint("add", "adds an adversary"),
            self.hint("encounter", f"has {counted(ready, 'encounter')} ready" if ready else "prepares an encounter"),
        ]

    def draw(self, view: Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        foe = view.selected.get("foe")
        if foe is None:
            return in_the_middle(self.nobody(view), width, height)
        if foe != self._foe:
            self._foe, self.top = foe, 0
        campaign, content = view.campaign, view.content
        block = sheet(campaign, content, foe)
        head = [
            *self._numbers(view, foe, width),
            *wrap_all(content.frame.pages.block_lines(campaign, content, block, foe), width),
        ]
        story = wrap_all(sheets.story_lines(block), width)
        effects = wrap_all(sheets.effect_lines(campaign, foe), width)
        # Costly features come first, since those are the ones to decide on.
        features = sorted(block.features.items(), key=lambda entry: (-entry[1].fear, entry[1].kind == "passive"))
        for spelt_out in range(len(features), -1, -1):
            whole = wrap_all(
                (sheets.feature_line(campaign, content, *entry, foe) for entry in features[:spelt_out]), width
            )
            names = flow(
                (sheets.feature_head(campaign, content, *entry, foe) for entry in features[spelt_out:]), width, " · "
            )
            rows = [*head, *story, *whole, *names]
            if len(rows) <= height:
                return [*rows, *effects] if len(rows) + len(effects) <= height else rows
        active = sum(feature.kind != "passive" or bool(feature.fear) for _, feature in features)
        heads = [sheets.feature_head(campaign, content, *entry, foe) for entry in features]
        return [*head, *flow(heads[:active], width, " · "), *story, *flow(heads[active:], width, " · ")]

    def _roster(self, view: Context[C, K], foe: str, width: int) -> Row:
        campaign, ids = view.campaign, list(view.campaign.foes)
        chips = []
        for id_, present in campaign.foes.items():
            style = "text chip" if id_ == foe else "faint strike" if is_down(campaign, view.content, id_) else "dim"
            alike = id_ != foe and ids.index(id_) and campaign.foes[ids[ids.index(id_) - 1]].block == present.block
            name = present.name.rsplit(" ", 1)[-1] if alike and present.name[-1].isdigit() else present.name
            chips.append(Span(f" {name} " if id_ == foe else name, style, f"select {id_}"))
        at, keys = ids.index(foe), [Span(f" {self.key_for('next-foe')}", "key"), dim(" next")] * (len(ids) > 1)
        first, last = 0, len(chips)
        while width_of(chips[first:last]) + last - first + 15 > width and last - first > 1:
            first, last = (first + 1, last) if at - first > last - 1 - at else (first, last - 1)
        # A bare number means nothing once the name before it is out of view.
        while first < at and chips[first].text.isdigit():
            first += 1
        shown = [span for chip in chips[first:last] for span in (chip, Span(" "))]
        return [
            *[dim(f"+{first} ")] * bool(first),
            *shown,
            *[dim(f"+{len(chips) - last}")] * (last < len(chips)),
            *keys,
        ]

    def _numbers(self, view: Context[C, K], foe: str, width: int) -> list[Row]:
        campaign, content = view.campaign, view.content
        present, block = campaign.foes[foe], sheet(campaign, content, foe)
        states = ["defeated"] if is_down(campaign, content, foe) else conditions(campaign, content, foe)
        lit = campaign.used.spotlights.count(foe)
        fights: list[StyledLine] = [
            sheets.track("HP", present.hp_marked, block.hp, "ill", f"hp {foe}"),
            sheets.track("Stress", present.stress_marked, block.stress, "stress", f"stress {foe}"),
            sheets.attack_line(block, present, f"attack {foe} …"),
        ]
        items: list[StyledLine] = [
            self._roster(view, foe, width),
            sheets.stat_line(block),
            *([] if block.environment else fights),
            *([Span(titled(state), "bold accent")] for state in states),
            *[[dim(f"spotlight {lit}/{block.relentless}")]] * bool(lit or block.relentless > 1),
        ]
        return flow(filter(None, items), width)
