"""What the frame adds to selecting things and looking them up."""

from collections.abc import Iterable, Mapping

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import Choice
from gmscreen.engine.registry import Topic, arg
from gmscreen.games.daggerheart.book import query_lines as core
from gmscreen.games.daggerheart.creatures import is_place
from gmscreen.games.daggerheart.effects import condition_lines
from gmscreen.games.daggerheart.frame import with_additions
from gmscreen.games.salt_and_thorn.frame_picks import Context, swapped
from gmscreen.games.salt_and_thorn.state import Move

QUERIES = Topic(core.QUERIES.name)
_CONDITIONS = {"cursed": "a success with Hope may sour", **condition_lines.CONDITIONS}
QUERIES.override(swapped(condition_lines.PARTY["condition"], arg("name", condition_lines.condition_kind(_CONDITIONS))))(
    condition_lines.condition
)


def mend_selection(context: Context) -> Mapping[str, str]:
    selected, taboos = core.mend_selection(context), context.content.taboos
    return selected if selected.get("taboo") in taboos else {**selected, "taboo": next(iter(taboos))}


_STEP = swapped(core.QUERIES["step"], arg("kind", kinds.one_of("list", ["foe", "taboo"])))


@QUERIES.override(_STEP, help="Select the next or previous adversary or taboo")
def step(move: Move, kind: str, by: int) -> None:
    if kind == "foe":
        core.step(move, kind, by)
    else:
        core.step_among(move, kind, list(move.content.taboos), "taboos", by)


@QUERIES.override(core.QUERIES["sheet"])
def show_sheet(move: Move, who: str) -> Card:
    card = core.show_sheet(move, who)
    ward = [Offer("w", "write its Ward", f"foe ward {who} {MORE}")] * (not is_place(move.campaign, move.content, who))
    added = {"e": [*ward, Offer("t", "type a feature", f"foe type {who} {MORE}")]}
    if who in move.campaign.party:
        added = {"L": [Offer("p", "face-project", f"project start {who} {MORE}")]}
    return card._replace(offers=with_additions(card.offers, lambda offer: offer.key, added))


def findable(context: Context) -> Iterable[Choice]:
    for id_, charm in context.content.charms.items():
        about = (charm.observance, charm.fair.text, charm.foul.text, charm.great.text, charm.belief)
        yield Choice(id_, charm.name, "charm", charm.type, about, line=f"show charm {id_}")
    for id_, taboo in context.content.taboos.items():
        about = (taboo.trigger, taboo.fires, taboo.aversion, taboo.telegraph, taboo.story)
        yield Choice(id_, taboo.name, "taboo", taboo.type, about, line=f"show taboo {id_}")
