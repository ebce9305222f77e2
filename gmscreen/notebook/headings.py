"""What a heading, a folder's name or a tag says that the things under it are."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gmscreen.engine.words import slug
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import TITLES, Section


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_MANY: dict[Section, frozenset[str]] = {
    "people": _set("npcs people characters persons cast personae villains allies antagonists villagers townsfolk"),
    "places": _set("places locations locales sites landmarks settlements towns villages rooms areas"),
    "secrets": _set("secrets clues revelations discoveries"),
    "scenes": _set("scenes encounters beats situations"),
    "tables": _set("tables table"),
}
_ONE: dict[Section, frozenset[str]] = {
    "tonight": _set("tonight start opening opener intro kickoff"),
    "people": _set("npc person character villain"),
    "places": _set("place location locale landmark settlement"),
    "secrets": _set("secret clue"),
    "scenes": _set("scene encounter"),
}
_PHRASES: dict[str, Section] = {
    r"strong (start|open)|cold open|hot start|opening (scene|narration|hook)$": "tonight",
    r"^(session|starting) (start|scene)$": "tonight",
    r"^session (zero|0+)$": "session-zero",
    r"non ?player|^whos who$|^who (they|the \w+) (\w+ )?meet$": "people",
    r"(points?|places) of interest|^where they (\w+ )?go$": "places",
    r"^random encounters$": "tables",
    r"^set pieces$|^what (might|could|may) happen$": "scenes",
}
_FILLER = _set(
    "a an the and or of my our some step part create outline define develop choose list prepare write important key "
    "main major minor notable relevant potential possible planned likely fantastic fantastical interesting new other "
    "random roll rollable dice ten tonights dramatis supporting recurring story plot optional extra i ii iii iv v vi "
    "vii viii"
)
_THE_PLAYERS = re.compile(r"(?<!non )\b(players?|pcs?|party|heroes|review)\b")
_TAIL = re.compile(r" (?:in|at|for|to|of|on|they|we|you|that|who|around|near|about|from|present|met|involved)\b.*")
_OTHER = _set("loot treasure rewards items monsters adversaries enemies recap notes summary music todo pcs players log")
_GROUPS = _set(
    "crew folk family household gang guild cult council court staff others locals guards nobles friends foes rivals "
    "enemies faction factions servants residents regulars neutral friendly hostile minor major optional"
)
_ACT = re.compile(r"(act|part|chapter|day) \w+$")
_FIELDS = _set(
    "voice wants want goal goals motive motivation motivations appearance look looks description personality role "
    "secret secrets notes note stats quirk quirks trait traits age race ancestry class job occupation knows fears "
    "background history relationships aloud aspects features details sights sounds smells encounter setup outcome "
    "stakes trigger if when gm npcs location loot treasure difficulty tactics mannerisms quote hook hooks status"
)


def key_of(words: str) -> str:
    """What the GM's word on it is kept under."""
    return slug(bare(words))


def section_named(words: str, read_as: Mapping[str, str] = {}) -> Section | None:
    """The GM has the last word. It is "notes" only where they have said that it is nothing special."""
    said = read_as.get(key_of(words)) if read_as else None
    return next((section for section in TITLES if section == said), None) or plainly(words) or _loosely(words)


def _words(heading: str) -> str:
    text = re.sub(r"\(.*?\)|['’]|:\w+:", "", bare(heading).lower())
    return " ".join(re.findall(r"[^\W\d_]+|[0-9]+", text))


@lru_cache(maxsize=4096)
def plainly(heading: str) -> Section | None:
    """By a heading that says nothing else, and so could be nobody's name."""
    text = _words(heading)
    if found := next((section for phrase, section in _PHRASES.items() if re.search(phrase, text)), None):
        return found
    words = [word for word in text.split() if word not in _FILLER and not word.isdigit()]
    kinds = [next((kind for of in (_MANY, _ONE) for kind in of if word in of[kind]), None) for word in words]
    return kinds[0] if kinds and all(kinds) else None


@lru_cache(maxsize=4096)
def _loosely(heading: str) -> Section | None:
    """By its chief noun: “Village NPCs”, “Clues to find”, “Secrets and rumours”."""
    for part in re.split(r"[:/&,|]| [-–—] | and ", bare(heading).lower()):
        text = _words(part)
        *before, noun = ["", *(word for word in _TAIL.sub("", text).split() if not word.isdigit())]
        section = next((kind for kind, nouns in _MANY.items() if noun in nouns), None)
        if section == "people" and noun != "npcs" and _THE_PLAYERS.search(_words(heading).partition(noun)[0]):
            return None
        # “Secrets of the Deep” and “Session 4: Strange Places” are titles.
        titled = re.search("secrets of|table of|the table", text) or re.match(r"(session|episode) \d", _words(heading))
        if section and (plainly(part) or not titled) and len(before) < 5:
            return section
    return None


def one_of(heading: str) -> tuple[Section, str] | None:
    """For a heading such as “Scene 2: The wake”, its section and what comes before the name."""
    found = re.match(r"\W*(\w+)(?: #?\w{1,5})? ?(?::|\.| [-–—]) +(?=\S)", heading)
    word = found[1].lower() if found and "*" not in found[0] else ""
    named: tuple[Section, ...] = ("people", "places", "scenes")
    return next(((kind, found[0]) for kind in named if found and word in _ONE[kind]), None)


def is_other(heading: str) -> bool:
    """Whether it heads something that we have no section for."""
    return bool(_OTHER.intersection(_words(heading).split()[-1:]) or _THE_PLAYERS.match(_words(heading)))


def is_group(heading: str, section: Section) -> bool:
    text = _words(heading)
    if section_named(heading) == section and not _ONE.get(section, frozenset()).intersection(text.split()):
        return True
    return bool(_GROUPS.intersection(text.split()[-1:]) if section == "people" else _ACT.match(text))


def is_field(name: str) -> bool:
    """Whether it labels a part of one entry, as “Voice” and “Read aloud” do."""
    words = _words(name).split()
    return bool(words) and (words[0] in ("if", "when", "what", "gm") or (len(words) < 3 and words[-1] in _FIELDS))
