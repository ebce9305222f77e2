"""The GM's reference and a blank ledger, for an evening with no laptop."""

from collections.abc import Iterable

from gmscreen.engine.paper import Band, Boxes, Dial, Grid, Rules, Sheet, Spoke, Tinted, empty_rows
from gmscreen.engine.words import listed, sentence
from gmscreen.games.daggerheart.book import paper_pages as core
from gmscreen.games.daggerheart.book.paper_pages import Cards, picked
from gmscreen.games.salt_and_thorn.content import DOMAIN_TYPES, TYPES, Content, Taboo, Type
from gmscreen.games.salt_and_thorn.library import built_in
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST, WOE_COST, WOE_MOVES
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.year import year


def sheets(campaign: Campaign, content: Content, cards: Cards) -> list[Sheet]:
    """The GM's own taboos can be of any number and length, so they follow the two sheets."""
    frames = [taboo for id_, taboo in content.taboos.items() if taboo == built_in().taboos.get(id_)]
    own = [taboo for taboo in content.taboos.values() if taboo not in frames]
    taboos = _taboos(frames, "Taboos (your own follow the ledger)" if own else "Taboos")
    reference = Sheet(core.REFERENCE, [Band(3, _rules(campaign, cards)), Band(1, [taboos])], "dense")
    homebrew = [Sheet("Your own taboos", [Band(1, [_taboos(own, "Taboos")])], "roomy")] if own else []
    return [reference, _ledger(campaign), *homebrew]


def _typed(type_: Type) -> Tinted:
    return Tinted(type_.title(), type_)


def _rules(campaign: Campaign, cards: Cards) -> list[Rules]:
    settings, charms, wishes = campaign.settings, cards["charms"], cards["wishes"]
    extra_box = "It marks 1 extra box." if settings.bargain_box == "always" else "Only boxcars mark an extra box."
    return [
        Rules(
            "Action rolls",
            [
                *core.outcomes(cards),
                core.difficulties(cards),
                ("Advantage", "Add a d6; for disadvantage, take one off. Help or an Experience costs 1 Hope."),
            ],
        ),
        Rules(
            "Fear",
            [
                "Spend 1 to cut in, make another move, spotlight another adversary or use a Fear feature.",
                core.fear_gained(cards),
            ],
        ),
        Rules(
            "Charms",
            [
                (
                    "Working",
                    f"An action roll, at Difficulty {settings.difficulty} or your own. It always marks.",
                ),
                *picked(charms, "Clean working", "Cost", "Fizzle", "Twist", "Tutelage"),
                ("Observance", "Unmet, it gives disadvantage. With no material at all, there is no working."),
            ],
        ),
        Rules(
            "The Bargain",
            [
                "After a charm's roll, a player may offer a price to turn their Fear die to 12. Add it up again: "
                f"it is now with Fear, and can still fail. {extra_box}",
                *picked(charms, "Boxcars"),
            ],
        ),
        Rules(
            f"The Reckoning: {campaign.reckoning.size} boxes",
            picked(cards["reckoning"], "Mark", "Comes due", "Overflow"),
        ),
        Rules(
            "Wishes",
            [
                f"Any PC claims one for {WISH_COST} Hope, for a charm of its type. Only one of each type can stand.",
                *picked(wishes, "Unleash", "Waive", "Sweeten", *["Finish a project"] * settings.wish_projects),
            ],
        ),
        Rules(
            "Woes",
            [
                f"Claim one for {WOE_COST} Fear. While it stands, Fear features of its type cost 1 less.",
                *((_typed(type_), _woe(type_)) for type_ in TYPES),
            ],
        ),
        Rules("Curses and Wards", [*picked(cards["conditions"], "Cursed", "Sour"), *picked(cards["wards"], "Ward")]),
        Rules(
            "The Year and the gate",
            [
                (
                    "Year",
                    f"It runs from {campaign.year.length} to the Great Reckoning at 0. A long rest or a grave taboo "
                    "ticks it. So may a claimed Woe that leaves the country worse, once a session.",
                ),
                (
                    "Gate",
                    f"The Hedge opens only at {_days_to_cross()}, and only with no box marked and no Woe standing.",
                ),
            ],
        ),
        core.damage(campaign, cards, "Stress"),
        Rules("Conditions", picked(cards["conditions"], "Hidden", "Restrained", "Vulnerable")),
    ]


def _woe(type_: Type) -> str:
    move = WOE_MOVES[type_]
    return sentence(move.text) + (f" Ends: {move.until}." if move.until else "")


def _days_to_cross() -> str:
    return listed((year.DAY_NAMES[day] for day in year.GREAT_HINGES if day != year.CROSSING_DAY), "or")


def _taboos(taboos: Iterable[Taboo], title: str) -> Grid:
    rows = [
        (Tinted(each.name + " †" * each.grave, "text"), _typed(each.type), each.trigger, each.fires, each.aversion)
        for each in sorted(taboos, key=lambda each: TYPES.index(each.type))
    ]
    columns = {"Taboo": 34, "Marks": 11, "Broken by": 44, "What follows": 52, "Averted": 49}
    note = "A breach marks 1 box. A grave one (†) marks 2, and ticks the Year. An aversion made in time cancels it all."
    return Grid(title, columns, rows, note)


def _ledger(campaign: Campaign) -> Sheet:
    track = Grid(
        "The Reckoning",
        {"Write each mark's type": 4, "Came due": 1},
        empty_rows(9, Boxes(campaign.reckoning.size, "wide"), ""),
        "The last box mints a Wish and a Woe of its type. Go on in the next row.",
    )
    standing = Grid(
        "Wishes and Woes",
        {"Type": 13, "A domain's critical": 42, "Wish": 10, "Woes": 25},
        [(_typed(type_), _domains(type_), Boxes(1, "round"), Boxes(4)) for type_ in TYPES],
    )
    debts = Grid("Debts", {"Who owes": 3, "What, and to whom": 6, "Due": 2}, empty_rows(5, "", "", ""))
    held = Grid("Curses and held breaches", {"Who": 3, "What": 5, "Until": 3}, empty_rows(5, "", "", ""))
    bands = [
        Band(2, [track, _wheel(campaign)]),
        Band(2, [standing, core.fear_track(), core.countdowns(4)]),
        Band(1, [core.party(6)]),
        Band(2, [debts, held]),
    ]
    return Sheet("The ledger", bands, "blank")


def _domains(type_: Type) -> str:
    return ", ".join(domain.title() for domain, marks in DOMAIN_TYPES.items() if marks == type_)


def _wheel(campaign: Campaign) -> Dial:
    ticks = year.calendar(campaign.year)
    days = [Spoke(name, ticks.get(day), day in year.GREAT_HINGES) for day, name in year.DAY_NAMES.items()]
    note = "Cross off each tick as it passes. The great hinges are in bold."
    return Dial("The Wheel of the Year", campaign.year.length, [*days, Spoke("Candlemas")], note)
