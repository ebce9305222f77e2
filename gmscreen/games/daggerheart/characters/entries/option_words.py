"""The numbers of the book's options in words, as the pages, the sheet and paper all give them."""

from gmscreen.engine.words import listed, titled
from gmscreen.games.daggerheart.characters.abilities import subclasses
from gmscreen.games.daggerheart.characters.entries.catalogue import NOUNS, name_in
from gmscreen.games.daggerheart.characters.entries.options import (
    Ability,
    Armor,
    Arms,
    Beastform,
    Class,
    Community,
    DomainCard,
    Item,
    Option,
    Options,
    Subclass,
)
from gmscreen.games.daggerheart.characters.kit.uses import cost_words
from gmscreen.games.daggerheart.fights.damage import type_names
from gmscreen.games.daggerheart.state.pc import PC


def calling(hero: PC, book: Options) -> str:
    """As in “Level 5 Ranger (Wayfinder) and Guardian (Stalwart)”."""
    classes = {hero.class_: ""}
    for id_ in subclasses(hero):
        subclass = book.subclasses[id_]
        classes[hero.class_ if id_ == hero.subclass else subclass.class_] = f" ({subclass.name})"
    names = ((name_in(book, "classes", id_) + subclass).strip() for id_, subclass in classes.items())
    return f"Level {hero.level} {listed(names)}".strip()


def heritage(hero: PC, book: Options) -> str:
    """As in “Wildborne Elf and Faun”."""
    ancestry = listed(name_in(book, "ancestries", id_) for id_ in hero.ancestry)
    return f"{name_in(book, 'communities', hero.community)} {ancestry}".strip()


def period(ability: Ability) -> str:
    return f"per {(ability.per or '').replace('-', ' ')}"


def limit(ability: Ability) -> str:
    times = {1: "once", 2: "twice"}.get(ability.uses, f"{ability.uses} times")
    return f"{times} {period(ability)}" if ability.per else ""


def roll(ability: Ability) -> str:
    if not ability.roll:
        return ""
    name = "Weapon attack" if ability.roll == "weapon" else f"{ability.roll.title()} Roll"
    return f"{name} ({ability.difficulty})" if ability.difficulty else name


def terms(ability: Ability) -> list[str]:
    """What using it takes."""
    return [words for words in (roll(ability), cost_words(ability), limit(ability)) if words]


def paragraphs(ability: Ability) -> list[str]:
    return [paragraph for paragraph in ability.text.splitlines() if paragraph.strip()]


def what_it_is(book: Options, kind: str, entry: Option) -> str:
    match entry:
        case Subclass():
            return f"{name_in(book, 'classes', entry.class_)} subclass"
        case DomainCard():
            return f"Level {entry.level} {entry.domain.title()} {entry.type}"
        case Arms():
            return f"Tier {entry.tier} {entry.slot} {'magic ' * entry.magic}weapon"
        case Armor() | Beastform():
            return f"Tier {entry.tier} {NOUNS[kind]}"
    return NOUNS[kind].title()


def numbers(entry: Option) -> list[tuple[str, str]]:
    """Each is a label, which may be empty, and its value."""
    match entry:
        case Class():
            return [("Evasion", str(entry.evasion)), ("HP", str(entry.hp))]
        case Subclass() if entry.spellcast:
            return [("Spellcast trait", entry.spellcast.title())]
        case DomainCard():
            return [("Recall Cost", str(entry.recall))]
        case Arms():
            hands = "one-handed" if entry.hands == 1 else "two-handed"
            return [*_attack(entry, "phy or mag" if entry.either_type else type_names(entry.types)), ("", hands)]
        case Armor():
            return [("Base thresholds", f"{entry.major}/{entry.severe}"), ("Armor Score", str(entry.score))]
        case Beastform():
            bonuses = [(titled(number), f"{amount:+}") for number, amount in entry.bonus.items()]
            return [*bonuses, *_attack(entry, type_names(entry.types))]
        case Item() if entry.number:
            return [("Loot roll", str(entry.number))]
    return []


def table_row(entry: Option) -> str:
    """What its row in the book's table says."""
    pairs = numbers(entry) if isinstance(entry, Arms | Armor | Beastform) else []
    # Its attack says the most about it, and has no label.
    return ", ".join(f"{label} {value}".strip() for label, value in sorted(pairs, key=lambda pair: bool(pair[0])))


def in_brief(entry: Option) -> str:
    """What stands beside its name in a list."""
    match entry:
        case DomainCard():
            return f"{entry.domain.title()} {entry.level}"
        case Arms():
            return f"tier {entry.tier} {entry.slot}"
        case Armor():
            return f"tier {entry.tier} armor"
        case Beastform():
            return f"tier {entry.tier}"
    return ""


def _attack(entry: Arms | Beastform, types: str) -> list[tuple[str, str]]:
    return [("", entry.trait.title()), ("", titled(entry.range)), ("", f"{entry.damage} {types}")]


def lists(entry: Option) -> dict[str, str]:
    """Whatever else the book lists of it, by label."""
    rows: dict[str, str] = {}
    match entry:
        case Class():
            rows = {
                "Domains": listed(map(str.title, entry.domains)),
                "Starts with": listed((item[:1].lower() + item[1:] for item in entry.items), "or"),
                "Suggested": ", ".join(f"{trait.title()} {bonus:+}" for trait, bonus in entry.traits.items()),
            }
        case Community():
            rows = {"Often": ", ".join(entry.adjectives)}
        case Beastform():
            rows = {"Such as": ", ".join(entry.examples), "Advantage": ", ".join(entry.advantage_on)}
    return {label: text for label, text in rows.items() if text}
