"""The pick lists that the frame's lines share."""

from collections.abc import Iterable, Sequence
from typing import get_args
from zlib import crc32

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.registry import Command, Param, option
from gmscreen.engine.words import titled
from gmscreen.games.daggerheart.characters import abilities
from gmscreen.games.daggerheart.characters.entries.options import Domain
from gmscreen.games.daggerheart.picks import TARGETS, selected_first
from gmscreen.games.salt_and_thorn.content import DOMAIN_TYPES, TYPES, Charm, Content
from gmscreen.games.salt_and_thorn.state import Campaign
from gmscreen.games.salt_and_thorn.taboos.taboos import knowing
from gmscreen.games.salt_and_thorn.year import year

Context = kinds.Context[Campaign, Content]


def swapped(command: Command, *params: Param) -> Command:
    """A core command, with other pick lists for some of its parameters."""
    by_name = {param.name: param for param in params}
    return command._replace(params=tuple(by_name.get(param.name, param) for param in command.params))


def charm_choice(id_: str, charm: Charm, detail: str) -> Choice:
    return Choice(id_, charm.name, f"{charm.type.title()} · {detail}", charm.type)


def _charms(context: Context) -> Iterable[Choice]:
    """The PC's own, their last first, and then the rest."""
    hero = context.campaign.party[context.args["pc"]]
    choices = []
    for id_, charm in context.content.charms.items():
        faces = hero.charms[id_].faces if id_ in hero.charms else ()
        known = charm_choice(id_, charm, "both" if len(faces) > 1 else titled("".join(faces)))
        usual = faces[0] if len(faces) == 1 else charm.folk_known
        known = known._replace(about=[charm.face(usual).text])
        choices.append(known if faces else Choice(id_, charm.name, "not learned", "dim", rank=1))
    return selected_first(choices, hero.last_charm)


def _taboos(context: Context) -> Iterable[Choice]:
    for id_, taboo in context.content.taboos.items():
        state = knowing(context.campaign, id_)
        detail = f"{taboo.type.title()} {taboo.marks}" + ("" if state == "hidden" else f" · {state}")
        yield Choice(id_, taboo.name, detail, taboo.type)


def _domains(context: Context) -> Iterable[Choice]:
    hero = context.campaign.party.get(context.args.get("pc") or context.selected.get("pc", ""))
    own = abilities.domains(hero, context.content) if hero else ()
    domains = sorted(get_args(Domain), key=lambda domain: domain not in own)
    return [Choice(d, d.title(), f"marks {DOMAIN_TYPES[d].title()}", DOMAIN_TYPES[d]) for d in domains]


def _days(context: Context) -> Iterable[Choice]:
    now = context.campaign.year
    ticks, due = year.calendar(now), year.due_days(now)
    for day, name in sorted(year.DAY_NAMES.items(), key=lambda entry: entry[0] in (year.CROSSING_DAY, *now.kept)):
        yield Choice(day, name, "due" if day in due else f"at {ticks[day]} left" if day in ticks else "")


def type_choices(details: Sequence[str] = ("",) * len(TYPES)) -> list[Choice]:
    return [
        Choice(type_, type_.title(), detail, type_, key=str(number))
        for number, (type_, detail) in enumerate(zip(TYPES, details, strict=True), 1)
    ]


CHARM = Pick("charm", _charms)
TABOO = Pick("taboo", _taboos)
TYPE = Pick("type", kinds.fixed(type_choices()))
DOMAIN = Pick("domain", _domains)
DAY = Pick("hinge-day", _days)
FACE = kinds.one_of("face", ["fair", "foul"])
AIMED = option("on", TARGETS, "whom it falls on")


_OFFERED = 4


def suggested(table: str, moment: object) -> list[Choice]:
    """A few rows that hold still while the GM reads them, and differ from one moment to the next."""
    from gmscreen.games.shipped import stock_of

    rows = stock_of("salt_and_thorn").tables[table].rows
    drawn = sorted(rows, key=lambda row: crc32(f"{row}{moment}{row[::-1]}".encode()))[:_OFFERED]
    return [Choice(price, about=[price]) for price in drawn]
