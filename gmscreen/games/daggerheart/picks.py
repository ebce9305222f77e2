"""The pick lists that the core's lines share."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import get_args

from gmscreen.engine import kinds
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import option
from gmscreen.engine.words import fresh_id, slug, titled
from gmscreen.games.daggerheart import creatures
from gmscreen.games.daggerheart.blocks.block_picks import BlockPick, every_block
from gmscreen.games.daggerheart.content import Adversary
from gmscreen.games.daggerheart.creatures import adversaries, conditions, fighting, is_creature, is_down, name_of, sheet
from gmscreen.games.daggerheart.fights.damage import marked_words
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Campaign

Context = kinds.Context[Campaign, Content]
TRAITS: tuple[Trait, ...] = get_args(Trait)
AWAY = "away"


def selected_first(choices: Iterable[Choice], selected: str | None) -> list[Choice]:
    """First in the list, but no likelier to win an ambiguous name."""
    return sorted(choices, key=lambda choice: choice.id != selected)


def ticked(context: Context) -> list[str]:
    """The adversaries whose rows are ticked."""
    return [foe for foe in context.selected.get("ticked", "").split(",") if foe in context.campaign.foes]


def untick(move: Move, used: Sequence[str]) -> None:
    move.selected["ticked"] = ",".join(foe for foe in move.selected.get("ticked", "").split(",") if foe not in used)


class Several(Pick):
    """Names with commas between. A choice with a value stands for a group, and answers only to its whole id."""

    def __init__(self, noun: str, choices: kinds.Choices, none: str) -> None:
        super().__init__(noun, choices, none, many=True)

    def match(self, text: str, choices: Sequence[Choice]) -> tuple[int, list[Choice]]:
        groups = {choice.id: choice for choice in choices if isinstance(choice.value, tuple)}
        singles = [choice for choice in choices if choice.id not in groups]
        parts = [part.strip() for part in text.split(",") if part.strip()] or [text]
        if len(parts) > 1:
            # One name may hold a comma.
            with suppress(Refused):
                closeness, one = self.best(text, singles)
                return closeness, [one]
        found = [(0, groups[part.lower()]) if part.lower() in groups else self.best(part, singles) for part in parts]
        return max(closeness for closeness, _ in found), [choice for _, choice in found]

    def taken(self, chosen: Sequence[Choice]) -> tuple[object, str]:
        members = (each.value if isinstance(each.value, tuple) else (each.id,) for each in chosen)
        return tuple(dict.fromkeys(who for group in members for who in group)), super().taken(chosen)[1]


class Present(Pick):
    """Somebody who is away is not suggested, but still answers to their name."""

    def found(self, choices: Iterable[Choice], query: str) -> list[Choice]:
        return super().found((choice for choice in choices if query or choice.detail != AWAY), query)

    def several(self) -> Pick:
        return Present(self.noun, self.choices, self.none, many=True)


def _group(context: Context, word: str, label: str, members: Sequence[str]) -> list[Choice]:
    """Somebody who goes by the word keeps it, and the group is then `all-2`."""
    everyone = [*context.campaign.party, *context.campaign.foes]
    id_ = fresh_id(word, {*everyone, *(slug(name_of(context.campaign, who)) for who in everyone)})
    return [Choice(id_, label, str(len(members)), rank=1, value=tuple(members))] if members else []


def _and_groups(context: Context, singles: Sequence[Choice]) -> list[Choice]:
    # `party` may be short for a Hunting Party.
    party = [] if kinds.ranked(singles, "party") else context.campaign.here
    return [
        *singles,
        *_group(context, "all", "All adversaries standing", fighting(context.campaign, context.content)),
        *_group(context, "party", "Party", party),
    ]


def _rows(context: Context) -> list[Choice]:
    return [*foes(context), *_group(context, "all", "All adversaries", adversaries(context.campaign, context.content))]


def pcs(context: Context) -> list[Choice]:
    campaign = context.campaign

    def choice(id_: str) -> Choice:
        hero = campaign.party[id_]
        if hero.away:
            return Choice(id_, hero.name, AWAY, "dim")
        states = map(titled, conditions(campaign, context.content, id_))
        return Choice(id_, hero.name, ", ".join([f"Hope {hero.hope}", *states]))

    here_first = sorted(campaign.party, key=lambda id_: campaign.party[id_].away)
    return selected_first(map(choice, here_first), context.selected.get("pc"))


def foes(context: Context) -> list[Choice]:
    campaign, content = context.campaign, context.content

    def state(id_: str) -> str:
        block = sheet(campaign, content, id_)
        if block.environment:
            return "environment"
        hp = block.hp
        return "defeated" if is_down(campaign, content, id_) else marked_words("HP", campaign.foes[id_].hp_marked, hp)

    return selected_first(
        (Choice(id_, name, state(id_), home="foes") for id_, name in creatures.shown(campaign).items()),
        context.selected.get("foe"),
    )


def _targets(context: Context) -> list[Choice]:
    """The PC who acts comes last, so that a hasty Enter never turns a roll on its roller."""
    actor = context.campaign.roll.pc if context.campaign.roll else context.args.get("pc")
    return sorted([*foes(context), *pcs(context)], key=lambda choice: choice.id == actor)


def kind_words(block: Adversary) -> str:
    return " ".join(filter(None, [f"tier {block.tier}" if block.tier else "", block.role]))


def _traits(context: Context) -> Iterable[Choice]:
    hero = context.campaign.party.get(context.args.get("pc", ""))
    return [Choice(trait, trait.title(), f"{hero.trait(trait):+}" if hero else "") for trait in TRAITS]


def targets(move: Move, on: Sequence[str], npc: str) -> tuple[str, ...]:
    """Those named by `on=`, and by `npc=` somebody with no sheet."""
    if npc and is_creature(move.campaign, slug(npc)):
        raise Refused(f"{npc} has a sheet here. Pick them from the list of PCs and adversaries.")
    return (*on, npc) if npc else tuple(on)


NO_PC = "Nobody is in the party yet. Add a PC: pc add NAME."
PC = Pick("PC", pcs, NO_PC)
PC_OR_ALL = Pick(
    PC.noun, lambda context: [*pcs(context), *_group(context, "all", "Everyone", context.campaign.here)], NO_PC
)
"""Everyone who is here comes as a tuple."""
FOE = Pick("adversary", foes, "No adversary is in the scene. Add one: add NAME.")
WHO = Pick("PC or adversary", lambda context: [*pcs(context), *foes(context)], NO_PC)
ROWS = Several(FOE.noun, _rows, FOE.none)
ANY_OF_THEM = Several(WHO.noun, lambda context: _and_groups(context, [*pcs(context), *foes(context)]), NO_PC)
FOES_FIRST = Several(WHO.noun, lambda context: _and_groups(context, [*foes(context), *pcs(context)]), FOE.none)
ADVERSARY = BlockPick("adversary", every_block)
TRAIT = Pick("trait", _traits)
DAMAGE_TYPES = kinds.one_of("damage type", {"phy": "physical", "mag": "magic", "none": ""}).several()
DIFFICULTY = kinds.number("Difficulty", 1, 99, [12, *range(5, 12), *range(13, 21), 25, 30])
ON = option("on", WHO.several(), "whom it falls on")
TARGETS = Present("PC or adversary", _targets, NO_PC).several()
NPC = option("npc", kinds.name(), "somebody with no sheet")
ASK = option(
    "ask",
    Pick("ask", lambda context: [Choice(id_, home="asks") for id_ in context.campaign.asks], "Nothing is waiting."),
    "which one, if several wait",
)._replace(ask=lambda context: False)
