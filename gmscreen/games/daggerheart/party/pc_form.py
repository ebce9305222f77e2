"""The form on which a PC is entered or changed. It writes a `pc add` or a `pc edit` line."""

import re
from collections.abc import Mapping
from functools import partial

from gmscreen.engine import kinds
from gmscreen.engine.forms import Field, Form, Part, Values, WrongField
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import Command
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.entries.options import Options
from gmscreen.games.daggerheart.characters.numbers import entered
from gmscreen.games.daggerheart.characters.rebuilding import rebuilt
from gmscreen.games.daggerheart.party.classes import name_and_class, tier_of
from gmscreen.games.daggerheart.party.party import MAY_BE_BLANK
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.games.daggerheart.state import Settings
from gmscreen.games.daggerheart.state.pc import PC

_WEAPON = ("weapon", "weapon-trait", "damage", "damage-type")
_WORKED_OUT = ("evasion", "hp", "stress", "major", "severe", "armor", "proficiency")
_HERITAGE = ("subclass", "ancestry", "community")
_TYPES = {"phy": "physical", "mag": "magic"}
_THRESHOLD = kinds.number("threshold", 1, 999)
_TRAIT_HELP = "The modifier on the sheet. A new PC shares out +2, +1, +1, 0, 0 and -1."
_WORDS: dict[str, tuple[str, str]] = {
    "name": ("Name", "Only the name is needed. The rest can wait."),
    "player": ("Player", "Who plays this PC."),
    "class": ("Class", "A few letters are enough, and a class of your own is fine."),
    "subclass": ("Subclass", "It brings its features and Spellcast trait, and its class if you leave that empty."),
    "ancestry": ("Ancestry", "For a mixed one, give two with a comma between."),
    "community": ("Community", "Where they grew up."),
    "level": ("Level", "From 1 to 10."),
    **{str(trait): (trait.title(), _TRAIT_HELP) for trait in TRAITS},
    "evasion": ("Evasion", "What an attack must meet. The class gives it, before any armor or ancestry."),
    "hp": ("HP", "How many Hit Point slots there are. The class gives the starting number."),
    "stress": ("Stress", "How many Stress slots there are."),
    "major": ("Major", "The Major damage threshold, with the PC's level already added."),
    "severe": ("Severe", "The Severe damage threshold, with the PC's level already added."),
    "armor": ("Armor", "The Armor Score, which is how many Armor Slots there are."),
    "weapon": ("Weapon", "The primary weapon. With one, the screen can roll this PC's damage."),
    "weapon-trait": ("Trait", "The trait that it attacks with."),
    "damage": ("Damage", "One die and any bonus, such as d8+2."),
    "damage-type": ("Type", "Which kind of damage it deals."),
    "proficiency": ("Proficiency", "How many damage dice are rolled. It rises at levels 2, 5 and 8."),
}


def _layout(settings: Settings) -> dict[str, list[tuple[str, ...]]]:
    """Traits and a weapon are of use wherever the screen keeps the sheets or rolls the dice."""
    sheets, rolls = settings.sheets == "screen", "screen" in (settings.sheets, settings.dice)
    parts: dict[str, list[tuple[str, ...]]] = {
        "": [("name", "player"), ("class", "subclass"), ("ancestry", "community", "level")],
        "Traits": [TRAITS[:3], TRAITS[3:]] if rolls else [],
        "Defence": [("evasion", "hp", "stress"), ("major", "severe", "armor")] if sheets else [],
        "Attack": [_WEAPON[:2], (*_WEAPON[2:], "proficiency")] if rolls else [],
    }
    return {heading: rows for heading, rows in parts.items() if rows}


def pc_form(adding: Command, settings: Settings, book: Options, pc: str = "", hero: PC | None = None) -> Form:
    """Each field is read as the line that adds a PC would read it."""
    kind = {param.name: param.kind for param in adding.params} | {"major": _THRESHOLD, "severe": _THRESHOLD}
    layout = _layout(settings)
    names = [name for rows in layout.values() for row in rows for name in row]
    sheet = {name: value for name, value in _sheet(hero, book).items() if name in names} if hero else {}
    implied = partial(_implied, hero=hero, book=book)
    # What only follows from the rest is left blank, so that it goes on following.
    usual = implied(sheet)
    texts = {name: text for name, value in sheet.items() if (text := _shown(name, value)) != usual.get(name)}
    texts |= {name: str(sheet[name]) for name in ("class", *_WORKED_OUT) if name in sheet}

    def field(name: str) -> Field:
        label, help = _WORDS[name]
        text = texts.get(name, "")
        return Field(name, label, kind[name], help, text, required=name == "name", typed_only=name in _WORKED_OUT)

    parts = [Part(heading, [[field(name) for name in row] for row in rows]) for heading, rows in layout.items()]
    if hero is None:
        return Form("A new PC", parts, partial(_adding, book), "add the PC", implied)
    return Form(f"{hero.name}'s sheet", parts, partial(_editing, pc, hero, sheet), "save", implied)


