"""A player's own cards, features, gear and gold. The rows go with each view, and their texts only when asked for."""

import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import fresh_id
from gmscreen.games.daggerheart.characters.abilities import OF_FEATURES, Held, held
from gmscreen.games.daggerheart.characters.entries.option_words import in_brief, table_row
from gmscreen.games.daggerheart.characters.entries.options import Beastform, DomainCard, Item, Option, Options
from gmscreen.games.daggerheart.characters.kit import beastforms, gear, inventory, loadout, uses
from gmscreen.games.daggerheart.characters.remembering import for_each_pc
from gmscreen.games.daggerheart.creatures import on_paper
from gmscreen.games.daggerheart.fights.strikes import damage_words
from gmscreen.games.daggerheart.rolls import casting
from gmscreen.games.daggerheart.rolls.dice import expression
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC


class Cast(Frozen, omit_defaults=True):
    """How a roll with it is made."""

    trait: Trait | None = None
    bonus: int = 0
    attack: bool = False
    hope: int = 0
    cost: str = ""
    """In words, beside the Hope that is paid however it goes."""
    optional: bool = False
    """Whether it has no roll of its own, and only lends its name and domain to one."""


class Use(Frozen, omit_defaults=True):
    """Something on a row that can be used or rolled with."""

    id: str
    name: str
    terms: str = ""
    why: str = ""
    """What stands in the way just now."""
    cast: Cast | None = None
    die: int = 0
    """The sides of the one die that it rolls for what it clears."""
    shared: bool = False
    """Whether an ally may have the good of it."""


class Row(Frozen, omit_defaults=True):
    id: str
    name: str
    note: str = ""
    uses: tuple[Use, ...] = ()
    fixed: bool = False
    """For a card: that it cannot be moved."""
    cost: int = 0
    """The Stress that recalling it, or taking its form, would mark."""
    why: str = ""
    """What keeps it from being recalled, equipped or taken."""
    count: int = 0
    most: int = 0
    """How many they may carry, where a rule says."""
    gear: bool = False
    replaces: tuple[str, ...] = ()


class Kit(Frozen):
    loadout: tuple[Row, ...]
    vault: tuple[Row, ...]
    full: bool
    resting: bool
    features: tuple[Row, ...]
    gear: tuple[Row, ...]
    items: tuple[Row, ...]
    gold: int
    beastform: Row | None
    forms: tuple[Row, ...]
    evolving: Use | None
    """The other way to take a form, which raises a trait."""
    allies: Mapping[str, str]
    """The names of those who could be given a potion, by id."""
    rolling: bool
    """Whether a roll of theirs waits, which was made with what they hold."""
    edition: int = 0
    """It changes when the texts do."""


class Passage(Frozen):
    heading: str
    text: str


class Text(Frozen):
    numbers: str
    passages: tuple[Passage, ...]


Texts = Mapping[str, Mapping[str, Text]]
"""By the name of a list of rows, and then by a row's id."""


class _Given(NamedTuple):
    """All of the campaign that a kit depends on."""

    hero: PC
    resting: bool
    on_paper: bool
    allies: Mapping[str, str]
    rolling: bool


def project(campaign: Campaign, book: Options, pc: str) -> Kit:
    return _kit_and_texts(campaign, book, pc)[0]


def texts(campaign: Campaign, book: Options, pc: str) -> dict[str, object]:
    kit, found = _kit_and_texts(campaign, book, pc)
    return {"edition": kit.edition, "texts": found}


def _kit_and_texts(campaign: Campaign, book: Options, pc: str) -> tuple[Kit, Texts]:
    allies = {id_: campaign.party[id_].name for id_ in campaign.here if id_ != pc}
    resting, rolling = loadout.is_resting(campaign), gear.is_rolling(campaign, pc)
    return _packed(pc, _Given(campaign.party[pc], resting, on_paper(campaign, pc), allies, rolling), book)


@for_each_pc
def _packed(given: _Given, book: Options) -> tuple[Kit, Texts]:
    packing = _Packing(given, book)
    kit = packing.kit()
    return replace(kit, edition=zlib.crc32(msgspec.json.encode(packing.texts))), packing.texts


