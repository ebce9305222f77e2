"""The lines that make a PC from the book, and choose what each level brings."""

from collections.abc import Iterable
from typing import Any, cast

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Offer
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option, optional
from gmscreen.engine.words import counted, listed, slug, titled
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.entries import option_picks
from gmscreen.games.daggerheart.characters.entries.option_picks import entries
from gmscreen.games.daggerheart.characters.growing import advancing, boxes, building, dues
from gmscreen.games.daggerheart.characters.kit import kit_picks
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.pc import PC, Advance

GROWING = Topic("The party")
_BESIDES = {
    "done": "it is all on the sheet already",
    "missed": "choose for every level with nothing recorded",
}


def _hero(context: picks.Context) -> PC:
    return context.campaign.party.get(context.args.get("pc", ""), PC(""))


def _whats(context: picks.Context) -> Iterable[Choice]:
    hero = _hero(context)
    for what, box in boxes.BOXES.items():
        why, left = boxes.why_closed(hero, what), len(boxes.empty_boxes(hero, what, boxes.next_advancement(hero).level))
        detail = "not now" if why else "takes both" if box.takes > 1 else f"{counted(left, 'box', 'boxes')} left"
        label = box.words[0].upper() + box.words[1:]
        yield Choice(what, label, detail, "dim" * bool(why), about=[why] * bool(why), rank=2 * bool(why))
    yield from (Choice(id_, words.capitalize(), rank=1) for id_, words in _BESIDES.items())


def _legal_first(choices: Iterable[Choice], legal: Iterable[str]) -> list[Choice]:
    allowed = {*legal}
    return [each if each.id in allowed else each._replace(rank=1, style="dim") for each in choices]


def _spent_on(context: picks.Context) -> list[Choice]:
    """For the first thing named, or once that is given, for the second."""
    hero, book, first = _hero(context), context.content, context.args.get("first")
    level = boxes.next_advancement(hero).level
    match context.args.get("what"), first:
        case "traits", _:
            traits = (Choice(id_, id_.title(), f"{hero.traits.get(id_, 0):+}") for id_ in picks.TRAITS if id_ != first)
            return _legal_first(traits, boxes.unmarked_traits(hero, level))
        case "experiences", _:
            return [
                Choice(slug(name), name, f"{n:+}", value=name) for name, n in hero.experiences.items() if name != first
            ]
        case "card", None:
            return _legal_first(kit_picks.NEW_CARD.choices(context), boxes.extra_cards(hero, book, level))
        case "subclass", None:
            return _legal_first(
                (Choice(id_, titled(id_)) for id_ in abilities.subclasses(hero)), boxes.unfinished_subclasses(hero)
            )
        case "multiclass", None:
            others = {id_: book.subclasses[id_] for id_ in boxes.second_classes(hero, book)}
            return [Choice(id_, each.name, titled(each.class_), about=[each.text]) for id_, each in others.items()]
        case "multiclass", str():
            domains = book.classes[book.subclasses[first].class_].domains
            return _legal_first((Choice(id_, titled(id_)) for id_ in domains), boxes.second_classes(hero, book)[first])
    return []


def _needs(count: int, context: picks.Context) -> bool:
    hero, what = _hero(context), context.args.get("what", "")
    on_paper = {"card": not hero.cards, "subclass": len(abilities.subclasses(hero)) < 2}
    return what in boxes.BOXES and boxes.BOXES[what].names >= count and not on_paper.get(what)


def _benefits(context: picks.Context) -> list[Choice]:
    args = context.args
    return [*kit_picks.BENEFITS.choices(context._replace(args={"card": args.get("first", "")}))] * (
        args.get("what") == "card"
    )


_NOTHING = "That advancement needs nothing more."


@GROWING.command(
    "pc advance",
    "Choose one of a new level's advancements",
    arg("pc", picks.PC),
    arg("what", Pick("advancement", _whats)),
    optional("first", Pick("choice", _spent_on, _NOTHING), ask=lambda context: _needs(1, context)),
    optional(
        "second",
        Pick("second choice", lambda context: _spent_on(context) if "first" in context.args else (), _NOTHING),
        ask=lambda context: _needs(2, context),
    ),
    option(
        "choose", Pick("benefit", _benefits, "There is nothing to choose.").several(), "which of a card's benefits"
    )._replace(ask=lambda context: bool(_benefits(context))),
)
def advance(move: Move, pc: str, what: str, first: str = "", second: str = "", choose: tuple[str, ...] = ()) -> None:
    if what in ("done", "missed"):
        advancing.recount(move, pc, missed=what == "missed")
    else:
        advancing.advance(move, pc, cast("Advance", what), [*filter(None, (first, second))], choose)


def _starting(kind: str, slot: str = "") -> Pick:
    noun = f"{slot} weapon" if slot else "armor"
    return Pick(noun, entries(kind, lambda gear: gear.tier == 1 and getattr(gear, "slot", "") == slot))


_PLAN = (
    option("subclass", option_picks.SUBCLASS, "their subclass, which gives the class"),
    option("ancestry", option_picks.ANCESTRY, "their ancestry, or two for a mixed one"),
    option("community", option_picks.COMMUNITY, "their community"),
    *(option(trait, kinds.number("trait", -1, 2), f"their {trait.title()}") for trait in picks.TRAITS),
    option("primary", _starting("weapons", "primary"), "their primary weapon"),
    option("secondary", _starting("weapons", "secondary"), "a secondary weapon"),
    option("wears", _starting("armors"), "their armor"),
    option("potion", Pick("potion", entries("consumables", lambda each: each.starting)), "their potion"),
    option("keepsake", kinds.name("item"), "their class's item"),
    option("experience", kinds.name("Experience"), "an Experience"),
    option("second-experience", kinds.name("Experience"), "another Experience"),
    option(
        "cards",
        Pick("card", entries("cards", lambda each: each.level == 1)).several(),
        "their domain cards",
    ),
)


@GROWING.command("pc build", "Make all of a PC's level 1 choices, as a phone does", arg("pc", picks.PC), *_PLAN)
def build(move: Move, pc: str, secondary: str = "", keepsake: str = "", **given: Any) -> None:
    if missing := [each.help for each in _PLAN if each.keyword not in (*given, "secondary", "keepsake")]:
        raise Refused(f"It still needs {listed(missing, most=3)}.")
    traits = {trait: given.pop(trait) for trait in picks.TRAITS}
    weapons = [*filter(None, (given.pop("primary"), secondary))]
    names = (given.pop("experience"), given.pop("second_experience"))
    building.build(
        move, pc, building.Plan(traits=traits, weapons=weapons, keepsake=keepsake, experiences=names, **given)
    )


def offer(move: Move, before: Campaign) -> Offer | None:
    """After a level is gained or chosen for: the next thing that this PC, or else another, has to choose."""
    party = move.campaign.party
    moved = [pc for pc, hero in party.items() if pc in before.party and hero.due != before.party[pc].due]
    waiting = (pc for pc in (*moved, *party) if moved and not party[pc].away and boxes.still_due(party[pc]))
    if not (pc := next(waiting, "")):
        return None
    name, due = party[pc].name, boxes.still_due(party[pc])[0]
    later = f"choose an advancement for {name}" if due.advancements else f"choose {name}'s new domain card"
    label = f"name {name}'s new Experience" if due.experiences else later
    return Offer("=", label, f"{dues.next_line(pc, due)} {MORE}", "choose")
