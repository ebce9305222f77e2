"""Looking up the players' half of the book."""

from collections.abc import Iterable

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.kinds import SELDOM, Choice, Kind, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.text import dim
from gmscreen.engine.words import listed, slug, titled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks.block_picks import kept
from gmscreen.games.daggerheart.characters.entries.catalogue import NOUNS, Glance, address, features_of, glances
from gmscreen.games.daggerheart.characters.entries.option_pages import feature_lines, page, reading
from gmscreen.games.daggerheart.characters.offer_picks import on_its_page
from gmscreen.games.daggerheart.frame import Move

OPTIONS = Topic("Reference")
_SHARED = ("weapons", "armors", "beastforms")
"""The kinds in which many entries have the same feature."""


def _detail(glance: Glance) -> str:
    return f"{titled(glance.family)} {NOUNS[glance.kind]}".strip()


@kept
def _options(context: picks.Context) -> Iterable[Choice]:
    for each in glances(context.content):
        yield Choice(address(each.kind, each.id), each.name, _detail(each), value=(each.kind, each.id))


@kept
def findable(context: picks.Context) -> Iterable[Choice]:
    """By name alone, since their texts mention every rule of the game."""
    features: dict[tuple[str, str], Choice] = {}
    for each in glances(context.content):
        yield Choice(each.id, each.name, _detail(each), rank=SELDOM, line=reading(each.kind, each.id))
        source = f"{NOUNS[each.kind]} feature" if each.kind in _SHARED else each.name
        for name in each.features:
            if name != each.name and (name, source) not in features:
                line = reading(each.kind, each.id, id_ := slug(name))
                features[name, source] = Choice(id_, name, source, rank=SELDOM + 1, line=line)
    yield from features.values()


@OPTIONS.command(
    "show option",
    "Read a class, heritage, domain card, piece of gear or beastform",
    arg("option", Pick("name", _options)),
    option("feature", Kind("feature", slug), "the feature to open at"),
    option("for", picks.PC, "the PC to offer it to"),
    query=True,
)
def show(move: Move, option: tuple[str, str], feature: str = "", for_: str = "") -> Card:
    kind, id_ = option
    entry = getattr(move.content, kind)[id_]
    features = {slug(each.name): each for each in features_of(entry)}
    if feature and feature not in features:
        others = f" Try {listed(features, 'or')}." * bool(features)
        raise Refused(f"{entry.name} has no feature called “{feature}”.{others}")
    pc, party = for_ or move.selected.get("pc", ""), move.campaign.party
    offers = on_its_page(move.content, pc, party[pc], kind, id_) if pc in party else []
    offers += [Offer("p", "another PC", f"{reading(kind, id_)} for={MORE}")] * (len(party) > 1)
    body = page(move.content, kind, id_, feature)
    if feature and move.previewing:
        head, *text = feature_lines(features[feature])
        body = [[*head, dim(f"  {entry.name}")], *text]
    return Card(entry.name, body, offers, page=True, again=reading(kind, id_) + f" for={for_}" * bool(for_))
