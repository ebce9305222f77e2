"""Every hero's health, experience, caches and realm, as fully as there is room for."""

from collections.abc import Sequence

from gmscreen.engine.text import Span, StyledLine, dim, joined
from gmscreen.engine.words import counted
from gmscreen.games.hawthorn.designs import Content
from gmscreen.games.hawthorn.heroes import sheets
from gmscreen.games.hawthorn.sight import Context
from gmscreen.games.hawthorn.state import Campaign, actor
from gmscreen.widgets.fitting import clip, first_that_fits, flow, spread, width_of
from gmscreen.widgets.pane import Pane

_WIDE = 48


class HeroesPane(Pane[Campaign, Content]):
    heading = "Heroes"

    def slice(self, view: Context) -> object:
        return view.campaign.heroes, view.campaign.turn, actor(view.campaign), id(view.content)

    def hints(self, view: Context) -> Sequence[StyledLine]:
        return [self.hint("heroes", "sheets and realms") if view.campaign.heroes else self.hint("add-hero", "add one")]

    def draw(self, view: Context, width: int, height: int) -> Sequence[StyledLine]:
        heroes = view.campaign.heroes
        if not heroes:
            return [[dim("No hero is seated yet.")]]
        each = max(1, height // len(heroes))
        # A spare row goes to the hero who must decide.
        favoured = actor(view.campaign) if height > each * len(heroes) else ""
        return [row for who in heroes for row in _rows(view, who, width, each + (who == favoured))]


def _rows(view: Context, who: str, width: int, height: int) -> list[StyledLine]:
    """The most needed first."""
    campaign, content, wide = view.campaign, view.content, width >= _WIDE
    hero, colour = campaign.heroes[who], sheets.colour(campaign, who)
    name: StyledLine = [
        sheets.token(campaign, who, " " * wide),
        Span("▸" if who == campaign.turn else " ", "accent"),
        Span(hero.name, f"bold {colour}", "heroes"),
    ]
    most, experience = content.hero(hero.card).health, sheets.experience(hero, content)
    numbers: list[Span | str] = [
        Span(f" health {hero.health}{' of ' if wide else '/'}{most}", "ill"),
        dim(" level "),
        f"{hero.level}",
    ]
    court = f" {hero.alignment}" + f", {content.hero(hero.card).name}" * (not campaign.round)
    if hero.bot:
        if width_of([*name, " bot", *numbers]) > width:
            numbers[0:1] = [Span(f" health {hero.health}", "ill")]
        # The mark stays, even if a long name must give way.
        bot = Span(f" {hero.bot} bot", "italic")
        cut = clip(name, width - width_of(numbers) - len(" bot"))
        names: list[StyledLine] = [[*name, bot, dim(f",{court}")], [*name, bot], [*cut, bot._replace(text=" bot")]]
    else:
        names = [[*name, dim(court)], name]
    name = first_that_fits(names, width - width_of(numbers))
    indent = "  " * (1 + wide)
    # With no row of its own, experience shares one with the goods.
    brief = [dim(f" exp {experience.replace(' of ', '/')}")] * (height < 3)
    goods = [sheets.cache(hero, most) or [Span("no goods", "faint")] for most in range(len(sheets.GOODS), 0, -1)]
    room = width - len(indent) - width_of(brief)
    caches: list[StyledLine] = [[indent, *row] for row in flow(sheets.counts(hero), room)]
    if not 0 < len(caches) <= height - 2:
        caches = [[indent, *first_that_fits([*goods, [dim(counted(sum(hero.cache.values()), "good"))]], room)]]
    lands = dim(f" {counted(len(hero.realm), 'land')}")
    goal = "has won" if campaign.winner == who else f"to win: {sheets.to_win(hero, content)}"
    short = [Span(" locking", "bold ill")] if hero.locking else [lands]
    ends: list[StyledLine] = [*[[dim(f" {goal}")]] * bool(hero.realm or height < 4), short, []]
    realms = [
        joined(sheets.faded(each, content) for each in hero.realm),
        joined([content.land(each.land).name] for each in hero.realm),
        [dim("lands "), *joined(([sheets.named(content.land(each.land).dweomer)] for each in hero.realm), " ")],
    ]
    landless: list[StyledLine] = [[Span(words, "faint")] for words in (goal, "no faded land")]
    realm = first_that_fits(realms if hero.realm else landless, width - len(indent))
    quest = [f"{content.card(hero.quest).name} {sheets.progress(hero, content)}"] if hero.quest else []
    held = [*quest, *(content.card(id_).name for id_ in hero.spells)]
    counts = ["a quest"] * bool(quest) + [counted(len(hero.spells), "spell")] * bool(hero.spells)
    experience = f"experience {experience}"
    wordings = ([experience, *held], [experience, *counts], [experience])
    holds: StyledLine = [
        indent,
        *first_that_fits([[dim(" · ".join(words))] for words in wordings], width - len(indent)),
    ]
    rows: list[StyledLine] = [
        spread(name, numbers, width),
        spread(caches[0], brief, width),
        *caches[1:],
        spread(holds, first_that_fits(ends, width - width_of(holds)), width),
        [indent, *realm],
    ]
    return rows[:height]
