"""The keys for what a PC has, or might be given: on their sheet, and on an option's page."""

from gmscreen.engine.cards import MORE, Offer
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.entries.catalogue import NOUNS
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.state.pc import PC

_ONE_EACH = (*abilities.OF_FEATURES, "beastforms")
_GIVING = {
    "classes": "pc edit {pc} class={id}",
    "subclasses": "pc edit {pc} subclass={id}",
    "ancestries": "pc edit {pc} ancestry={id}",
    "communities": "pc edit {pc} community={id}",
    "cards": "pc card {pc} {id}",
    "weapons": "pc equip {pc} {id}",
    "armors": "pc equip {pc} {id}",
    "items": "pc item {pc} {id}",
    "consumables": "pc item {pc} {id}",
    "beastforms": "pc beastform {pc} {id}",
}


def for_using(pc: str, thing: Held) -> list[Offer]:
    if thing.ability.roll:
        return [Offer("r", "roll for it", f"roll {pc} card={thing.id} {MORE}")]
    worth_a_key = uses.is_active(thing.ability) or thing.kind == "consumables"
    return [Offer("space", "use it", f"pc use {pc} {thing.id}")] * worth_a_key


def for_moving(book: Options, pc: str, hero: PC, card: str) -> list[Offer]:
    if book.cards[card].permanent or book.cards[card].pinned:
        return []
    if card in hero.vault:
        return [Offer("v", "recall it", f"pc recall {pc} {card}")]
    return [Offer("v", "vault it", f"pc vault {pc} {card}")] * (card in hero.loadout)


def on_its_page(book: Options, pc: str, hero: PC, kind: str, id_: str) -> list[Offer]:
    has = any((each.kind, each.source) == (kind, id_) for each in abilities.held(hero, book))
    offers = for_moving(book, pc, hero, id_) if kind == "cards" else []
    own = [each for each in uses.usable(hero, book) if (each.kind, each.source) == (kind, id_)]
    if len(own) == 1:
        offers += for_using(pc, own[0])
    else:
        for key, thing in zip("123456789", own, strict=False):
            label = f"{'roll for' if thing.ability.roll else 'use'} {thing.ability.name}"
            offers += [offer._replace(key=key, label=label) for offer in for_using(pc, thing)]
    if kind in ("items", "consumables") or not (has or (kind == "cards" and id_ in hero.vault)):
        label = f"make it {hero.name}'s {NOUNS[kind]}" if kind in _ONE_EACH else f"give it to {hero.name}"
        offers.append(Offer("g", label, _GIVING[kind].format(pc=pc, id=id_), "give-it"))
    if kind == "ancestries" and len(hero.ancestry) == 1 and id_ not in hero.ancestry:
        mixing = _GIVING[kind].format(pc=pc, id=f"{hero.ancestry[0]},{id_}")
        offers.append(Offer("m", f"mix it with {book.ancestries[hero.ancestry[0]].name}", mixing, "mix-it"))
    return offers