def _numbers(hero: PC) -> dict[str, object]:
    major, severe = hero.thresholds or (None, None)
    return {name: getattr(hero, name, None) for name in _WORKED_OUT} | {"major": major, "severe": severe}


def _sheet(hero: PC, book: Options) -> Values:
    own = entered(hero, book)
    own_fields = {*own, *(("major", "severe") if "thresholds" in own else ())}
    values: dict[str, object] = {
        **{"name": hero.name, "player": hero.player, "class": hero.class_, "level": hero.level},
        **{name: getattr(hero, name) for name in _HERITAGE},
        **{trait: hero.traits.get(trait, 0) for trait in TRAITS},
        **{name: number for name, number in _numbers(hero).items() if name in own_fields},
    }
    if weapon := next(iter(hero.weapons.values()), None):
        values |= zip(_WEAPON, (weapon.name, weapon.trait, weapon.damage, weapon.types), strict=True)
    return {name: value for name, value in values.items() if value not in (None, "", ())}


def _shown(name: str, value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(_TYPES.get(each, str(each)) for each in value)
    return f"{value:+}" if name in TRAITS and value else str(value)


def _implied(typed: Values, hero: PC | None, book: Options) -> Mapping[str, str]:
    texts: dict[str, str] = {"level": "1"} | dict.fromkeys(map(str, TRAITS), "0")
    if hero is None and (after_the_name := name_and_class(typed.get("name", ""), book.classes)[1]):
        texts["class"] = after_the_name
    if "subclass" in typed:
        texts.setdefault("class", book.subclasses[typed["subclass"]].class_)
    chosen = {"class_": typed.get("class", texts.get("class", "")), "level": typed.get("level", 1)}
    chosen |= {name: typed.get(name, MAY_BE_BLANK[name]) for name in _HERITAGE}
    left_blank = rebuilt(hero or PC(""), book, chosen | dict.fromkeys(entered(hero, book) if hero else ()))
    texts |= {name: str(number) for name, number in _numbers(left_blank).items() if number is not None}
    if "weapon" in typed:
        texts["damage-type"] = _TYPES["phy"]
        texts.setdefault("proficiency", str(tier_of(left_blank.level)))
    return texts


def _options(values: Values) -> dict[str, object]:
    """The fields as a line's options. Those that go together must be filled in together."""
    options = dict(values)
    major, severe = options.pop("major", None), options.pop("severe", None)
    if bool(major) != bool(severe):
        raise WrongField("severe" if major else "major", "Give both thresholds, or neither.")
    if major and severe < major:
        raise WrongField("severe", f"It cannot be lower than the Major threshold, {major}.")
    if "weapon" not in options and options.keys() & _WEAPON:
        raise WrongField("weapon", "The weapon needs a name. To have none, empty its other fields too.")
    if "weapon" in options and "damage" not in options:
        raise WrongField("damage", "The weapon needs its damage, such as d8+2.")
    return options | ({"thresholds": f"{major}/{severe}"} if major else {})


def _word(value: object) -> str:
    text = ",".join(value) if isinstance(value, tuple) else str(value)
    # A nickname's own quotes would not survive being quoted again.
    bare = re.fullmatch(r'[\w+/,-]+|[^"“”=]+(["“][^"“”=]*["”][^"“”=]*)+|["“][^"“”=]*["”][^"“”=]+', text)
    return text if bare else quoted(text)


def _line(start: str, options: Mapping[str, object]) -> str:
    return " ".join([start, *(f"{name}={_word(value)}" for name, value in options.items())])


def _adding(book: Options, values: Values) -> str:
    options, usual = _options(values), _sheet(PC(""), book)
    name = options.pop("name")
    given = {key: value for key, value in options.items() if value != usual.get(key)}
    return _line(f"pc add {_word(name)}", given)


def _editing(pc: str, hero: PC, sheet: Values, values: Values) -> str:
    was, now = _options(sheet), _options(values)
    sent = {name for name in {*was, *now} if was.get(name) != now.get(name)}
    # A weapon keeps the parts that are not sent, which its player may have changed meanwhile.
    replaced = "weapon" in sent or any(name in was and name not in now for name in _WEAPON)
    sent |= {*_WEAPON} if replaced else {"weapon"} if sent & {*_WEAPON} else set()
    options = {name: value for name, value in now.items() if name in sent}
    if "weapon" in was and replaced:
        first, *others = hero.weapons
        if slug(str(now.get("weapon", ""))) in others:
            raise WrongField("weapon", f"{hero.name} has another weapon of that name.")
        options["drop"] = first
    if blank := tuple(name for name in MAY_BE_BLANK if name in was and name not in now):
        options["blank"] = blank
        # Naming the class again lets it fill in what was emptied.
        options |= {"class": now["class"]} if "class" in now and "evasion" in blank else {}
    return _line(f"pc edit {pc}", options) if options else ""
