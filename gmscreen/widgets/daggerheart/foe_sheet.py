"""The selected adversary's sheet, as much of it spelt out as there is room for."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE
from gmscreen.engine.kinds import Context
from gmscreen.engine.text import Span, StyledLine, spans
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.blocks import sheet_pages
from gmscreen.games.daggerheart.creatures import conditions, is_down, is_place, sheet
from gmscreen.games.daggerheart.frame import C, K
from gmscreen.widgets.fitting import Row, flow, wrap_all
from gmscreen.widgets.pane import Pane


def _wrapped(lines: Sequence[StyledLine], width: int) -> list[Row]:
    """A narrow pane has no room for text to hang clear of its label."""
    if width < 48:
        lines = [[span._replace(style=span.style.replace("hang", "")) for span in spans(line)] for line in lines]
    return wrap_all(lines, width)


class FoeSheetPane(Pane[C, K]):
    fight_hints: tuple[tuple[str, str], ...] = ()
    """A frame's own keys, each with its label."""
    _foe = ""
    _pinned = 0

    def pinned(self, view: Context[C, K], width: int) -> list[Row]:
        """A frame's rows for the top, which never scroll away."""
        return []

    def frame(self, title: StyledLine, body: Sequence[StyledLine], hints: StyledLine = ()) -> None:
        self.top = max(0, min(self.top, len(body) - self.inside[1]))
        pinned, rest = body[: self._pinned], body[self._pinned :]
        super().frame(title, [*rest[: self.top], *pinned, *rest[self.top :]], hints)
        self._content = (title, body, hints)

    def slice(self, view: Context[C, K]) -> object:
        campaign, foe = view.campaign, view.selected.get("foe")
        return foe and (foe, campaign.foes[foe], sheet(campaign, view.content, foe), campaign.standing)

    def title(self, view: Context[C, K]) -> StyledLine:
        return [Span(view.campaign.foes[view.selected["foe"]].name, "heading")]

    def hints(self, view: Context[C, K]) -> Sequence[StyledLine]:
        names = {"foe-sheet": "whole sheet", **dict(self.fight_hints), "use": "feature", "attack": "attack"}
        if is_place(view.campaign, view.content, view.selected.get("foe", "")):
            names = {"foe-sheet": "whole sheet", "use": "feature"}
        return [self.hint(id_, label) for id_, label in names.items()]

    def draw(self, view: Context[C, K], width: int, height: int) -> Sequence[StyledLine]:
        foe = view.selected.get("foe")
        if foe is None:
            return []
        if foe != self._foe:
            self._foe, self.top = foe, 0
        pinned = self.pinned(view, width)
        self._pinned = len(pinned)
        return [*pinned, *self._body(view, foe, width, height - len(pinned))]

    def _body(self, view: Context[C, K], foe: str, width: int, height: int) -> list[Row]:
        campaign, content = view.campaign, view.content
        block = sheet(campaign, content, foe)
        story = _wrapped(sheet_pages.story_lines(block), width)
        effects = wrap_all(sheet_pages.effect_lines(campaign, foe), width)
        # Costly features come first, since those are the ones to decide on.
        features = sorted(block.features.items(), key=lambda entry: (-entry[1].fear, entry[1].kind == "passive"))
        spelt = [wrap_all([sheet_pages.feature_line(campaign, content, *entry, foe)], width) for entry in features]
        heads = [sheet_pages.feature_head(campaign, content, *entry, foe) for entry in features]

        every = [row for rows in spelt for row in rows]
        parts = [part for part in (self._numbers(view, foe, width, True), every, effects, story) if part]
        if (spare := height - sum(map(len, parts))) >= 0:
            about = wrap_all(sheet_pages.about_lines(block), width)
            if about and len(about) + len(parts) <= spare:
                parts, spare = [*parts, about], spare - len(about)
            air: list[Row] = [[]] * (spare >= len(parts) - 1)
            return [row for part in parts for row in (*air, *part)][len(air) :]
        # The roster has the tracks, so they give way first.
        head = self._numbers(view, foe, width, False)
        for count in range(len(features), -1, -1):
            rows = [*head, *(row for each in spelt[:count] for row in each)]
            named = wrap_all(([Span("• ", "faint hang"), *each] for each in heads[count:]), width)
            rows += named if len(rows) + len(named) <= height else flow(heads[count:], width, " · ")
            if len(rows) <= height:
                break
        else:
            # It will scroll, and the features are what the GM decides on.
            rows = [*head, *flow(heads, width, " · ")]
        for part in (effects, *(_wrapped([line], width) for line in sheet_pages.story_lines(block))):
            rows += part if len(rows) + len(part) <= height else []
        return rows

    @staticmethod
    def _numbers(view: Context[C, K], foe: str, width: int, tracks: bool) -> list[Row]:
        campaign, content = view.campaign, view.content
        present, block = campaign.foes[foe], sheet(campaign, content, foe)
        states = ["defeated"] if is_down(campaign, content, foe) else conditions(campaign, content, foe)
        counts = [
            sheet_pages.track("HP", present.hp_marked, block.hp, "ill", f"hp {foe}"),
            sheet_pages.track("Stress", present.stress_marked, block.stress, "stress", f"stress {foe}"),
        ]
        fights = [*counts * tracks, sheet_pages.attack_line(block, present, f"attack {foe} {MORE}")]
        items = [*fights * (not block.environment), *([Span(titled(state), "bold ill")] for state in states)]
        return [*flow(sheet_pages.stat_parts(block), width, " · "), *flow(filter(None, items), width)]
