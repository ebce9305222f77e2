"""What the frame adds to the core's sheets and cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gmscreen.engine.cards import MORE, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.text import Span, StyledLine, dim, heading, labelled
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.blocks.sheet_pages import LABEL
from gmscreen.games.daggerheart.characters.entries.options import Domain
from gmscreen.games.daggerheart.content import Adversary, Feature
from gmscreen.games.daggerheart.creatures import name_of
from gmscreen.games.daggerheart.frame import Pages
from gmscreen.games.daggerheart.state.asks import Downtime
from gmscreen.games.daggerheart.state.scene import Countdown
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn.charms.charms import needs
from gmscreen.games.salt_and_thorn.content import DOMAIN_TYPES, Charm, Content, type_of
from gmscreen.games.salt_and_thorn.frame_picks import charm_choice
from gmscreen.games.salt_and_thorn.state import Campaign, Known
from gmscreen.games.salt_and_thorn.wards import wards
from gmscreen.games.salt_and_thorn.year import year

if TYPE_CHECKING:
    from gmscreen.engine.paper import Rules


def ward_line(campaign: Campaign, content: Content, block: Adversary, foe: str = "") -> StyledLine:
    if block.ward is None:
        if block.nature.lower() in ("beast", "folk"):
            return labelled("Ward", dim("none: Beasts and Folk have no Ward"), width=LABEL)
        return labelled(
            "Ward",
            Span("none yet: w on its whole sheet writes one", "accent", foe and f"foe ward {foe} {MORE}"),
            width=LABEL,
        )
    alike: dict[str, list[str]] = {}
    for name, charms in wards.ward_bearers(campaign, content, block).items():
        alike.setdefault(listed(charms), []).append(name)
    known = "; ".join(f"{listed(names)} know{'s' * (len(names) == 1)} {charms}" for charms, names in alike.items())
    return [
        Span(" WARD ", "ward chip", foe and f"ward {foe} {MORE}"),
        Span("  ", "hang"),
        Span(f"{block.ward.text} ", "ward"),
        Span(f"✓\N{NO-BREAK SPACE}{known}", "bold good")
        if known
        else dim("✗\N{NO-BREAK SPACE}no PC knows a charm for it"),
    ]


def charm_lines(charm: Charm, known: Known | None = None) -> list[StyledLine]:
    faces: tuple[Face, ...] = known.faces if known else ("fair", "foul")
    lines: list[StyledLine] = [[Span(charm.belief, "italic")]] if charm.belief else []
    lines.append(labelled("Needs", needs(charm, known), width=LABEL))
    for face in faces:
        folk = dim(" (the face that folk know)" if face == charm.folk_known and not known else "")
        lines.append(labelled(face.title(), charm.face(face).text, folk, width=LABEL))
    return [*lines, labelled("Great", charm.great.text, width=LABEL)]


class FramePages(Pages[Campaign, Content]):
    first_pane = "taboos"
    a_night = "The Year ticks, and a night passes."
    projects = "face-projects"
    what_stands = "Conditions (c), lasting charms, held breaches and debts that are due"

    def tint(self, feature: Feature) -> str:
        return type_of(feature.type) or ""

    def feature_tag(self, feature: Feature) -> str:
        return self.tint(feature).title()

    def block_lines(self, campaign: Campaign, content: Content, block: Adversary, foe: str) -> list[StyledLine]:
        return [] if block.environment and not block.ward else [ward_line(campaign, content, block, foe)]

    def pc_lines(self, campaign: Campaign, content: Content, pc: str) -> list[StyledLine]:
        lines: list[StyledLine] = []
        for id_, known in campaign.party[pc].charms.items():
            charm, project = content.charms[id_], known.project
            terms = [f"from {known.teacher}"] * bool(known.teacher) + [f"for {known.price}"] * bool(known.price)
            lines += [[], [*heading(charm.name), Span(f"  {charm.type.title()}  ", charm.type), dim(", ".join(terms))]]
            lines += charm_lines(charm, known)
            if project:
                lines.append(labelled("Project", f"{project.left} to go, from {project.source}", width=LABEL))
        return lines or [[], [dim("No charm yet.")]]

    def pc_on_paper(self, campaign: Campaign, content: Content, pc: str) -> "list[Rules]":
        from gmscreen.engine.paper import Rules

        printed = []
        for id_, known in campaign.party[pc].charms.items():
            charm = content.charms[id_]
            faces = [(face.title(), charm.face(face).text) for face in known.faces]
            passages = [("Needs", needs(charm, known)), *faces, ("Great", charm.great.text)]
            printed.append(Rules(charm.name, passages, f"A {charm.type.title()} charm"))
        return printed

    def domain_lines(self, domain: Domain) -> list[StyledLine]:
        type_ = DOMAIN_TYPES[domain]
        return [[dim("A critical with it marks "), Span(type_.title(), type_), dim(" on the Reckoning.")]]

    def standing_lines(self, campaign: Campaign, content: Content) -> list[StyledLine]:
        """Held breaches, and debts whose day has come."""
        lines: list[StyledLine] = []
        for id_, breach in campaign.held.items():
            by = f", by {name_of(campaign, breach.by)}" if breach.by else ""
            name = Span(content.taboos[breach.taboo].name, "bold", f"spring {id_} {MORE}")
            lines.append([Span("! ", "ill hang"), name, by, dim("  held, until it is sprung or averted")])
        for id_, debt in year.debts_due(campaign).items():
            lines.append(
                [Span("! ", "ill hang"), Span(f"Due: {year.debt_words(campaign, debt)}", "", f"debt pay {id_} {MORE}")]
            )
        return lines

    def downtime(self, campaign: Campaign, content: Content, ask: Downtime) -> tuple[list[Span], list[Offer]]:
        if ask.rest == "short":
            return [], []
        words = [
            Span(f"Work on {content.charms[id_].name}? {known.project.left} to go.  ", "bold accent")
            for id_, known in campaign.party[ask.pc].charms.items()
            if known.project and id_ not in ask.all_worked
        ]
        may_begin = not (words or ask.worked) and any(
            len(known.faces) == 1 for known in campaign.party[ask.pc].charms.values()
        )
        return words, [Offer("8", "begin a face-project", f"project start {ask.pc} {MORE}")] * may_begin

    def project_choices(self, campaign: Campaign, content: Content, pc: str) -> Iterable[Choice]:
        for id_, known in campaign.party[pc].charms.items():
            if known.project:
                yield charm_choice(id_, content.charms[id_], f"{known.project.left} to go")

    def other_rolls(self, pc: str) -> list[tuple[str, str]]:
        return [("A charm's effect, with no roll", f"effect {pc}")]

    def is_elsewhere(self, campaign: Campaign, countdown: Countdown) -> bool:
        return countdown.village not in ("", campaign.village)
