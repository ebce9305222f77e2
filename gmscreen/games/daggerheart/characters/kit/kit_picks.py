"""Pick lists of cards, gear, items and beastforms. What the PC may have comes first."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Context, Kind, Pick
from gmscreen.engine.words import listed, slug, titled
from gmscreen.games.daggerheart.characters.entries.option_picks import row
from gmscreen.games.daggerheart.characters.entries.option_words import in_brief
from gmscreen.games.daggerheart.characters.entries.options import Armor, Arms, Number, Options
from gmscreen.games.daggerheart.characters.kit import beastforms, gear, inventory, loadout
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.state.pc import PC, UNARMORED

AnyContext = Context[Any, Any]
OWN_SHAPE = "none"
_NUMBERS = {"hp": "HP", "major": "Major threshold", "severe": "Severe threshold", "armor": "Armor Score"}


def _of_a_pc(rows: Callable[[PC, Options, AnyContext], Iterable[Choice]]) -> kinds.Choices:
    return lambda context: (
        rows(context.campaign.party[context.args["pc"]], context.content, context) if "pc" in context.args else ()
    )


def number_name(id_: str) -> str:
    return _NUMBERS.get(id_) or titled(id_)


def bonus_words(bonus: Mapping[Number, int]) -> str:
    return listed(f"{amount:+} {number_name(number)}" for number, amount in bonus.items())


def _legal_first(rows: Iterable[Choice]) -> list[Choice]:
    return sorted(rows, key=lambda each: each.style == "dim")


@_of_a_pc
def _new_cards(hero: PC, book: Options, context: AnyContext) -> Iterable[Choice]:
    for id_, card in sorted(book.cards.items(), key=lambda each: abs(each[1].level - hero.level)):
        why_not = "They have it." if id_ in hero.cards else loadout.why_not_card(hero, book, id_)
        yield row(id_, card, in_brief(card), why_not, int(bool(why_not)))


def _own_cards(fitting: Callable[[PC, Options], Sequence[str]], costs: bool = False) -> kinds.Choices:
    """All their cards answer to their names, so that the refusal can say where one is."""

    def rows(hero: PC, book: Options, context: AnyContext) -> Iterable[Choice]:
        fit = fitting(hero, book)
        for id_ in hero.cards:
            detail = "in the vault" if id_ in hero.vault else "in the loadout"
            if costs and id_ in fit:
                detail = f"{cost} Stress" if (cost := loadout.recall_cost(context.campaign, book, id_)) else "free"
            yield row(id_, book.cards.get(id_), detail, rank=int(id_ not in fit))._replace(
                style="dim" * (id_ not in fit)
            )

    return _of_a_pc(rows)


def _benefits(context: AnyContext) -> Iterable[Choice]:
    card = context.content.cards.get(context.args.get("card", ""))
    return [Choice(id_, number_name(id_), bonus_words(bonus)) for id_, bonus in card.choices.items()] if card else []


class _NewCard(Pick):
    """A grimoire answers to the name of any of its spells."""

    def values(self, context: AnyContext) -> list[Choice]:
        cards = context.content.cards
        spells = {slug(each.name): id_ for id_, card in cards.items() for each in card.features}
        others = (Choice(spell, rank=9, value=id_) for spell, id_ in spells.items() if spell not in cards)
        return [*super().values(context), *others]


_NO_CARDS = "They have no cards yet."
NEW_CARD = _NewCard("card", _new_cards)
OWN_CARD = Pick("card", _own_cards(lambda hero, book: hero.cards), _NO_CARDS)
IN_LOADOUT = Pick("card", _own_cards(loadout.movable), _NO_CARDS)
IN_VAULT = Pick("card", _own_cards(loadout.recallable, costs=True), _NO_CARDS)
BENEFITS = Pick("benefit", _benefits, "That card has nothing to choose.").several()


class _Gear(Pick):
    """A row's rank is its tier, so a name that fits several makes means the plainest. The list keeps its own order."""

    def found(self, choices: Iterable[Choice], query: str) -> list[Choice]:
        return super().found(choices, query) if query.strip() else list(choices)


@_of_a_pc
def _gear(hero: PC, book: Options, context: AnyContext) -> Iterable[Choice]:
    worn, rows = gear.equipped(hero), []
    pieces: dict[str, Arms | Armor] = {**book.armors, **book.weapons}
    for id_, piece in sorted(pieces.items(), key=lambda each: (each[0] not in hero.items, -each[1].tier)):
        why_not = "They have it equipped." if id_ in worn else gear.why_not_gear(hero, book, id_)
        detail = "carried" if id_ in hero.items else in_brief(piece)
        rows.append(row(id_, piece, detail, why_not, piece.tier))
    bare = Choice(UNARMORED, "No armor", about=["The Major threshold is their level, and Severe twice that."], rank=1)
    return _legal_first([*rows, bare])


GEAR = _Gear("weapon or armor", _gear)
EQUIPPED = Pick(
    GEAR.noun,
    _of_a_pc(lambda hero, book, _: [row(id_, inventory.entry_of(book, id_)) for id_ in gear.equipped(hero)]),
    "They have nothing from the book equipped.",
)


@_of_a_pc
def _items(hero: PC, book: Options, context: AnyContext) -> Iterable[Choice]:
    for item, count in hero.items.items():
        yield row(item, inventory.entry_of(book, item), f"has {count}")
    for kind in inventory.CARRIED_KINDS:
        for id_, entry in getattr(book, kind).items():
            if id_ not in hero.items:
                detail = in_brief(entry) or ("consumable" if kind == "consumables" else "loot")
                yield row(id_, entry, detail, inventory.why_not_item(hero, book, id_, 1), rank=1)


class Named(NamedTuple):
    item: str
    typed: str
    """What it would be if the book had no such entry."""


class _Item(Kind):
    """Only a whole name means the book's entry, since a rope is no Swinging Ropeblade."""

    def take(self, text: str, context: AnyContext) -> tuple[object, str]:
        name, hero = kinds.read_name(text), context.campaign.party.get(context.args.get("pc", ""))
        carried, id_ = hero.items if hero else {}, slug(name)
        typed = name if name in carried else next((item for item in carried if slug(item) == id_), name)
        if name in carried or not inventory.entry_of(context.content, id_):
            return Named(typed, typed), ""
        return Named(id_, typed), id_ if inventory.entry_of(built_in(), id_) else ""

    def read(self, text: str, context: AnyContext) -> object:
        return self.take(text, context)[0]


def namesakes(book: Options, typed: str) -> list[str]:
    """The book's entries that a name may have been short for."""
    ids = (id_ for kind in inventory.CARRIED_KINDS for id_ in getattr(book, kind))
    found = [each.id for _, each in kinds.ranked(map(Choice, ids), typed)]
    return [inventory.item_name(book, id_) for id_ in found if " " in typed or slug(typed) in id_.split("-")]


ITEM = _Item("item", choices=_items, takes="words")


@_of_a_pc
def _forms(hero: PC, book: Options, context: AnyContext) -> Iterable[Choice]:
    rows = [
        row(id_, form, in_brief(form), beastforms.why_not_form(hero, book, id_))
        for id_, form in sorted(book.beastforms.items(), key=lambda each: -each[1].tier)
    ]
    return [*[Choice(OWN_SHAPE, "Change back", value="")] * bool(hero.beastform), *_legal_first(rows)]


FORM = Pick("Beastform", _forms)