class _Packing:
    def __init__(self, given: _Given, book: Options) -> None:
        self.hero, self.resting, self.on_paper, self.allies, self.rolling = given
        self.book = book
        self.texts: dict[str, dict[str, Text]] = {}
        self.ways = beastforms.ways(self.hero, book)
        self.usable = uses.usable(self.hero, book)

    def kit(self) -> Kit:
        hero, book = self.hero, self.book
        evolving = next((way for way in self.ways if way.ability.choices), None)
        forms = [id_ for id_ in book.beastforms if not beastforms.why_not_form(hero, book, id_)] if self.ways else []
        form = book.beastforms.get(hero.beastform) if hero.beastform else None
        return Kit(
            loadout=tuple(self._card("loadout", id_) for id_ in hero.loadout if id_ in book.cards),
            vault=tuple(self._card("vault", id_) for id_ in hero.vault if id_ in book.cards),
            full=loadout.is_full(hero, book),
            resting=self.resting,
            features=tuple(self._features()),
            gear=tuple(self._as_rolled(self._entry("gear", id_)) for id_ in gear.equipped(hero)),
            items=tuple(self._item(id_, count) for id_, count in hero.items.items()),
            gold=hero.gold,
            beastform=self._as_rolled(self._row("beastform", hero.beastform, form)) if form else None,
            forms=tuple(
                self._form(id_)
                for id_ in sorted(forms, key=lambda id_: -book.beastforms[id_].tier)
                if id_ != hero.beastform
            ),
            evolving=self._use(evolving) if evolving else None,
            allies=self.allies if any(each.kind == "consumables" for each in self.usable) else {},
            rolling=self.rolling,
        )

    def _as_rolled(self, row: Row) -> Row:
        """What they attack with is noted with the damage that they roll."""
        weapon = next((each for id_, each in self.hero.weapons.items() if row.id in (id_, each.gear)), None)
        return replace(row, note=damage_words(self.hero, self.book, weapon)) if weapon else row

    def _use(self, thing: Held) -> Use:
        hero, book, ability = self.hero, self.book, thing.ability
        lack = "" if self.on_paper else uses.why_unaffordable(hero, ability)
        clears = list(ability.clears.values()) if isinstance(ability, Item) else []
        dice = [sides for amount in clears for sides in expression(amount).dice]
        return Use(
            thing.id,
            ability.name,
            terms=uses.terms(hero, book, thing),
            why=uses.why_not_now(hero, book, thing) or lack,
            cast=self._cast(thing),
            die=dice[0] if len(dice) == 1 else 0,
            shared=thing.kind == "consumables" and isinstance(ability, Item) and bool(clears or ability.gives_hope),
        )

    def _cast(self, thing: Held) -> Cast | None:
        ability = thing.ability
        if not (ability.roll or (isinstance(ability, DomainCard) and not ability.features)):
            return None
        terms = casting.terms_of(self.hero, self.book, thing)
        hope = ability.hope * (ability.paid == "always")
        cost = uses.cost_words(replace(ability, hope=ability.hope - hope))
        return Cast(terms.trait, sum(amount for _, amount in terms.added), terms.attack, hope, cost, not ability.roll)

    def _row(self, place: str, id_: str, entry: Option) -> Row:
        # A feature with no text keeps its heading, since its button goes under that.
        passages = [Passage("", entry.text)] * bool(entry.text)
        passages += [Passage(each.name, each.text) for each in entry.features]
        if isinstance(entry, Beastform):
            lists = {"Such as": entry.examples, "Advantage on": entry.advantage_on}
            passages += [Passage(heading, ", ".join(each)) for heading, each in lists.items() if each]
        self.texts.setdefault(place, {})[id_] = Text(table_row(entry), tuple(passages))
        spare = place == "items" and not isinstance(entry, Item)
        own = (each for each in self.usable if each.entry is entry and each.source == id_ and not spare)
        return Row(id_, entry.name, in_brief(entry), tuple(map(self._use, own)))

    def _no_room(self, stress: int) -> str:
        room = self.hero.stress - self.hero.stress_marked
        return f"That costs {stress} Stress, and you have room for {room}." * (stress > room and not self.on_paper)

    def _card(self, place: str, id_: str) -> Row:
        card = self.book.cards[id_]
        row = self._row(place, id_, card)
        if place == "loadout":
            # Any card may be what a roll is made with, and a frame may care for its domain.
            own = row.uses if row.uses or card.features else (self._use(Held(id_, card, "cards", id_, card)),)
            return replace(row, uses=own, fixed=card.pinned, cost=card.recall)
        cost = 0 if self.resting else card.recall
        return replace(row, fixed=True) if card.permanent else replace(row, cost=cost, why=self._no_room(cost))

    def _features(self) -> Iterator[Row]:
        features = [each for each in held(self.hero, self.book) if each.kind in OF_FEATURES]
        seen: set[str] = set()
        for each in (each for each in features if each.ability is not each.entry):
            seen.add(id_ := fresh_id(each.id, seen))
            self.texts.setdefault("features", {})[id_] = Text("", (Passage("", each.ability.text),))
            own = (thing for thing in self.usable if thing.ability is each.ability)
            yield Row(id_, each.ability.name, each.entry.name, tuple(map(self._use, own)))

    def _entry(self, place: str, id_: str) -> Row:
        if (entry := inventory.entry_of(self.book, id_)) is None:
            return Row(id_, id_)
        return self._row(place, id_, entry)

    def _item(self, id_: str, count: int) -> Row:
        hero, book = self.hero, self.book
        row = replace(self._entry("items", id_), count=count)
        if id_ in book.consumables:
            return replace(row, most=max(count, inventory.MOST_OF_A_CONSUMABLE))
        if id_ in book.items:
            return replace(row, most=count * bool(book.items[id_].only_one))
        if id_ not in book.weapons and id_ not in book.armors:
            return row
        worn = gear.equipped(hero)
        away = gear.displaced(hero, book, id_) if id_ in book.weapons else [each for each in worn if each == hero.wears]
        why = "You have one equipped already." if id_ in worn else gear.why_not_gear(hero, book, id_)
        return replace(row, gear=True, why=why, replaces=tuple(inventory.item_name(book, each) for each in away))

    def _form(self, id_: str) -> Row:
        form = self.book.beastforms[id_]
        cost = form.extra_stress + next((way.ability.stress for way in self.ways if not way.ability.choices), 0)
        return replace(self._row("forms", id_, form), cost=cost, why=self._no_room(cost))
