"""What one player can do now, and to whom."""

from collections.abc import Iterator

from msgspec.structs import replace

from gmscreen.engine.schema import Frozen
from gmscreen.engine.words import fresh_id, slug
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.remembering import for_each_pc
from gmscreen.games.daggerheart.creatures import fighting, is_blazing, is_unconscious, seen_names
from gmscreen.games.daggerheart.fights import strikes
from gmscreen.games.daggerheart.frame import Content
from gmscreen.games.daggerheart.players import public
from gmscreen.games.daggerheart.rolls import helping
from gmscreen.games.daggerheart.rolls.duality import Trait
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Aid, Hit, SentRoll
from gmscreen.games.daggerheart.state.pc import PC


class Target(Frozen):
    id: str
    """A PC's own. An adversary's is made from the name that the players see, since its own counts its twins."""
    name: str
    foe: bool


class Arm(Frozen):
    id: str
    name: str
    damage: str
    trait: Trait | None
    bonus: int
    """What gear and features add to an attack with it."""


class Ally(Frozen):
    id: str
    name: str
    rolling: bool
    """Whether an action roll of theirs is under way, and not yet judged."""
    judged: bool
    """Whether it is open, with its outcome seen, so that Help would come too late."""


class Turn(Frozen):
    targets: tuple[Target, ...]
    arms: tuple[Arm, ...]
    allies: tuple[Ally, ...]
    """Those whom they could Help."""
    helping: str
    """The name of the ally whom they are helping."""
    helpers: tuple[str, ...]
    """The names of those who will Help their next roll."""
    blazing: bool
    result: public.SeenRoll | None
    """Their own roll while it is open, and otherwise their last result."""


def targets(campaign: Campaign, content: Content) -> dict[str, Target]:
    """By the id that the GM's lines use."""
    found, standing = dict[str, Target](), fighting(campaign, content)
    for foe, name in seen_names(campaign).items():
        if foe in standing:
            taken = {*campaign.party, *(each.id for each in found.values())}
            found[foe] = Target(fresh_id(slug(name) or "adversary", taken), name, foe=True)
    return found | {pc: Target(pc, campaign.party[pc].name, foe=False) for pc in campaign.here}


def _arms(hero: PC, content: Content) -> Iterator[Arm]:
    """A beast has its own teeth and claws, and no hands."""
    for id_, each in strikes.arms(hero).items():
        if id_ == hero.beastform or hero.beastform not in hero.weapons:
            bonus = sum(amount for _, amount in strikes.attack_boosts(hero, content, id_))
            yield Arm(id_, each.name, strikes.damage_words(hero, content, each), each.trait, bonus)


@for_each_pc
def _arms_of(hero: PC, content: Content) -> tuple[Arm, ...]:
    return tuple(_arms(hero, content))


def _ally(campaign: Campaign, pc: str) -> Ally:
    roll = campaign.roll if campaign.roll and campaign.roll.pc == pc and not campaign.roll.reaction else None
    sent = any(not each.reaction for each in asks.waiting(campaign, SentRoll, pc).values())
    judged = bool(roll and not roll.throw.waiting)
    return Ally(pc, campaign.party[pc].name, sent or bool(roll and not judged), judged and not sent)


def _result(campaign: Campaign, content: Content, pc: str) -> public.SeenRoll | None:
    if (roll := campaign.roll) and pc in roll.rollers:
        return public.open_roll(campaign, content, roll)
    last = public.settled(campaign.results.get(pc))
    undealt = any(hit.damage is not None for hit in asks.waiting(campaign, Hit, pc).values())
    return last and replace(last, open=undealt)


def project(campaign: Campaign, content: Content, pc: str) -> Turn:
    hero, roll, party = campaign.party[pc], campaign.roll, campaign.party
    helped = [aid.ally for aid in asks.waiting(campaign, Aid, pc).values()]
    helped += [roll.pc] if roll and pc in roll.helpers else []
    return Turn(
        targets=tuple(targets(campaign, content).values()),
        arms=_arms_of(pc, hero, content),
        allies=tuple(
            _ally(campaign, each) for each in campaign.here if each != pc and not is_unconscious(campaign, each)
        ),
        helping=party[helped[0]].name if helped else "",
        helpers=tuple(party[aid.pc].name for aid in helping.offered(campaign, pc).values()),
        blazing=is_blazing(campaign, pc),
        result=_result(campaign, content, pc),
    )
