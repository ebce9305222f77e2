"""A PC's whole sheet. The arrows come to each thing that they have, and its keys are then on offer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gmscreen.engine.cards import MORE, Card, Offer, Stop
from gmscreen.engine.parsing import quoted
from gmscreen.engine.text import Span, StyledLine, dim, joined, labelled, plain
from gmscreen.engine.words import counted, slug, titled
from gmscreen.games.daggerheart.blocks.sheet_pages import LABEL, effect_lines, keeps_counts, number, pc_tracks
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries import option_words as words
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.entries.option_pages import DOT, reading
from gmscreen.games.daggerheart.characters.growing import advancing, boxes, dues
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.characters.kit.inventory import gold_words, kind_carried
from gmscreen.games.daggerheart.characters.numbers import differing, is_built
from gmscreen.games.daggerheart.characters.offer_picks import for_moving, for_using
from gmscreen.games.daggerheart.characters.rebuilding import number_in_words
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.fights.strikes import damage_words
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC, UNARMORED, Weapon

_LABEL, _WIDEST_NAME = 10, 26
_UPKEEP = ("card", "drop", "vault", "recall", "equip", "unequip", "item", "gold", "edit", "advance", "beastform")


class _Row(NamedTuple):
    name: str
    about: Sequence[Span] = ()
    offers: Sequence[Offer] = ()
    reads: str = ""
    """The line that opens its text."""

    def drawn(self, label: str, width: int) -> StyledLine:
        name = Span(self.name, "" if self.name.startswith(" ") else "bold", self.reads)
        about = joined(([span] for span in self.about if span.text), DOT)
        gap = Span(" " * (max(0, width - len(self.name)) + 2), "hang" * (len(self.name) <= width))
        return labelled(label, name, gap, *about, width=_LABEL)


def sheet(campaign: Campaign, content: Content, pc: str) -> Card:
    hero = campaign.party[pc]
    body, stops = _head(campaign, content, pc), list[Stop]()
    rest = effect_lines(campaign, pc)
    frames = content.frame.pages.pc_lines(campaign, content, pc)
    if is_built(hero) or hero.gold:
        body += [*rest, []]
        parts = _Parts(content, pc, hero).all()
        width = min(_WIDEST_NAME, max(len(row.name) for rows in parts.values() for row in rows))
        for label, rows in parts.items():
            for n, row in enumerate(rows):
                stops.append(Stop(len(body), [*[Offer("enter", "read it", row.reads)] * bool(row.reads), *row.offers]))
                body.append(row.drawn(label * (not n), width))
        # The arrows no longer scroll, so they must be able to reach the rest.
        stops += [Stop(len(body) + n, ()) for n, line in enumerate(frames) if plain(line)]
    else:
        body += [
            *(_typed_weapon(weapon, damage_words(hero, content, weapon)) for weapon in hero.weapons.values()),
            *rest,
        ]
    offers = [
        Offer("e", "edit", f"pc form {pc}"),
        Offer("c", "cards and gear", f"pc kit {pc} {MORE}"),
        Offer("x", "Experience", f"experience {pc} {MORE}"),
        Offer("L", "level up", f"pc level {pc}"),
        Offer("R", "retire", f"pc retire {pc} {MORE}"),
    ]
    outlasts = tuple(f"pc {verb} {pc} " for verb in _UPKEEP)
    return Card(hero.name, [*body, *frames], offers, page=True, stops=stops, outlasts=outlasts)


def _head(campaign: Campaign, content: Content, pc: str) -> list[StyledLine]:
    hero = campaign.party[pc]
    who: list[StyledLine] = [
        [words.calling(hero, content)],
        *[[words.heritage(hero, content)]] * bool(hero.ancestry or hero.community),
        *[[f"played by {hero.player}"]] * bool(hero.player),
    ]
    numbers = [
        *[f"Proficiency {hero.proficiency}"] * bool(hero.proficiency),
        f"Evasion {number(hero.evasion)}",
        f"thresholds {'/'.join(map(str, hero.thresholds or '?'))}",
        *[counted(hero.scars, "scar")] * bool(hero.scars),
        *(
            f"{word} {type_names(types)}"
            for word, types in (("resists", hero.resists), ("immune to", hero.immune))
            if types
        ),
    ]
    tracks = pc_tracks(campaign, pc)
    if not keeps_counts(campaign):
        tracks.append([dim("Hope, Stress, HP and Armor are on the player's own sheet.")])
    traits = [f"{trait.title()} {bonus:+}" for trait, bonus in hero.rolled_traits.items()]
    experiences = [f"{name} {bonus:+}" for name, bonus in hero.experiences.items()]
    lines: list[StyledLine] = [joined([*who, *([each] for each in numbers)])]
    if is_built(hero):
        spellcast = abilities.spellcast_trait(hero, content)
        lines = [joined(who), [" · ".join(numbers + [f"casts with {str(spellcast).title()}"] * bool(spellcast))]]
    return [*lines, joined(tracks, "  "), *[[" · ".join(traits + experiences)]] * bool(traits or experiences)]


def _typed_weapon(weapon: Weapon, damage: str) -> StyledLine:
    trait = dim(f"  {(weapon.trait or '').title()}")
    return labelled("Weapon", f"{weapon.name}  ", Span(damage, "bold"), trait, width=LABEL)


class _Parts:
    def __init__(self, content: Content, pc: str, hero: PC) -> None:
        self.book, self.pc, self.hero = content, pc, hero
        self.at_hand = list(uses.at_hand(hero, content).values())

    def all(self) -> dict[str, list[_Row]]:
        features = (each for each in self.at_hand if each.kind in abilities.OF_FEATURES)
        return {
            "To choose": list(self._due()),
            "Entered": list(self._entered()),
            "Beastform": list(self._beastform()),
            "Weapons": list(self._weapons()),
            "Armor": list(self._armor()),
            "Loadout": [row for id_ in self.hero.loadout for row in self._card(id_)],
            "Vault": [row for id_ in self.hero.vault for row in self._card(id_)],
            "Features": [self._feature(each, source=True) for each in features],
            "Advanced": list(self._advancements()),
            "Items": list(self._items()),
            "Gold": [
                _Row(
                    gold_words(self.hero.gold).capitalize(),
                    offers=[Offer("g", "change it", f"pc gold {self.pc} {MORE}")],
                )
            ],
        }

    def _terms(self, thing: Held) -> list[Span]:
        spent = uses.uses_left(self.hero, self.book, thing) == 0
        left = Span(uses.uses_words(self.hero, self.book, thing), "ill" if spent else "")
        return [Span(uses.cost_words(thing.ability), "hope"), left]

    def _feature(self, thing: Held, source: bool = False) -> _Row:
        about = [dim(thing.entry.name if source else words.roll(thing.ability)), *self._terms(thing)]
        reads = reading(thing.kind, thing.source, slug(thing.ability.name))
        return _Row("  " * (not source) + thing.ability.name, about, for_using(self.pc, thing), reads)

    def _entry(
        self, kind: str, id_: str, about: Sequence[Span], offers: Sequence[Offer], name: str = ""
    ) -> Iterator[_Row]:
        """Its own row, and one under it for each feature that can be used."""
        entry = getattr(self.book, kind)[id_]
        things = [each for each in self.at_hand if (each.kind, each.source) == (kind, id_)]
        for whole in (each for each in things if each.ability is entry):
            about, offers = [*about, *self._terms(whole)], [*for_using(self.pc, whole), *offers]
        listed = [each for each in things if each.ability is not entry]
        listed = [each for each in listed if uses.is_active(each.ability) or kind in ("cards", "beastforms")]
        if kind in ("weapons", "armors"):
            about = [*about, *(dim(each.name) for each in entry.features if all(each is not t.ability for t in listed))]
        yield _Row(name or entry.name, about, offers, reading(kind, id_))
        yield from map(self._feature, listed)

    def _advancements(self) -> Iterator[_Row]:
        for level, taken in groupby(self.hero.advancements, key=lambda each: each.level):
            yield _Row(f"Level {level}", [dim(advancing.in_words(each, self.book)) for each in taken])

    def _due(self) -> Iterator[_Row]:
        for due in boxes.still_due(self.hero):
            offer = Offer("enter", "choose now", f"{dues.next_line(self.pc, due)} {MORE}")
            yield _Row(f"Level {due.level}", [Span(dues.in_words([due]), "accent")], [offer])

    def _entered(self) -> Iterator[_Row]:
        for name, usual in differing(self.hero).items():
            instead = number_in_words(name, usual)
            offer = Offer("b", f"change to {instead}", f"pc edit {self.pc} blank={name}", "use-the-book")
            kept = number_in_words(name, getattr(self.hero, name))
            yield _Row(kept[:1].upper() + kept[1:], [Span(f"the book gives {instead}", "accent")], [offer])

    def _beastform(self) -> Iterator[_Row]:
        if form := self.book.beastforms.get(self.hero.beastform):
            attack = self.hero.weapons.get(self.hero.beastform, Weapon("", form.damage, types=form.types))
            about = [Span(damage_words(self.hero, self.book, attack)), dim(form.trait.title()), dim(titled(form.range))]
            offers = [Offer("b", "change or leave it", f"pc beastform {self.pc} {MORE}")]
            yield from self._entry("beastforms", self.hero.beastform, about, offers)

    def _weapons(self) -> Iterator[_Row]:
        for weapon in self.hero.weapons.values():
            about = [Span(damage_words(self.hero, self.book, weapon)), dim((weapon.trait or "").title())]
            if arms := self.book.weapons.get(weapon.gear):
                offers = [Offer("-", "put it away", f"pc unequip {self.pc} {weapon.gear}")]
                yield from self._entry("weapons", weapon.gear, [*about, dim(titled(arms.range))], offers, weapon.name)
            else:
                yield _Row(weapon.name, about)

    def _armor(self) -> Iterator[_Row]:
        if armor := self.book.armors.get(self.hero.wears):
            offers = [Offer("-", "take it off", f"pc unequip {self.pc} {self.hero.wears}")]
            yield from self._entry("armors", self.hero.wears, [dim(f"base {armor.major}/{armor.severe}")], offers)
        elif self.hero.wears == UNARMORED:
            yield _Row("None", offers=[Offer("enter", "equip some", f"pc equip {self.pc} {MORE}")])

    def _card(self, id_: str) -> Iterator[_Row]:
        card = self.book.cards[id_]
        about = [dim(words.in_brief(card))]
        if id_ in self.hero.vault:
            about.append(dim("for good" if card.permanent else f"Recall Cost {card.recall}"))
        return self._entry("cards", id_, about, for_moving(self.book, self.pc, self.hero, id_))

    def _items(self) -> Iterator[_Row]:
        for id_, count in self.hero.items.items():
            kind = kind_carried(self.book, id_)
            line = f"pc item {self.pc} {id_ if kind else quoted(id_)}"
            offers = [Offer("+", "one more", f"{line} +1"), Offer("-", "one fewer", f"{line} -1")]
            about = [Span(f"{count} of them")] * (count > 1 and kind != "consumables")
            if kind in ("weapons", "armors"):
                offers.insert(0, Offer("space", "equip it", f"pc equip {self.pc} {id_}"))
                yield _Row(name_in(self.book, kind, id_), [dim("not equipped"), *about], offers, reading(kind, id_))
            elif kind:
                yield from self._entry(kind, id_, about, offers)
            else:
                yield _Row(id_, about, offers)
