"""Pick lists of what a PC can use, and can roll with."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gmscreen.engine.kinds import Choice, Context, Pick
from gmscreen.engine.text import Reading
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.characters.abilities import Held
from gmscreen.games.daggerheart.characters.kit import uses
from gmscreen.games.daggerheart.creatures import fighting
from gmscreen.games.daggerheart.state.pc import PC

_NOT_THEIRS = 3
"""The rank of the rest of the book, which answers to its name so that a refusal can say what is lacking."""


def _hero_of(context: picks.Context) -> PC | None:
    return context.campaign.party.get(context.args.get("pc") or context.selected.get("pc", ""))


def _cards_first(context: picks.Context, hero: PC) -> list[Held]:
    return sorted(uses.at_hand(hero, context.content).values(), key=lambda each: each.kind != "cards")


def _row(context: picks.Context, hero: PC, thing: Held) -> Choice:
    ability, terms = thing.ability, uses.terms(hero, context.content, thing)
    source = thing.entry.name * (ability is not thing.entry)
    style = "dim" if uses.why_not_now(hero, context.content, thing) else ""
    return Choice(
        thing.id, ability.name, terms or source, style, about=[Reading(each) for each in (source, ability.text) if each]
    )


class _Usable(Pick):
    """It lists what `listed` picks out. It also takes whatever else they have, and any entry of these `kinds`."""

    def __init__(self, noun: str, listed: Callable[[PC, Held], object], none: str, kinds: Sequence[str] = ()) -> None:
        def choices(context: picks.Context) -> Iterable[Choice]:
            if hero := _hero_of(context):
                yield from (_row(context, hero, each) for each in _cards_first(context, hero) if listed(hero, each))

        super().__init__(noun, choices, none)
        self._kinds = kinds

    def values(self, context: Context[Any, Any]) -> list[Choice]:
        book, hero = context.content, _hero_of(context) or PC("")
        ranks = [
            (1, uses.at_hand(hero, book)),
            (2, uses.of_entries(book, "cards", hero.vault)),
            *((_NOT_THEIRS, uses.of_entries(book, kind, getattr(book, kind))) for kind in self._kinds),
        ]
        found = {choice.id: choice for choice in self.choices(context)}
        for rank, things in ranks:
            for id_, thing in things.items():
                found.setdefault(id_, Choice(id_, thing.ability.name, rank=rank))
        return list(found.values())

    def what_would_work(self, choices: Sequence[Choice]) -> str:
        return super().what_would_work([choice for choice in choices if not choice.rank])


def _worth_using(hero: PC, thing: Held) -> bool:
    return not uses.is_a_grimoire(thing) and (uses.is_active(thing.ability) or thing.kind in uses.USED_WHOLE)


USABLE = _Usable(
    "card, feature or item",
    _worth_using,
    "They have none to use. Give them a class, a card or an item on their sheet.",
    uses.USED_WHOLE,
)
SPENT = _Usable(USABLE.noun, uses.spent, "They have used nothing that has a limit.")


def _rolls(hero: PC, thing: Held) -> bool:
    return bool(thing.ability.roll) or (thing.kind == "cards" and not uses.is_a_grimoire(thing))


ROLLABLE = _Usable(
    "card, spell or feature",
    _rolls,
    "They have none to roll with. Give them a card on their sheet.",
    uses.USED_WHOLE,
)
_OTHER_WORDS = [
    "adv",
    "anyway",
    "card",
    "crit",
    "dc",
    "dice",
    "dis",
    "domain",
    "exp",
    "help",
    "luck",
    "on",
    "reaction",
    "said",
    "trait",
    "vs",
    "weapon",
]


def has_any_to_roll(context: picks.Context) -> bool:
    return any(ROLLABLE.choices(context))


def card_rows(context: picks.Context, attacks: bool) -> Iterable[Choice]:
    """Those that have a roll, each as the words that a line needs. None takes the place of an option being typed."""
    hero, query, foe = _hero_of(context), context.query.lower(), context.selected.get("foe", "")
    if not hero or "card" in context.args or (query and any(word.startswith(query) for word in _OTHER_WORDS)):
        return
    if query and not query[0].isalpha():
        return
    aims = not attacks and "on" not in context.args and foe in fighting(context.campaign, context.content)
    for thing in _cards_first(context, hero):
        if thing.ability.attack if attacks else thing.ability.roll:
            row = _row(context, hero, thing)._replace(id=f"card={thing.id}")
            if aims and thing.ability.attack and not thing.ability.difficulty:
                row = row._replace(id=f"{row.id} on={foe}", label=f"{row.label} on {context.campaign.foes[foe].name}")
            yield row
