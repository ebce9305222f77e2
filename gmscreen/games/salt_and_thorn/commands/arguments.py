"""The pick lists that Salt and Thorn's lines share."""

from collections.abc import Callable, Iterable, Sequence
from typing import get_args

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import option
from gmscreen.engine.words import slug, titled
from gmscreen.games.daggerheart.rules.classes import CLASSES, Domain
from gmscreen.games.daggerheart.rules.duality import Trait
from gmscreen.games.salt_and_thorn.rules import year
from gmscreen.games.salt_and_thorn.rules.content import DOMAIN_TYPES, TYPES, Adversary, Charm, Content
from gmscreen.games.salt_and_thorn.rules.creatures import conditions, is_creature, is_down, sheet
from gmscreen.games.salt_and_thorn.rules.state import Campaign, Move
from gmscreen.games.salt_and_thorn.rules.taboos import knowing

Context = kinds.Context[Campaign, Content]
TRAITS: tuple[Trait, ...] = get_args(Trait)


def selected_first(choices: Iterable[Choice], selected: str | None) -> list[Choice]:
    """First in the list, but no likelier to win an ambiguous name."""
    return sorted(choices, key=lambda choice: choice.id != selected)


def pcs(context: Context) -> list[Choice]:
    campaign = context.campaign
    return selected_first(
        (
            Choice(
                id_,
                hero.name,
                ", ".join([f"Hope {hero.hope}", *map(titled, conditions(campaign, context.content, id_))]),
            )
            for id_, hero in campaign.party.items()
        ),
        context.selected.get("pc"),
    )


def foes(context: Context) -> list[Choice]:
    campaign, content = context.campaign, context.content

    def state(id_: str) -> str:
        block = sheet(campaign, content, id_)
        if block.environment:
            return "environment"
        hp = block.hp
        return "defeated" if is_down(campaign, content, id_) else f"HP {campaign.foes[id_].hp_marked}/{hp or '?'}"

    return selected_first(
        (Choice(id_, foe.name, state(id_)) for id_, foe in campaign.foes.items()), context.selected.get("foe")
    )


def _targets(context: Context) -> list[Choice]:
    """The PC who acts comes last, so that a hasty Enter never turns a working on its worker."""
    actor = context.campaign.roll.pc if context.campaign.roll else context.args.get("pc")
    return sorted([*foes(context), *pcs(context)], key=lambda choice: choice.id == actor)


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


def kind_words(block: Adversary) -> str:
    return " ".join(filter(None, [f"tier {block.tier}" if block.tier else "", block.role]))


def each_block(row: Callable[[str, Adversary], Choice]) -> Callable[[Context], Sequence[Choice]]:
    """A row for every stat block. There may be thousands, so the list is kept until the blocks change."""
    last: tuple[object, object, Sequence[Choice]] = (None, None, ())

    def choices(context: Context) -> Sequence[Choice]:
        nonlocal last
        library, own = context.content.adversaries, context.campaign.blocks
        if last[0] is not library or last[1] is not own:
            last = (library, own, tuple(row(id_, block) for id_, block in {**library, **own}.items()))
        return last[2]

    return choices


@each_block
def _adversaries(id_: str, block: Adversary) -> Choice:
    return Choice(id_, block.name, kind_words(block), about=(block.description,))


def _traits(context: Context) -> Iterable[Choice]:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return [Choice(trait, trait.title(), f"{hero.traits.get(trait, 0):+}" if hero else "") for trait in TRAITS]


def _domains(context: Context) -> Iterable[Choice]:
    hero = context.campaign.party.get(context.args.get("pc") or context.selected.get("pc", ""))
    own = CLASSES[hero.class_].domains if hero and hero.class_ in CLASSES else ()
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


def targets(move: Move, on: Sequence[str], npc: str) -> tuple[str, ...]:
    """Those named by `on=`, and by `npc=` somebody with no sheet."""
    if npc and is_creature(move.campaign, slug(npc)):
        raise Refused(f"{npc} has a sheet here. Name them by id, without npc=.")
    return (*on, npc) if npc else tuple(on)


NO_PC = "Nobody is in the party yet. Add a PC: pc add NAME."
PC = Pick("PC", pcs, NO_PC)
FOE = Pick("adversary", foes, "No adversary is in the scene. Add one: add NAME.")
WHO = Pick("PC or adversary", lambda context: [*pcs(context), *foes(context)], NO_PC)
CHARM = Pick("charm", _charms)
TABOO = Pick("taboo", _taboos)
ADVERSARY = Pick("adversary", _adversaries)
TYPE = Pick("type", kinds.fixed(type_choices()))
TRAIT = Pick("trait", _traits)
DOMAIN = Pick("domain", _domains)
DAY = Pick("hinge-day", _days)
FACE = kinds.one_of("face", ["fair", "foul"])
DAMAGE_TYPES = kinds.one_of("damage type", {"phy": "physical", "mag": "magic", "none": ""}).several()
DIFFICULTY = kinds.number("Difficulty", 1, 99, [12, *range(5, 12), *range(13, 21), 25, 30])
ON = option("on", WHO.several(), "whom it falls on")
TARGETS = Pick("PC or adversary", _targets, NO_PC).several()
AIMED = option("on", TARGETS, "whom it falls on")
NPC = option("npc", kinds.name(), "somebody with no sheet")
