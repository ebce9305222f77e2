"""A traveller's sheet, as a page."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import StyledLine, heading, labelled
from gmscreen.engine.words import counted, titled
from gmscreen.games.hedge import travellers
from gmscreen.games.hedge.state import ATTRIBUTES, SKILLS, Campaign, Trait, Traveller

_COLUMNS = ("Mental", "Physical", "Social")


def _rows(rows: dict[str, list[str]]) -> list[StyledLine]:
    return [labelled(label, ", ".join(words), width=12) for label, words in rows.items() if words]


def _dots(traveller: Traveller, traits: Sequence[Trait]) -> dict[str, list[str]]:
    """The traits come in three equal runs, as on a printed sheet."""
    run = len(traits) // len(_COLUMNS)
    return {
        column: [f"{titled(each)} {dots}" for each in traits[n * run : (n + 1) * run] if (dots := traveller.dots(each))]
        for n, column in enumerate(_COLUMNS)
    }


def page(campaign: Campaign, pc: str) -> Card:
    traveller, track = campaign.party[pc], campaign.track(pc)
    slowed = "Initiative" if campaign.edition == 2 else "Initiative and Speed"
    kind, *vitals = travellers.vitals(traveller)
    vitals += [f"Glamour {traveller.glamour}"] * (kind != "mortal" or bool(traveller.glamour))
    standing = {
        "Health": [
            counted(track.boxes, "box", "boxes"),
            *[track.wounds] * bool(track.marked),
            *[track.plight] * bool(track.plight),
            *[f"{track.penalty} to their pools and {slowed}"] * bool(track.penalty and not track.down),
        ],
        "Defense": [str(travellers.defense(campaign, pc).value), f"armour {campaign.body(pc).armor}"],
        **campaign.sheet_rows(pc),
    }
    skills = _rows({**_dots(traveller, SKILLS), "Specialties": [*map(titled, traveller.specialties)]})
    body: list[StyledLine] = [[", ".join(vitals)], *_rows(standing)]
    body += [[], heading("Attributes"), *_rows(_dots(traveller, ATTRIBUTES))]
    body += [[], heading("Skills"), *(skills or [["None are entered yet."]])]
    offers = [Offer("e", "edit", f"pc edit {pc} {MORE}"), Offer("X", "remove", f"pc remove {pc}")]
    return Card(f"{traveller.name}, {kind}", body, offers, page=True)
