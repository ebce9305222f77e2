"""A PC's sheet for their player to keep. It is made of the PC and the book alone, so it holds no secret."""

from collections.abc import Sequence
from typing import get_args

from gmscreen.engine.paper import Band, Boxes, Cell, Grid, Marked, Passage, Rules, Sheet, empty_rows
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries import option_words as words
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.entries.options import Ability, Option, Options
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.characters.kit.inventory import gold_words, item_name
from gmscreen.games.daggerheart.fights.strikes import damage_words
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state.pc import MOST_SLOTS, PC


def sheet(hero: PC, book: Options, more: Sequence[Rules] = ()) -> Sheet:
    """`more` is what a frame adds."""
    texts = _Texts(hero, book)
    bands = [
        Band(1, [_traits(hero, book)]),
        Band(2, [_tracks(hero), _defence(hero, book)]),
        Band(1, [_weapons(hero, book)]),
        Band(2, [_experiences(hero), _carried(hero, book)]),
        Band(2, [*texts.features(), *more]),
        Band(3, [texts.card(id_) for id_ in hero.cards], f"{hero.name}'s cards"),
    ]
    about = " · ".join(filter(None, [words.calling(hero, book), words.heritage(hero, book), hero.player]))
    return Sheet(hero.name, [band for band in bands if band.parts], "character", about)


def _traits(hero: PC, book: Options) -> Grid:
    casts, traits = abilities.spellcast_trait(hero, book), get_args(Trait)
    columns = {trait.title() + " (Spellcast)" * (trait == casts): 1 for trait in traits}
    return Grid("Traits", columns, [[f"{hero.trait(trait):+}" if hero.rolled_traits else "" for trait in traits]])


def _tracks(hero: PC) -> Grid:
    # Armor that nobody has entered may still be worn.
    armor = hero.armor or MOST_SLOTS * (not hero.wears)
    rows: list[list[Cell]] = [
        ["Hope", Boxes(hero.most_hope, "round")],
        ["HP", Boxes(hero.hp)],
        ["Stress", Boxes(hero.stress)],
        ["Armor", Boxes(armor)],
    ]
    return Grid("To mark", {"": 1, " ": 5}, rows)


def _defence(hero: PC, book: Options) -> Grid:
    major, severe = hero.thresholds or ("", "")
    rows = [
        ["Evasion", "" if hero.evasion is None else str(hero.evasion)],
        ["Major threshold (2 HP)", str(major)],
        ["Severe threshold (3 HP)", str(severe)],
        ["Wearing", name_in(book, "armors", hero.wears)],
    ]
    return Grid("Defence", {"": 1, " ": 1}, rows)


def _weapons(hero: PC, book: Options) -> Grid:
    rows: list[Sequence[Cell]] = []
    for weapon in hero.weapons.values():
        reach = titled(book.weapons[weapon.gear].range) if weapon.gear else ""
        damage = damage_words(hero, book, weapon)
        rows.append([weapon.name, (weapon.trait or "").title(), reach, damage])
    title = f"Weapons, at Proficiency {hero.proficiency}" if hero.proficiency else "Weapons"
    columns = {"Name": 3, "Trait": 1, "Range": 1, "Damage": 1}
    return Grid(title, columns, rows + empty_rows(max(0, 2 - len(rows)), "", "", "", ""))


def _experiences(hero: PC) -> Grid:
    rows: list[Sequence[Cell]] = [[name, f"{bonus:+}"] for name, bonus in hero.experiences.items()]
    return Grid("Experiences", {"": 5, " ": 1}, rows + empty_rows(max(1, 3 - len(rows)), "", ""))


def _carried(hero: PC, book: Options) -> Grid:
    rows: list[Sequence[Cell]] = [["Gold", gold_words(hero.gold) if hero.gold else ""]]
    for id_, count in hero.items.items():
        rows.append([item_name(book, id_), str(count)])
    return Grid("Carried", {"": 1, " ": 1}, rows + empty_rows(max(1, 3 - len(rows)), "", ""))


class _Texts:
    def __init__(self, hero: PC, book: Options) -> None:
        self.hero, self.book = hero, book

    def _passages(self, thing: Held, label: str) -> list[Passage]:
        first, *rest = words.paragraphs(thing.ability) or [""]
        boxes = uses.most_uses(self.hero, self.book, thing)
        limit = [Marked(Boxes(min(boxes, MOST_SLOTS)), words.period(thing.ability))] if boxes else []
        bullets = [f"• {text[2:]}" if text.startswith("- ") else text for text in rest]
        return [*([(label, first)] if label else [first] * bool(first)), *bullets, *limit]

    def features(self) -> list[Rules]:
        """By where each comes from."""
        sources: dict[str, list[Passage]] = {}
        for thing in abilities.held(self.hero, self.book):
            carried = thing.kind in ("items", "consumables")
            if thing.kind != "cards" and (carried or thing.ability is not thing.entry):
                title = "Gear" if carried or thing.kind in ("weapons", "armors") else thing.entry.name
                label = _label(thing.entry, thing.ability) if title == "Gear" else thing.ability.name
                sources.setdefault(title, []).extend(self._passages(thing, label))
        return [Rules(title, passages) for title, passages in sources.items()]

    def card(self, id_: str) -> Rules:
        whole, *spells = abilities.of_entry(self.book, "cards", id_)
        card = self.book.cards[id_]
        passages = [
            *self._passages(whole, ""),
            *(p for each in spells for p in self._passages(each, each.ability.name)),
        ]
        about = [words.what_it_is(self.book, "cards", card), f"Recall\N{NO-BREAK SPACE}{card.recall}"]
        return Rules(card.name, passages, " · ".join(about + ["in the vault"] * (id_ in self.hero.vault)))


def _label(entry: Option, ability: Ability) -> str:
    return entry.name if ability is entry else f"{ability.name} ({entry.name})"
