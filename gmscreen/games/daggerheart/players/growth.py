"""What a player is shown while they build or level up their PC. It is asked for, so no view pays for it."""

from collections.abc import Mapping, Sequence

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.growing import boxes, building, dues
from gmscreen.games.daggerheart.characters.kit import inventory
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.players import own
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import Due


def book(content: Options, printed: Options) -> Mapping[str, object]:
    """Only `printed` gear is in it, since the GM's own may be a treasure that is still to be found."""
    subclasses = {id_: each for id_, each in content.subclasses.items() if each.class_ in content.classes}
    return {
        "classes": {each.class_: content.classes[each.class_] for each in subclasses.values()},
        "subclasses": subclasses,
        **{kind: dict(getattr(content, kind)) for kind in ("ancestries", "communities", "cards")},
        **{
            kind: {id_: each for id_ in getattr(printed, kind) if (each := getattr(content, kind)[id_]).tier == 1}
            for kind in ("weapons", "armors")
        },
        "potions": {id_: each for id_, each in content.consumables.items() if each.starting},
        "spread": building.SPREAD,
        "kit": building.KIT,
        "starting_cards": dues.STARTING_CARDS,
    }


class OpenBox(Frozen):
    what: str
    words: str
    left: int
    takes: int


class Growth(Frozen):
    """A sheet, and all that is legal for its next choice."""

    numbers: own.Numbers
    ids: Mapping[str, str]
    """What a command calls each Experience."""
    held: Sequence[str]
    vault: Sequence[str]
    items: Sequence[str]
    due: Due
    """The lowest level that is unfinished."""
    boxes: Sequence[OpenBox]
    traits: Sequence[str]
    subclasses: Mapping[str, int]
    """Those with a card still to take, and how many they have of each."""
    second_classes: Mapping[str, Sequence[str]]
    extra_cards: Sequence[str]
    cards: Sequence[str]


def project(campaign: Campaign, content: Content, pc: str) -> Growth:
    hero = campaign.party[pc]
    due = next(iter(boxes.still_due(hero)), Due(hero.level))
    extra = boxes.extra_cards(hero, content, due.level)
    open_ = [
        OpenBox(what, box.words, len(boxes.empty_boxes(hero, what, due.level)), box.takes)
        for what, box in boxes.BOXES.items()
        if due.advancements and not boxes.why_closed(hero, what) and (what != "card" or extra or not hero.cards)
    ]
    return Growth(
        numbers=own.numbers_of(hero, content),
        ids={name: slug(name) for name in hero.experiences},
        held=hero.cards,
        vault=hero.vault,
        items=[inventory.item_name(content, item) for item in hero.items],
        due=due,
        boxes=open_,
        traits=boxes.unmarked_traits(hero, due.level),
        subclasses={id_: abilities.subclasses(hero)[id_] for id_ in boxes.unfinished_subclasses(hero)},
        second_classes=boxes.second_classes(hero, content),
        extra_cards=extra,
        cards=boxes.cards_in_reach(hero, content, due.level),
    )
