"""Lines for who is at the table, and for its scenes, sessions and settings."""

from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import Card
from gmscreen.engine.facts import SessionBegan
from gmscreen.engine.kinds import Choice, Kind, Pick
from gmscreen.engine.move import Count, Refused
from gmscreen.engine.registry import Topic, arg, offer_renaming, option
from gmscreen.engine.words import counted, slug, titled
from gmscreen.games.hedge import picks, sheet_page, travellers
from gmscreen.games.hedge.state import ATTRIBUTES, FULL_INTEGRITY, KINDS, MOST_TRAVELLERS, SKILLS, C, Play, next_scene

PARTY = Topic("Travellers")
ADDING_HINT = "A name is enough. Or: Ash speed=9 initiative=5 wyrd=2 clarity=6/6, or Bram kind=mortal"


def _read_specialties(text: str) -> tuple[str, ...]:
    names = [] if text.lower() == "none" else text.split(",")[: picks.MOST_IN_A_LIST]
    return tuple(dict.fromkeys(slug(kinds.read_name(name)) for name in names))


SHEET = (
    option("kind", kinds.one_of("kind", KINDS), "changeling, mortal or other"),
    option("speed", kinds.number("Speed", 0, 999, range(7, 16)), "their Speed"),
    option("initiative", kinds.number("Initiative modifier", 0, 99, range(2, 11)), "their Initiative modifier"),
    option("wyrd", kinds.number("Wyrd", 0, 10), "their Wyrd"),
    option("clarity", picks.GAUGE, "Clarity left and its maximum"),
    option("willpower", picks.GAUGE, "Willpower left and its maximum"),
    option("glamour", kinds.number("Glamour", 0, 99), "their Glamour"),
    option("integrity", kinds.number("Integrity", 0, FULL_INTEGRITY), "a mortal's Integrity"),
    option(
        "specialties",
        Kind("Specialties", _read_specialties, kinds.plain_choices(["hedge", "none"])),
        "their Specialties",
    ),
    *(
        option(trait, kinds.number(titled(trait), 0, 10), f"dots in {titled(trait)}")
        for trait in (*ATTRIBUTES, *SKILLS)
    ),
)


@PARTY.command("pc add", "Add a traveller. A name is enough", arg("name", kinds.name()), *SHEET)
def add(move: Play[C], name: str, **sheet: Any) -> None:
    move.selected["pc"] = travellers.add(move, name, **sheet)


@PARTY.command("pc edit", "Change a traveller", arg("pc", picks.PC), *SHEET, option("name", kinds.name(), "a new name"))
def edit(move: Play[C], pc: str, **sheet: Any) -> None:
    if not sheet:
        raise Refused("Say what to change, as in wyrd=2 or clarity=4/6.")
    travellers.edit(move, pc, **sheet)


PARTY.command("pc remove", "Take a traveller off the screen", arg("pc", picks.PC))(travellers.remove)


def _count(name: str, top: int | None = None) -> None:
    @PARTY.command(name, f"Set or change {name.title()}", arg("pc", picks.PC), arg("count", kinds.COUNT))
    def count(move: Play[C], pc: str, count: Count) -> None:
        traveller = move.campaign.party[pc]
        most = top or getattr(traveller, f"max_{name}")
        if not most:
            raise Refused(f"{traveller.name} has no {name.title()}. Edit them to give them some.")
        wanted = count.applied(getattr(traveller, name), most, f"{traveller.name}'s {name.title()}")
        travellers.change(move, pc, **{name: min(wanted, most)})
        lost = f" The maximum is {most}, so the rest is lost." * (wanted > most)
        move.say(f"{traveller.name}'s {name.title()} is {min(wanted, most)}.{lost}")


_count("clarity")
_count("willpower")
_count("glamour", 99)
_count("integrity", FULL_INTEGRITY)


@PARTY.command("select", "Select a traveller", arg("pc", picks.PC), query=True)
def select(move: Play[C], pc: str) -> None:
    move.selected["pc"] = pc


@PARTY.command(
    "seat", "Select a traveller by number", arg("number", kinds.number("seat", 1, MOST_TRAVELLERS)), query=True
)
def seat(move: Play[C], number: int) -> None:
    party = list(move.campaign.party)
    if number > len(party):
        raise Refused(f"The party has {counted(len(party), 'traveller')}.")
    move.selected["pc"] = party[number - 1]


@PARTY.command("sheet", "Read a traveller's sheet", arg("pc", picks.PC), query=True)
def sheet(move: Play[C], pc: str) -> Card:
    move.selected["pc"] = pc
    return sheet_page.page(move.campaign, pc)


TIME = Topic("Scenes and settings")
DICE_CHOICES = [
    Choice("screen", "The screen", "it rolls, and shows the dice"),
    Choice("players", "The players", "you type their successes"),
]


TIME.command("scene", "Begin the next scene")(next_scene)


@TIME.command("session", "Begin the next session")
def session(move: Play[C]) -> None:
    move.update(session=move.campaign.session + 1, scene=1, story=move.campaign.story.unnamed())
    move.record(SessionBegan(move.campaign.session))


@TIME.command("set dice", "Who rolls the travellers' dice", arg("roller", Pick("roller", kinds.fixed(DICE_CHOICES))))
def set_dice(move: Play[C], roller: str) -> None:
    move.update(dice=roller)
    move.say(f"The travellers' dice are rolled by the {roller}.")


offer_renaming(TIME)
